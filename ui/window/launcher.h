#pragma once

#include "core/game/playback.h"
#include "ui/play/replay_viewer.h"
#include "ui/play/search_document.h"
#include "ui/scene/background_job.h"
#include "ui/settings/preferences.h"
#include "ui/storage/autosaver.h"

namespace gridchase {

// Every way of putting another game, drawing or recording on the board. Each throws an Error
// before it has changed anything, and none drops an unsaved drawing without asking.
class Launcher : public QObject {
    Q_OBJECT

public:
    // Asks the player about the unsaved drawing, and calls back if it is saved or given up.
    using Guard = std::function<void(const std::function<void()>& goOn)>;

    Launcher(Play& play, DrawingDocument& document, ReplayViewer& viewer, SearchDocument& searches,
             Autosaver& autosaver, const Preferences& preferences, Guard guard);

    void begin(const Session& session, const QString& mapPath = {});
    // The editor comes back to its drawing.
    void beginMode(const Mode& mode);
    void beginCode(const QString& code);
    void watch(const Watchable& recording, const QString& title);
    void search(const State& board, const QString& name);
    void search(const Scenario& scenario);
    // At first, that is an example.
    void returnToSearch();
    // While the search view is in view, a map is opened there.
    void setOnSearch(bool isOnSearch) { isOnSearch_ = isOnSearch; }

    // A map, a saved game, a recording or a scenario, whichever it is. A map that names no mode
    // gets this one.
    void open(const QString& path, const Mode& mode);
    void openMap(const QString& path, const Mode& mode);
    // It is played through in the background, and a fault in it comes out as notice().
    void openRecording(const QString& path, const QString& title);
    bool isReadingRecording() const { return reader_.isBusy(); }
    void cancelReading() { reader_.cancel(); }

    // True if the editor was used after the last game was begun.
    bool isOnDrawing() const { return isOnDrawing_; }
    // True if the game is on the map in the editor.
    bool isTryingDrawing() const { return isTryingDrawing_; }
    void returnToGame();
    void returnToDrawing();

    // The map of the game or of the editor, in another mode.
    bool hasMap() const { return isOnDrawing_ || (play_.hasGame() && play_.state().options.map); }
    void playMapIn(const Mode& mode);
    void playMapAsItSuits();
    void editMap();
    // After a level that has ended. Any page may be the one that ends the book.
    void goOn(bool showsEnding);

signals:
    void gameShown();
    void drawingShown();
    void recordingShown();
    void searchShown();
    void bookEnded();
    void fileOpened(const QString& path, const gridchase::Mode* mode);
    void notice(const QString& text);

private:
    void requireNoProgram() const;
    void beginLoaded(Session session);
    void beginGame(Game game, const QString& mapPath, bool isTryingDrawing = false);
    Map currentMap() const;

    Play& play_;
    DrawingDocument& document_;
    ReplayViewer& viewer_;
    SearchDocument& searches_;
    Autosaver& autosaver_;
    const Preferences& preferences_;
    Guard guard_;
    QString mapPath_; // of the game on the board
    bool isOnDrawing_ = false;
    bool isOnSearch_ = false;
    bool isTryingDrawing_ = false;
    BackgroundJob reader_;
};

} // namespace gridchase
