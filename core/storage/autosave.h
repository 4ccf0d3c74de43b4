#pragma once

#include "core/game/session.h"

#include <QDateTime>
#include <QLockFile>
#include <QMap>
#include <QThreadPool>

#include <atomic>
#include <memory>

namespace gridchase {

// Keeps the game in play and the unsaved drawing on disk, writing on a thread of its own.
//
// Each running copy locks a numbered file, a slot, for its game, and another for its drawing. A
// launch takes over the newest file of each kind that no running copy holds. A copy that turns to
// another mode or pack changes slots, and so each of them keeps its game.
class Autosave {
public:
    enum class Kind : std::uint8_t { Game, Drawing };
    struct LeftGame {
        int slot = 0;
        QDateTime savedAt;
        Options options;
    };

    // `tell` gets what the player must know. It may be called on any thread.
    Autosave(QString folder, std::function<void(const QString&)> tell);
    ~Autosave() { finish(); }
    Q_DISABLE_COPY_MOVE(Autosave)

    std::optional<Session> load(Kind kind);
    // With no session, the file is removed. This returns at once.
    void store(Kind kind, const std::optional<Session>& session);
    void finish() { writer_.waitForDone(); }
    // True if the last write of that kind to have been tried did not succeed.
    bool hasFailed(Kind kind) { return fileOf(kind).hasFailed; }

    // The games in the slots that no running copy holds, the newest first. It needs load() first.
    QList<LeftGame> otherGames();
    // When this copy's own game was last written.
    QDateTime savedAt();
    // These leave this copy's game where it is for later. The first gives nothing, and stays, if
    // the slot is no longer free.
    std::optional<Session> moveTo(int slot);
    void moveToEmptySlot();

private:
    struct File {
        int slot = 0;                // none yet
        bool wantsEmptySlot = false; // what has turned up since the launch is another copy's
        std::unique_ptr<QLockFile> lock;
        std::optional<bool> mayWrite; // unknown until it has been read
        QString lastProblem;
        std::atomic_bool hasFailed = false;
        std::atomic_int newestRequest = 0;
    };

    File& fileOf(Kind kind) { return files_[static_cast<std::size_t>(kind)]; }
    QString pathOf(Kind kind, int slot) const;
    std::unique_ptr<QLockFile> lockSlot(Kind kind, int slot) const;
    QString ownPath(Kind kind);
    std::optional<Session> read(const QString& path, bool& mayWrite) const;
    std::optional<Session> readOwn(Kind kind);
    void write(Kind kind, const std::optional<Session>& session);

    QString folder_;
    std::function<void(const QString&)> tell_;
    std::array<File, 2> files_;
    QMap<int, LeftGame> seen_; // by slot, so that a large game is read only once
    QThreadPool writer_;
};

} // namespace gridchase
