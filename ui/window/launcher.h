#pragma once

#include "core/formats/recording_file.h"
#include "core/formats/scenario.h"
#include "core/packs/pack_library.h"
#include "ui/play/documents.h"
#include "ui/scene/background_job.h"
#include "ui/settings/preferences.h"
#include "ui/storage/autosaver.h"
#include "ui/window/navigation.h"

namespace gridchase {

// True if it would be a pity to lose.
bool hasWorkInIt(const Game& game);

// Every way of going to another game, drawing, recording or pack. Each throws an Error before it
// has changed anything, and none drops an unsaved drawing without asking.
class Launcher : public QObject {
    Q_OBJECT

public:
    // Asks the player about the unsaved drawing, and calls back if it is saved or given up.
    using Guard = std::function<void(const std::function<void()>& goOn)>;

    Launcher(Documents& documents, Navigation& navigation, PackLibrary& packs, Autosaver& autosaver,
             Preferences& preferences, Guard guard);

    void begin(const Session& session, const QString& mapPath = {});
    // The editor comes back to its drawing, and Night Watch begins in its lobby.
    void beginMode(const Mode& mode);
    void beginCode(const QString& code);
    // A code, or the text of a map, which is opened as its file would be.
    void paste(const QString& text, const Mode& mode);
    void changeOptions(const input::SetOptions& change);
    // One of Autosaver::gamesToContinue().
    void continueFrom(int slot);
    void showLevels(const LevelPack& pack);
    // What comes before a run of Night Watch: its lobby, or the page of the day.
    void showLobby(const Mode& mode);
    void watch(const Watchable& recording, const QString& title);
    void search(const State& board, const QString& name);
    void search(const Scenario& scenario);
    void search(const StudentSearch& student);

    // A map, a saved game, a recording, a scenario, a search or a level pack, whichever it is. A
    // map that names no mode gets the one that suits its pieces, unless this one is in play and
    // uses them all.
    void open(const QString& path, const Mode& mode);
    void openPack(const QString& folder);
    // It is played through in the background, and a fault in it comes out as notice().
    void openRecording(const std::variant<QString, RecordingFile>& pathOrFile,
                       const QString& title);
    bool isReadingRecording() const { return reader_.isBusy(); }
    void cancelReading() { reader_.cancel(); }

    // To the screen beneath this one.
    void goBack();
    void returnToDrawing();
    // At first, that is an example.
    void returnToSearch();
    // The game or the drawing that was in view last. Its options are null if there is none.
    void returnToLastBoard();
    const Options* lastBoardOptions() const;
    const Options* drawingOptions() const;

    // The map of the game or of the editor, in another mode.
    bool hasMap() const { return isOnDrawing() || (play_.hasGame() && play_.state().options.map); }
    void playMapIn(const Mode& mode);
    void playMapAsItSuits();
    void editMap();
    // After a level that has ended. Any level may be the one that ends its pack.
    void goOn(bool showsEnding);

signals:
    void notice(const QString& text);
    // A game has begun whose first move will take the place of one with work in it.
    void gameAtStake();

private:
    bool isOnDrawing() const {
        return navigation_.lastBoard() == Screen::Editor && drawing_.hasDrawing();
    }
    void requireNoProgram() const;
    void openMap(const Map& map, const QString& path, const Mode& mode, QStringList notices);
    void beginGame(Game game, const QString& mapPath, bool isTryingDrawing = false);
    void warnOfGameAtStake();
    void returnToGame();
    Map currentMap() const;

    Documents& documents_;
    Play& play_ = documents_.play;
    DrawingDocument& drawing_ = documents_.drawing;
    Navigation& navigation_;
    PackLibrary& packs_;
    Autosaver& autosaver_;
    Preferences& preferences_;
    Guard guard_;
    QString mapPath_; // of the game on the board
    std::optional<Map> lastTriedMap_;
    BackgroundJob reader_;
};

} // namespace gridchase
