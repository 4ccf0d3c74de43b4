#include "ui/window/launcher.h"

#include "core/base/functional.h"
#include "core/formats/files.h"
#include "core/formats/game_code.h"
#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/formats/search_file.h"
#include "core/formats/share_code.h"
#include "core/grid/walk.h"
#include "core/modes/modes.h"
#include "core/packs/progress.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"

#include <QDir>
#include <QFileInfo>

namespace gridchase {
namespace {

// A file may have been edited since its game began, and saving the old map would undo that.
bool isStillIn(const QString& path, const Map& map) try {
    return QFileInfo(path).isFile() && loadMap(path) == map;
} catch (const Error&) {
    return false;
}

} // namespace

bool hasWorkInIt(const Game& game) {
    constexpr int quicklyRedone = 10; // moves
    if (game.mode().isTimed)
        return runIsUnderWay(game.state());
    return game.state().status != Status::Won && game.timeline().last() > quicklyRedone;
}

Launcher::Launcher(Documents& documents, Navigation& navigation, PackLibrary& packs,
                   Autosaver& autosaver, Preferences& preferences, Guard guard)
    : documents_(documents), navigation_(navigation), packs_(packs), autosaver_(autosaver),
      preferences_(preferences), guard_(std::move(guard)) {
    connect(&navigation, &Navigation::changed, this, &Launcher::cancelReading);
}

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
    const Options options = game.state().options;
    mapPath_ = options.pack.isEmpty() || !options.map
                   ? mapPath
                   : QDir(options.pack).filePath(options.map->name);
    play_.start(std::move(game));
    if (isTryingDrawing)
        navigation_.open(Screen::Game, Screen::Editor);
    else
        returnToGame();

    // Whoever tries a drawing again does not miss the last try.
    const std::optional<Game>& left = autosaver_.leftGame();
    if (!isTryingDrawing || !left || !lastTriedMap_ || left->state().options.map != lastTriedMap_)
        warnOfGameAtStake();
    lastTriedMap_ = isTryingDrawing ? options.map : std::nullopt;
}

void Launcher::warnOfGameAtStake() {
    if (const std::optional<Game>& left = autosaver_.leftGame(); left && hasWorkInIt(*left))
        emit gameAtStake();
}

void Launcher::changeOptions(const input::SetOptions& change) {
    const QString key = autosaveKeyOf(play_.state().options);
    if (play_.submit(change) && autosaveKeyOf(play_.state().options) != key)
        warnOfGameAtStake();
}

void Launcher::returnToGame() {
    const bool isOfPack = navigation_.pack().id == autosaveKeyOf(play_.state().options);
    navigation_.open(Screen::Game, isOfPack ? Screen::Levels : Screen::Home);
}

void Launcher::returnToDrawing() {
    autosaver_.saveNow();
    navigation_.open(Screen::Editor, navigation_.pack().isFolder() ? Screen::Levels : Screen::Home);
}

void Launcher::returnToLastBoard() {
    if (isOnDrawing())
        returnToDrawing();
    else
        returnToGame();
}

const Options* Launcher::drawingOptions() const {
    return drawing_.hasDrawing() ? &drawing_.drawing().options : nullptr;
}

const Options* Launcher::lastBoardOptions() const {
    if (isOnDrawing())
        return drawingOptions();
    return play_.hasGame() && canBeContinued(play_.state()) ? &play_.state().options : nullptr;
}

void Launcher::goBack() {
    const Screen beneath = navigation_.beneath();
    if (beneath != Screen::Levels) {
        navigation_.open(beneath, beneath);
        return;
    }
    try {
        showLevels(navigation_.pack());
    } catch (const Error& error) {
        navigation_.open(Screen::Home);
        emit notice(error.message());
    }
}

void Launcher::continueFrom(int slot) {
    if (slot != Autosaver::ownSlot)
        autosaver_.switchTo(slot, [this](const Game& game) { begin(game); });
    else if (const std::optional<Game> left = autosaver_.takeLeftGame())
        begin(*left);
    else
        returnToGame();
}

// A folder's files may have been edited since it was last in view.
void Launcher::showLevels(const LevelPack& pack) {
    requireNoProgram();
    navigation_.openLevels(pack.isFolder() ? packs_.read(pack.id) : pack);
}

