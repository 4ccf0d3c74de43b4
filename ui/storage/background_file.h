#pragma once

#include "core/storage/stored_file.h"

#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace gridchase {

// How long a write that has failed waits for its next try.
constexpr int retryWriteMs = 5000;

// A shared file that is written in the background, so that neither a slow disk nor another copy's
// lock holds up a frame. A change that cannot be written is kept, and tried again.
template <class Contents>
class BackgroundFile {
public:
    using Change = std::function<void(Contents&)>;
    using Written = std::function<void(const Contents& before, const Contents& after)>;

    // `tell` gets what the player must know. It may be called on any thread.
    BackgroundFile(SharedFile<Contents> kind, QString path,
                   std::function<void(const QString&)> tell)
        : kind_(kind), path_(std::move(path)), tell_(std::move(tell)) {
        writer_.setMaxThreadCount(1);
        writer_.setExpiryTimeout(-1); // an expiring thread would wake a game that is at rest
        retry_.setSingleShot(true);
        retry_.setInterval(retryWriteMs);
        retry_.callOnTimeout([this] { writer_.start([this] { write(); }); });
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
    void update(const Change& change, const Written& written = {}) {
        read();
        change(contents_.value());
        ++unwritten_;
        writer_.start([this, change, written] {
            pending_.append({change, written});
            write();
        });
    }

    // Waits for the writes under way, and gives those that have failed one more try.
    void finish() {
        writer_.waitForDone();
        write();
    }

private:
    struct Pending {
        Change change;
        Written written;
    };

    void write() {
        if (pending_.isEmpty())
            return;
        Contents before;
        const auto [after, reading] = kind_.update(path_, [&](Contents& contents) {
            before = contents;
            for (const Pending& each : std::as_const(pending_))
                each.change(contents);
        });
        // A full disk stays full, and once is enough to hear of it.
        if (std::exchange(lastProblem_, reading.notice) != reading.notice &&
            !lastProblem_.isEmpty())
            tell_(reading.notice);
        if (!reading.mayWrite) {
            QMetaObject::invokeMethod(&retry_, qOverload<>(&QTimer::start));
            return;
        }
        for (const Pending& each : std::exchange(pending_, {})) {
            if (each.written && after != before)
                each.written(before, after);
            --unwritten_;
        }
    }

    SharedFile<Contents> kind_;
    QString path_;
    std::function<void(const QString&)> tell_;
    std::optional<Contents> contents_;
    QString lastNotice_;
    std::atomic_int unwritten_ = 0; // changes
    // These two belong to whichever thread is writing.
    QList<Pending> pending_;
    QString lastProblem_;
    QTimer retry_;
    QThreadPool writer_;
};

} // namespace gridchase
