#include "tests/support/files.h"

#include <QFile>
#include <QFileInfo>

namespace gridchase::testing {

QByteArray bytesIn(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString putFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
    return path;
}

QString samplePath(const QString& name) {
    return QFileInfo(GRIDCHASE_SAMPLES).absoluteFilePath() + u'/' + name;
}

} // namespace gridchase::testing
