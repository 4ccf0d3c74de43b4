#include "core/formats/files.h"

#include "core/bounds.h"

#include <QDir>
#include <QFile>
#include <QSaveFile>
#include <QTextStream>

namespace gridchase {

QString describePath(const QString& path) {
    return QDir::toNativeSeparators(path).replace(u'\n', QChar::ReplacementCharacter);
}

QString readText(const QString& path, std::int64_t mostBytes) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        throw UnreadableFile(
            Text::tr("%1: cannot be read: %2").arg(describePath(path), file.errorString()));
    // A pipe or a device has no size, so the limit is also held to while reading.
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= mostBytes) {
        const QByteArray more = file.read(limits::mebibyte);
        if (more.isEmpty())
            return QTextStream(bytes).readAll();
        bytes += more;
    }
    throw Error(Text::tr("%1: the file is larger than %2 MiB")
                    .arg(describePath(path), QString::number(mostBytes / limits::mebibyte)));
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // Flushing first makes sure that a full disk is noticed while the old file still stands.
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size() || !file.flush() ||
        !file.commit())
        throw Error(
            Text::tr("%1: cannot be saved: %2").arg(describePath(path), file.errorString()));
}

} // namespace gridchase