void Launcher::showLobby(const Mode& mode) {
    requireNoProgram();
    navigation_.open(mode.isDaily ? Screen::Tonight : Screen::Lobby);
}

void Launcher::openPack(const QString& folder) {
    showLevels({folder});
    preferences_.rememberPack(navigation_.pack().id);
}

void Launcher::begin(const Session& session, const QString& mapPath) {
    if (const Game* game = std::get_if<Game>(&session)) {
        beginGame(*game, mapPath);
        return;
    }
    requireNoProgram();
    // A mode that only repeats what the pieces say must follow them as they change.
    Editor editor = std::get<Editor>(session);
    if (Options options = editor.drawing().options; options.map && editor == Editor(options)) {
        options.map = withModeImplied(*options.map);
        editor = Editor(options);
    }
    guard_([this, editor, mapPath] {
        drawing_.open(editor, mapPath);
        returnToDrawing();
    });
}

void Launcher::beginMode(const Mode& mode) {
    if (!mode.isGame() && drawing_.hasDrawing())
        returnToDrawing();
    else if (mode.isNightWatch())
        showLobby(mode);
    else
        begin(startSession(preferences_.newOptions(mode)));
}

void Launcher::beginCode(const QString& code) {
    begin(startSession(parseGameCode(code, hasMap() ? std::optional(currentMap()) : std::nullopt)));
}

void Launcher::paste(const QString& text, const Mode& mode) {
    QStringList guesses;
    if (const std::optional<Map> map = parsePastedMap(text, &guesses))
        openMap(*map, {}, mode, guesses);
    else
        beginCode(text);
}

void Launcher::watch(const Watchable& recording, const QString& title) {
    if (const Editor* editor = std::get_if<Editor>(&recording)) {
        begin(*editor);
        return;
    }
    documents_.replay.open(std::get<Playback>(recording), oneLine(title));
    navigation_.open(Screen::Replay);
}

void Launcher::search(const State& board, const QString& name) {
    requireNoProgram();
    documents_.search.open(board, name);
    returnToSearch();
}

void Launcher::search(const Scenario& scenario) {
    requireNoProgram();
    documents_.search.open(scenario);
    returnToSearch();
    if (!scenario.notice.isEmpty())
        emit notice(scenario.notice);
}

void Launcher::search(const StudentSearch& student) {
    requireNoProgram();
    documents_.search.open(student);
    returnToSearch();
}

void Launcher::returnToSearch() {
    if (!documents_.search.hasProblem())
        documents_.search.openExample();
    navigation_.open(Screen::Search, Screen::Search);
}

void Launcher::open(const QString& path, const Mode& mode) {
    switch (kindOfFile(path)) {
    case FileKind::Map: {
        QStringList guesses;
        const Map map = loadMap(path, &guesses);
        openMap(map, path, mode, guesses);
        break;
    }
    case FileKind::SavedGame: begin(loadPlayersGame(path)); break;
    case FileKind::LevelPack: openPack(path); return;
    case FileKind::Recording: openRecording(path, QFileInfo(path).fileName()); break;
    case FileKind::Scenario: search(loadScenario(path)); break;
    case FileKind::Search: search(loadStudentSearch(path)); break;
    }
    preferences_.rememberFile(path, mode);
}

