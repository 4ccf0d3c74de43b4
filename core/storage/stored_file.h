#pragma once

#include "core/base/bounds.h"
#include "core/formats/files.h"

#include <QDir>
#include <QLockFile>
#include <QString>

#include <functional>

namespace gridchase {

// What became of reading one of the game's own files.
struct ReadResult {
    bool mayWrite = true; // false if writing would destroy something
    QString notice;       // what the player has to be told, if anything
};

// Hands the text of the file, if there is one, to `parse`. If that throws an Error, the file is
// damaged and is set aside. A file that is newer or cannot be read is left alone.
ReadResult readStored(const QString& path, std::int64_t mostBytes,
                      const std::function<void(const QString&)>& parse);

// How long a new lock file counts as held, whether or not it is.
constexpr int lockGraceMs = 500;

// False only if a running program holds the lock. Where no lock can be made at all, the write that
// follows fails too, and names the cause.
bool acquire(QLockFile& lock, int patienceMs);

// A kind of file that every running copy adds to.
template <class Contents>
struct SharedFile {
    struct Result {
        Contents contents;
        ReadResult reading; // with what went wrong, for the player
    };

    Contents (*parse)(const QString& text, const QString& path);
    QByteArray (*bytesOf)(const Contents&);

    Result read(const QString& path) const {
        Result result;
        result.reading = readStored(path, limits::savedGameBytes, [&](const QString& text) {
            result.contents = parse(text, path);
        });
        return result;
    }

    // Reads, changes and writes it under a lock, so that two copies lose nothing.
    Result update(const QString& path, const std::function<void(Contents&)>& change) const {
        constexpr int patienceMs = 2000;
        QDir().mkpath(QFileInfo(path).path());
        QLockFile lock(path + QStringLiteral(".lock"));
        const bool isBusy = !acquire(lock, patienceMs);

        Result result = read(path);
        const Contents before = result.contents;
        change(result.contents);
        if (!result.reading.mayWrite || result.contents == before)
            return result;
        try {
            if (isBusy)
                refuseToSave(path, Text::tr("another Gridchase is using it"));
            writeAtomically(path, bytesOf(result.contents));
        } catch (const Error& error) {
            result.reading = {false, (result.reading.notice + u' ' + error.message()).trimmed()};
        }
        return result;
    }
};

} // namespace gridchase
