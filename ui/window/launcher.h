#pragma once

#include "ui/keeping/autosaver.h"
#include "ui/play/context.h"

namespace gridchase {

// Every way of putting another game on the board. Each throws an Error before it has changed
// anything, and none drops an unsaved drawing without asking.
class Launcher : public QObject {
    Q_OBJECT

public:
    // Asks the player about the unsaved drawing, and calls back if it is saved or given up.
    using Guard = std::function<void(const std::function<void()>& goOn)>;

    Launcher(Context& context, DrawingDesk& desk, Autosaver& autosaver, Guard guard);

    void begin(const Game& game, const QString& mapPath = {});
    void beginSaved(const Progress& progress);
    // The editor comes back to its drawing.
    void beginMode(const Mode& mode);
    void beginBundled(const BundledMap& bundled);
    void beginCode(const QString& code);
    void openMap(const QString& path, const Mode& mode);

    // The map of the game or of the editor, in another mode.
    bool hasMap() const;
    void playMapIn(const Mode& mode);
    void playMapAsItSuits();
    void editMap();
    // After a puzzle on a map: the next bundled one, the drawing, or the same again.
    void goOnFromSolvedMap();

signals:
    void launched();
    void notice(const QString& text);

private:
    void put(Game game, Play::Pause pause, const std::function<void()>& then);
    void returnToDrawing();
    Map currentMap() const;

    Context& context_;
    DrawingDesk& desk_;
    Autosaver& autosaver_;
    Guard guard_;
    QString mapPath_; // of the game on the board
};

} // namespace gridchase