void Launcher::openMap(const Map& map, const QString& path, const Mode& mode, QStringList notices) {
    if (navigation_.screen() == Screen::Search) {
        State board = boardOf(Drawing{.options = {.mode = &editorMode(), .map = map}, .map = map});
        if (!map.has(Role::Cat))
            board.cat.standAt(largestArea(map.grid).front());
        search(board, map.name);
        if (!notices.isEmpty())
            emit notice(notices.join(u'\n'));
        return;
    }
    const bool saysNothing = map.pieces.size() == map.cellsOf(Role::Cat).size();
    const bool staysInMode =
        map.header.mode == nullptr &&
        (saysNothing || (navigation_.screen() == Screen::Game && usesEveryPiece(mode, map)));
    // Whoever is in the editor wants to edit it, with the chasers that it has.
    const Mode& wanted = !mode.isGame() || staysInMode ? mode : *withModeNamed(map).header.mode;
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

void Launcher::openRecording(const std::variant<QString, RecordingFile>& pathOrFile,
                             const QString& title) {
    requireNoProgram();
    emit notice(Text::tr("Playing %1 through…").arg(oneLine(title)));
    reader_.start([this, pathOrFile, title](const Cancelled& cancelled) -> std::function<void()> {
        try {
            const auto* path = std::get_if<QString>(&pathOrFile);
            const RecordingFile file =
                path != nullptr ? RecordingFile::load(*path) : std::get<RecordingFile>(pathOrFile);
            return
                [this, title, recording = file.playToWatch(cancelled)] { watch(recording, title); };
        } catch (const Error& error) {
            return [this, why = error.message()] { emit notice(why); };
        }
    });
}

Map Launcher::currentMap() const {
    if (isOnDrawing())
        return drawing_.drawing().map;
    const Options& options = play_.state().options;
    const Map* played = options.playedMap();
    if (played != nullptr)
        return *played;
    const auto boardForRun = play_.mode().boardForRun;
    return mapOfPieces(boardForRun != nullptr ? boardForRun(play_.state(), options, std::nullopt)
                                              : startLevel(options));
}

void Launcher::playMapIn(const Mode& mode) {
    Options options = preferences_.newOptions(mode);
    const Map& map = options.map.emplace(currentMap());
    // The chasers that the editor has judged the puzzle with.
    const StrategyList& chasers =
        isOnDrawing() ? map.header.chasers : play_.state().options.chasers;
    if (!chasers.isEmpty() || mode.isPuzzle())
        options.chasers = chasers;
    // And its planks and goal, which a game in another mode has no use for.
    const bool isFromPuzzle = !isOnDrawing() && play_.mode().isChasePuzzle();
    options.planks = isFromPuzzle ? play_.state().options.planks : map.header.planks;
    options.goal = isFromPuzzle ? play_.state().options.goal : map.header.goal;
    beginGame(Game(options), isOnDrawing() ? QString() : QString(mapPath_),
              isOnDrawing() || navigation_.isTryingDrawing());
}

void Launcher::playMapAsItSuits() {
    playMapIn(modeThatSuits(currentMap()));
}

void Launcher::editMap() {
    if (navigation_.screen() == Screen::Search) {
        Map map = mapOf(documents_.search.problem());
        setLetters(map, lettersOf(map)); // a scenario may have both on one cell, or one in a wall
        guard_([this, editor = Editor({.mode = &editorMode(), .map = map})] {
            drawing_.adoptUnsaved(editor);
            returnToDrawing();
        });
        return;
    }
    if (navigation_.isTryingDrawing()) {
        returnToDrawing();
        return;
    }
    Options options = play_.state().options;
    options.mode = &editorMode();
    options.pack.clear();
    // So that a puzzle is judged, and saved, with the chasers that it was played with.
    const bool isDrawnLevel = !options.map && play_.state().options.playedMap() != nullptr;
    MapHeader& header = options.map.emplace(currentMap()).header;
    if (!isDrawnLevel || !options.chasers.isEmpty())
        header.chasers = options.chasers;
    if (play_.mode().isChasePuzzle()) {
        header.planks = options.planks;
        header.goal = options.goal;
    }
    begin(Editor(options), isStillIn(mapPath_, currentMap()) ? QString(mapPath_) : QString());
}

void Launcher::goOn(bool showsEnding) {
    const State& state = play_.state();
    const bool hasNoNextLevel = state.mode().isPuzzle() || state.mode().stars != nullptr;
    if (navigation_.isTryingDrawing() && hasNoNextLevel && state.status == Status::Won) {
        returnToDrawing();
        return;
    }
    const std::optional<LevelInPack> level = packs_.levelOf(state.options);
    std::visit(Cases{
                   [&](const Input& input) { play_.submit(input); },
                   [&](const PackLevel& next) { begin(Game(next.optionsToPlay())); },
                   [&](const LevelPack& pack) { showLevels(pack); },
               },
               showsEnding && !level->pack.isOneRun() ? level->pack : whatFollows(state, level));
}

} // namespace gridchase
