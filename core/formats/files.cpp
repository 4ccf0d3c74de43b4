#include "core/formats/files.h"

#include "core/base/bounds.h"
#include "core/formats/recording_file.h"
#include "core/formats/scenario.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QTextStream>
#include <QThread>

namespace gridchase {

QString describePath(const QString& path) {
    return oneLine(QDir::toNativeSeparators(path));
}

QString describeAtLine(const QString& path, int line, const Error& error) {
    return QStringLiteral("%1:%2: %3")
        .arg(describePath(path), QString::number(line), error.message());
}

QString readText(const QString& path, std::int64_t mostBytes) {
    QFile file(path);
    const auto requireReadable = [&](bool isReadable) {
        if (!isReadable)
            throw UnreadableFile(
                Text::tr("%1: cannot be read: %2").arg(describePath(path), file.errorString()));
    };
    requireReadable(file.open(QIODevice::ReadOnly));
    // A pipe or a device has no size, so the limit is also held to while reading.
    QByteArray bytes;
    while (std::max<qint64>(file.size(), bytes.size()) <= mostBytes) {
        const QByteArray more = file.read(limits::mebibyte);
        requireReadable(file.error() == QFile::NoError);
        if (more.isEmpty())
            return QTextStream(bytes).readAll();
        bytes += more;
    }
    throw Error(Text::tr("%1: the file is larger than %2 MiB")
                    .arg(describePath(path), QString::number(mostBytes / limits::mebibyte)));
}

void writeAtomically(const QString& path, const QByteArray& bytes) {
    // A pipe or a device would not be written to, but replaced.
    if (const QFileInfo old(path); old.exists() && !old.isFile() && !old.isDir())
        refuseToSave(path, Text::tr("it is not a regular file"));
    // Windows replaces no file that is open, as one is for a moment when another copy of the game
    // or a virus scanner reads it.
    constexpr int mostTries = 10;
    constexpr int gapMs = 30;
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        // Flushing first makes sure that a full disk is noticed while the old file still stands.
        if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
            file.commit())
            return;
        if (file.error() != QFile::RenameError || tries == mostTries)
            refuseToSave(path, describeWriteError(file));
        QThread::msleep(gapMs);
    }
}

QString describeWriteError(const QFileDevice& file) {
    // For a write that was cut short, Qt has only its words for an unknown error.
    return file.errorString() != QFile().errorString()
               ? file.errorString()
               : Text::tr("the disk is full, or the file has reached a limit on its size");
}

void refuseToSave(const QString& path, const QString& why) {
    throw Error(Text::tr("%1: cannot be saved: %2").arg(describePath(path), why));
}

FileKind kindOfFile(const QString& path) {
    constexpr int enough = 200; // characters
    if (QFileInfo(path).isDir())
        return FileKind::LevelPack;
    QFile file(path);
    // A look into a pipe would use up what it holds.
    const bool mayLook = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly);
    const QString start = mayLook ? QTextStream(&file).read(enough).trimmed() : QString();
    if (start.startsWith(QLatin1String(recordingSignature), Qt::CaseInsensitive))
        return FileKind::Recording;
    if (path.endsWith(u".search", Qt::CaseInsensitive))
        return FileKind::Search;
    if (start.startsWith(u'{') || path.endsWith(u".json", Qt::CaseInsensitive))
        return FileKind::SavedGame;
    if (isScenario(path, start))
        return FileKind::Scenario;
    return path.endsWith(u".chase", Qt::CaseInsensitive) ? FileKind::Recording : FileKind::Map;
}

} // namespace gridchase
