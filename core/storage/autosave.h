#pragma once

#include "core/session/session.h"

#include <QLockFile>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace gridchase {

// Keeps the game in play and the unsaved drawing on disk, writing on a thread of its own. Each
// running copy has its own pair of files, and a later launch takes over a pair that is left.
class Autosave {
public:
    enum class Slot : std::uint8_t { Game, Drawing };

    // `tell` gets what the player must know. It may be called on any thread.
    Autosave(QString folder, std::function<void(const QString&)> tell);
    ~Autosave() { finish(); }
    Q_DISABLE_COPY_MOVE(Autosave)

    std::optional<Session> load(Slot slot);
    // Nothing removes the file. These return at once.
    void store(Slot slot, const std::optional<Session>& session);
    void finish() { writer_.waitForDone(); }

private:
    struct File {
        std::optional<bool> mayWrite; // unknown until it has been read
        QString lastProblem;
        std::atomic_int newestRequest = 0;
    };

    File& fileOf(Slot slot) { return files_[static_cast<std::size_t>(slot)]; }
    QString pathOf(Slot slot, int seat) const;
    QString ownPath(Slot slot);
    std::optional<Session> read(Slot slot);
    void write(Slot slot, const std::optional<Session>& session);

    QString folder_;
    std::function<void(const QString&)> tell_;
    int seat_ = 0;
    std::unique_ptr<QLockFile> seatLock_;
    std::array<File, 2> files_;
    QThreadPool writer_;
};

} // namespace gridchase
