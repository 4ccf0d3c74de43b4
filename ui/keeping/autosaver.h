#pragma once

#include "core/storage/autosave.h"
#include "ui/keeping/drawing_desk.h"

namespace gridchase {

// Decides when the game and the drawing are saved by themselves. A board that was only looked at
// does not push out the game that was played before it.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(Play& play, DrawingDesk& desk, const QString& folder);

    // Reads what the last launch left. True if that includes an unsaved drawing.
    bool restore();

    // The game last played, for as long as no other has been played since.
    const std::optional<Progress>& leftGame() const { return leftGame_; }
    std::optional<Progress> takeLeftGame() { return std::exchange(leftGame_, std::nullopt); }

    // Returns at once.
    void saveNow();
    void saveAndWait();

signals:
    void notice(const QString& text);
    // It can no longer be continued.
    void gameDropped(const gridchase::Progress& progress);

private:
    struct Version {
        int revision = 0;
        bool isAssisted = false;

        bool operator==(const Version&) const = default;
    };

    Version version() const;
    void follow();
    // False if it is nothing to keep, and the game before it stays.
    bool storeGame(const Progress& progress);

    Play& play_;
    DrawingDesk& desk_;
    std::optional<Progress> leftGame_;
    Version saved_;
    bool hasDrawingFile_ = false;
    QTimer delay_;
    Autosave files_;
};

} // namespace gridchase
