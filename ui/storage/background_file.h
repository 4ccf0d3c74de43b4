#pragma once

#include "core/storage/stored_file.h"

#include <QThreadPool>

#include <atomic>

namespace gridchase {

// A shared file that is written in the background, so that neither a slow disk nor another copy's
// lock holds up a frame.
template <class Contents>
class BackgroundFile {
public:
    using Change = std::function<void(Contents&)>;
    using Sequel = std::function<void(const Contents& before, const Contents& after)>;

    // `tell` gets what the player must know. It may be called on any thread.
    BackgroundFile(SharedFile<Contents> kind, QString path,
                   std::function<void(const QString&)> tell)
        : kind_(kind), path_(std::move(path)), tell_(std::move(tell)) {
        writer_.setMaxThreadCount(1);
        writer_.setExpiryTimeout(-1); // an expiring thread would wake a game that is at rest
    }
    ~BackgroundFile() { finish(); }
    Q_DISABLE_COPY_MOVE(BackgroundFile)

    // With the changes that are still on their way to the file.
    const Contents& read() {
        if (contents_ && unwritten_ > 0)
            return *contents_;
        const auto [contents, reading] = kind_.read(path_);
        if (std::exchange(lastNotice_, reading.notice) != reading.notice && !lastNotice_.isEmpty())
            tell_(reading.notice);
        return contents_.emplace(contents);
    }

    // `written` is called on the writing thread, and only if the file has changed.
    void update(const Change& change, const Sequel& written = {}) {
        read();
        change(contents_.value());
        ++unwritten_;
        writer_.start([this, change, written] {
            Contents before;
            const auto [after, reading] = kind_.update(path_, [&](Contents& contents) {
                before = contents;
                change(contents);
            });
            if (!reading.notice.isEmpty())
                tell_(reading.notice);
            if (written && reading.mayWrite && after != before)
                written(before, after);
            --unwritten_;
        });
    }

    void finish() { writer_.waitForDone(); }

private:
    SharedFile<Contents> kind_;
    QString path_;
    std::function<void(const QString&)> tell_;
    std::optional<Contents> contents_;
    QString lastNotice_;
    std::atomic_int unwritten_ = 0; // changes
    QThreadPool writer_;
};

} // namespace gridchase
