#pragma once

#include "core/packs/progress.h"
#include "core/storage/autosave.h"
#include "ui/play/drawing_document.h"
#include "ui/play/play.h"

namespace gridchase {

// Decides when the game and the drawing are saved by themselves. Each key keeps a game, and a
// board that was only looked at does not push out the one that was played before it.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(Play& play, DrawingDocument& document, const QString& folder);

    // Reads what the last launch left. True if that includes an unsaved drawing.
    bool restore();

    // The game last played under the present key, for as long as no other has been played since.
    const std::optional<Game>& leftGame() const { return leftGame_; }
    std::optional<Game> takeLeftGame() { return std::exchange(leftGame_, std::nullopt); }

    // All that can be continued, the last played first. The present key's has ownSlot.
    static constexpr int ownSlot = 0;
    QList<Autosave::LeftGame> gamesToContinue();
    // Starts one from another slot through `begin`. The present one stays on disk for later.
    void switchTo(int slot, const std::function<void(const Game&)>& begin);

    // Returns at once.
    void saveNow();
    void saveAndWait();

signals:
    void notice(const QString& text);
    // It can no longer be continued.
    void gameDropped(const gridchase::Game& game);

private:
    struct Version {
        int revision = 0;
        bool isAssisted = false;

        bool operator==(const Version&) const = default;
    };

    Version version() const;
    void followGame();
    void saveSoon(int milliseconds);
    void takeSlotOf(const QString& key);
    bool isOnlyLookedAt(const Game& game) const;
    // False if it is nothing to keep, and the game before it stays.
    bool storeGame(const Game& game);
    void storeDrawing();

    Play& play_;
    DrawingDocument& document_;
    QString key_; // that the slot is used for: see autosaveKeyOf
    std::optional<Game> leftGame_;
    bool isSwitching_ = false;
    Version saved_;
    std::optional<int> drawingInFile_; // its revision
    QTimer delay_;
    Autosave files_;
};

} // namespace gridchase
