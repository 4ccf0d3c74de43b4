#pragma once

#include "core/base/bounds.h"
#include "core/formats/files.h"
#include "core/storage/stored_file.h"

#include <QDir>

namespace gridchase {

// A kind of file that every running copy adds to.
template <class Contents>
struct SharedFile {
    struct Result {
        Contents contents;
        Reading reading; // with what went wrong, for the player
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
