#include "core/storage/stored_file.h"

#include "core/formats/files.h"
#include "core/formats/json.h"

#include <QFileInfo>

namespace gridchase {

bool acquire(QLockFile& lock, int patienceMs) {
    lock.setStaleLockTime(0);
    // Qt sees that a lock's owner has died only if the file names it, and on this computer's name.
    // The system knows better: it lets the file be removed only when nobody holds it.
    return lock.tryLock(0) || lock.error() != QLockFile::LockFailedError ||
           lock.tryLock(lock.removeStaleLockFile() ? 0 : patienceMs);
}

Reading setAside(const QString& path, const QString& why) {
    QString aside = path + QStringLiteral(".damaged");
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = path + QStringLiteral(".damaged-") + QString::number(number);
    if (!QFile::rename(path, aside))
        return {false, Text::tr("%1. The file was left as it is.").arg(why)};
    return {true,
            Text::tr("%1. The file was set aside as %2.").arg(why, QFileInfo(aside).fileName())};
}

Reading readStored(const QString& path, std::int64_t mostBytes,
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
