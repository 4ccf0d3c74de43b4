#pragma once

#include "core/session/session.h"

#include <QDateTime>
#include <QLockFile>
#include <QMap>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace gridchase {

// Keeps the game in play and the unsaved drawing on disk, writing on a thread of its own.
//
// Each running copy locks a numbered file, a seat, for its game, and another for its drawing. A
// launch takes over the newest file of each kind that no running copy holds. A copy that turns to
// another mode changes seats, and so each mode keeps its game.
class Autosave {
public:
    enum class Slot : std::uint8_t { Game, Drawing };
    struct LeftGame {
        int seat = 0;
        QDateTime savedAt;
        Options options;
    };

    // `tell` gets what the player must know. It may be called on any thread.
    Autosave(QString folder, std::function<void(const QString&)> tell);
    ~Autosave() { finish(); }
    Q_DISABLE_COPY_MOVE(Autosave)

    std::optional<Session> load(Slot slot);
    // With no session, the file is removed. This returns at once.
    void store(Slot slot, const std::optional<Session>& session);
    void finish() { writer_.waitForDone(); }

    // The games in the seats that no running copy holds, the newest first. It needs load() first.
    QList<LeftGame> otherGames();
    // When this copy's own game was last written.
    QDateTime savedAt();
    // These leave this copy's game where it is for later. The first gives nothing, and stays, if
    // the seat is no longer free.
    std::optional<Session> moveTo(int seat);
    void moveToEmptySeat();

private:
    struct File {
        int seat = 0;                // none yet
        bool wantsEmptySeat = false; // what has turned up since the launch is another copy's
        std::unique_ptr<QLockFile> lock;
        std::optional<bool> mayWrite; // unknown until it has been read
        QString lastProblem;
        std::atomic_int newestRequest = 0;
    };

    File& fileOf(Slot slot) { return files_[static_cast<std::size_t>(slot)]; }
    QString pathOf(Slot slot, int seat) const;
    std::unique_ptr<QLockFile> lockSeat(Slot slot, int seat) const;
    QString ownPath(Slot slot);
    std::optional<Session> read(const QString& path, bool& mayWrite) const;
    std::optional<Session> readOwn(Slot slot);
    void write(Slot slot, const std::optional<Session>& session);

    QString folder_;
    std::function<void(const QString&)> tell_;
    std::array<File, 2> files_;
    QMap<int, LeftGame> seen_; // by seat, so that a large game is read only once
    QThreadPool writer_;
};

} // namespace gridchase
