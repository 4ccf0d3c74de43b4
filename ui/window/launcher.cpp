#include "ui/window/launcher.h"

#include "core/base/functional.h"
#include "core/formats/bundled_maps.h"
#include "core/formats/files.h"
#include "core/formats/game_code.h"
#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/grid/walk.h"
#include "core/modes/modes.h"
#include "core/packs/progression.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"

#include <QFileInfo>

namespace gridchase {

Launcher::Launcher(Play& play, DrawingDocument& document, ReplayViewer& viewer,
                   SearchDocument& searches, Autosaver& autosaver, const Preferences& preferences,
                   Guard guard)
    : play_(play), document_(document), viewer_(viewer), searches_(searches), autosaver_(autosaver),
      preferences_(preferences), guard_(std::move(guard)) {}

void Launcher::requireNoProgram() const {
    if (play_.program() != nullptr && play_.hasGame())
        throw Error(
            Text::tr("This window is for a program's game: open another Gridchase for that"));
}

void Launcher::beginGame(Game game, const QString& mapPath, bool isTryingDrawing) {
    requireNoProgram();
    if (play_.program() == nullptr)
        requireNoRemoteChaser(game.state());
    autosaver_.saveNow();
    mapPath_ = mapPath;
    isTryingDrawing_ = isTryingDrawing;
    play_.start(std::move(game));
    returnToGame();
}

void Launcher::returnToGame() {
    cancelReading();
    isOnDrawing_ = false;
    emit gameShown();
}

void Launcher::returnToDrawing() {
    cancelReading();
    isOnDrawing_ = true;
    autosaver_.saveNow();
    emit drawingShown();
}

void Launcher::begin(const Session& session, const QString& mapPath) {
    if (const Game* game = std::get_if<Game>(&session)) {
        beginGame(*game, mapPath);
        return;
    }
    requireNoProgram();
    guard_([this, editor = std::get<Editor>(session), mapPath] {
        isTryingDrawing_ = false;
        document_.open(editor, mapPath);
        returnToDrawing();
    });
}

void Launcher::beginLoaded(Session session) {
    if (Game* game = std::get_if<Game>(&session))
        game->markAsFromFile();
    begin(session);
}

void Launcher::beginMode(const Mode& mode) {
    if (!mode.isGame() && document_.hasDrawing())
        returnToDrawing();
    else
        begin(startSession(preferences_.newOptions(mode)));
}

void Launcher::beginCode(const QString& code) {
    begin(startSession(parseGameCode(code, hasMap() ? std::optional(currentMap()) : std::nullopt)));
}

void Launcher::watch(const Watchable& recording, const QString& title) {
    if (const Editor* editor = std::get_if<Editor>(&recording)) {
        begin(*editor);
        return;
    }
    viewer_.open(std::get<Playback>(recording), oneLine(title));
    emit recordingShown();
}

void Launcher::search(const State& board, const QString& name) {
    requireNoProgram();
    searches_.open(board, name);
    returnToSearch();
}

void Launcher::search(const Scenario& scenario) {
    requireNoProgram();
    searches_.open(scenario);
    returnToSearch();
}

void Launcher::returnToSearch() {
    cancelReading();
    if (!searches_.hasProblem())
        searches_.openExample();
    emit searchShown();
}

void Launcher::open(const QString& path, const Mode& mode) {
    switch (kindOfFile(path)) {
    case FileKind::Map: openMap(path, mode); break;
    case FileKind::SavedGame: beginLoaded(loadGame(path)); break;
    case FileKind::Recording: openRecording(path, QFileInfo(path).fileName()); break;
    case FileKind::Scenario: search(loadScenario(path)); break;
    }
    emit fileOpened(path, &mode);
}

void Launcher::openMap(const QString& path, const Mode& mode) {
    QStringList notices;
    const Map map = loadMap(path, &notices);
    if (isOnSearch_) {
        State board = boardOf(Drawing{.options = {.mode = &editorMode()}, .map = map});
        if (!map.has(Role::Cat))
            board.cat.standAt(largestArea(map.grid).front());
        search(board, map.name);
        if (!notices.isEmpty())
            emit notice(notices.join(u'\n'));
        return;
    }
    // Whoever is in the editor wants to edit it, with the chasers that it has.
    const Mode& wanted = mode.isGame() && map.header.mode != nullptr ? *map.header.mode : mode;
    Options options = onMap(preferences_.newOptions(wanted), map);
    options.mode = &wanted;
    if (!wanted.isGame())
        options.chasers = map.header.chasers;
    const Session session = startSession(options);
    begin(session, path);
    if (const Game* game = std::get_if<Game>(&session))
        notices += noticeOfPreyOutOfReach(game->state());
    if (!notices.isEmpty())
        emit notice(notices.join(u'\n'));
}

void Launcher::openRecording(const QString& path, const QString& title) {
    requireNoProgram();
    emit notice(Text::tr("Playing %1 through…").arg(oneLine(title)));
    reader_.start([this, path, title](const Cancelled& cancelled) -> std::function<void()> {
        try {
            return [this, title, recording = RecordingFile::load(path).playToWatch(cancelled)] {
                watch(recording, title);
            };
        } catch (const Error& error) {
            return [this, why = error.message()] { emit notice(why); };
        }
    });
}

Map Launcher::currentMap() const {
    if (isOnDrawing_)
        return document_.drawing().map;
    const Options& options = play_.state().options;
    const Map* played = options.playedMap();
    return played != nullptr ? *played : mapOfPieces(startLevel(options));
}

void Launcher::playMapIn(const Mode& mode) {
    Options options = preferences_.newOptions(mode);
    const Map& map = options.map.emplace(currentMap());
    // The chasers that the editor has judged the puzzle with.
    const StrategyList& chasers = isOnDrawing_ ? map.header.chasers : play_.state().options.chasers;
    if (!chasers.isEmpty() || mode.isPuzzle())
        options.chasers = chasers;
    // And its planks and goal, which a game in another mode has no use for.
    const bool isFromPuzzle = !isOnDrawing_ && play_.mode().isChasePuzzle();
    options.planks = isFromPuzzle ? play_.state().options.planks : map.header.planks;
    options.goal = isFromPuzzle ? play_.state().options.goal : map.header.goal;
    beginGame(Game(options), isOnDrawing_ ? QString() : QString(mapPath_),
              isOnDrawing_ || isTryingDrawing_);
}

void Launcher::playMapAsItSuits() {
    playMapIn(modeThatSuits(currentMap()));
}

void Launcher::editMap() {
    if (isOnSearch_) {
        Map map = mapOf(searches_.problem());
        setLetters(map, lettersOf(map)); // a scenario may have both on one cell, or one in a wall
        guard_([this, editor = Editor({.mode = &editorMode(), .map = map})] {
            isTryingDrawing_ = false;
            document_.adoptUnsaved(editor);
            returnToDrawing();
        });
        return;
    }
    if (isTryingDrawing_) {
        returnToDrawing();
        return;
    }
    Options options = play_.state().options;
    options.mode = &editorMode();
    // So that a puzzle is judged, and saved, with the chasers that it was played with.
    const bool isDrawnLevel = !options.map && play_.state().options.playedMap() != nullptr;
    MapHeader& header = options.map.emplace(currentMap()).header;
    if (!isDrawnLevel || !options.chasers.isEmpty())
        header.chasers = options.chasers;
    if (play_.mode().isChasePuzzle()) {
        header.planks = options.planks;
        header.goal = options.goal;
    }
    begin(Editor(options), QString(mapPath_));
}

void Launcher::goOn(bool showsEnding) {
    if (isTryingDrawing_ && (play_.mode().isPuzzle() || play_.mode().stars) &&
        play_.state().status == Status::Won) {
        returnToDrawing();
        return;
    }
    std::visit(Cases{
                   [&](const Input& input) { play_.submit(input); },
                   [&](const BookPage* page) { begin(Game(bundledOptions(*page->map))); },
                   [&](BookContents) {
                       requireNoProgram();
                       emit bookEnded();
                   },
               },
               showsEnding && pageOf(play_.state().options) != nullptr ? BookContents{}
                                                                       : sequelTo(play_.state()));
}

} // namespace gridchase
