#include "core/storage/stored_file.h"

#include "core/formats/files.h"
#include "core/formats/json.h"

#include <QDateTime>
#include <QFileInfo>

#include <algorithm>

namespace gridchase {
namespace {

// Renames a damaged file to a name that is not taken.
ReadResult setAside(const QString& path, const QString& why) {
    QString aside = path + QStringLiteral(".damaged");
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + QStringLiteral(".damaged-") + QString::number(number);
    if (!QFile::rename(path, aside))
        return {false, Text::tr("%1. The file was left as it is.").arg(why)};
    return {true,
            Text::tr("%1. The file was set aside as %2.").arg(why, QFileInfo(aside).fileName())};
}

} // namespace

bool acquire(QLockFile& lock, int patienceMs) {
    // Qt removes a file older than this if the system says that nobody holds it. A newer one may
    // belong to a copy that has made it and is about to take hold of it.
    lock.setStaleLockTime(lockGraceMs);
    if (lock.tryLock(0) || lock.error() != QLockFile::LockFailedError)
        return true;
    constexpr int longestWaitMs = lockGraceMs + 50; // file times are coarser than the clock
    const qint64 ageMs =
        QFileInfo(lock.fileName()).lastModified().msecsTo(QDateTime::currentDateTime());
    const auto graceLeftMs = std::clamp<qint64>(longestWaitMs - ageMs, 0, longestWaitMs);
    return lock.tryLock(std::max(patienceMs, static_cast<int>(graceLeftMs)));
}

ReadResult readStored(const QString& path, std::int64_t mostBytes,
                      const std::function<void(const QString&)>& parse) {
    try {
        if (QFileInfo::exists(path))
            parse(readText(path, mostBytes));
        return {};
    } catch (const NewerFormat& error) {
        return {false, error.message()};
    } catch (const UnreadableFile& error) {
        return {false, error.message()};
    } catch (const Error& error) {
        return setAside(path, error.message());
    }
}

} // namespace gridchase
