#include "ui/window/launcher.h"

#include "core/bundled_maps.h"
#include "core/error.h"
#include "core/formats/game_code.h"
#include "core/formats/map_file.h"
#include "core/rules/drawing.h"
#include "core/rules/level.h"

namespace gridchase {

Launcher::Launcher(Context& context, DrawingDesk& desk, Autosaver& autosaver, Guard guard)
    : context_(context), desk_(desk), autosaver_(autosaver), guard_(std::move(guard)) {}

void Launcher::put(Game game, Play::Pause pause, const std::function<void()>& then) {
    if (context_.play.hasGame() && context_.play.game().knowsSolutionOf(game.state().options))
        game.markAssisted();
    autosaver_.saveNow();
    context_.isTryingDrawing = false;
    context_.showsChasePanel = context_.showsChasePanel && !game.mode().isEditor;
    mapPath_.clear();
    context_.play.start(std::move(game), pause);
    then();
    autosaver_.saveNow();
    emit launched();
}

void Launcher::begin(const Game& game, const QString& mapPath) {
    if (!game.mode().isEditor)
        put(game, Play::Pause::None, [&] { mapPath_ = mapPath; });
    else
        guard_([=, this] { put(game, Play::Pause::None, [&] { desk_.opened(mapPath); }); });
}

void Launcher::beginSaved(const Progress& progress) {
    const Game game(progress);
    if (!game.mode().isEditor)
        put(game, Play::Pause::Asked, [] {});
    else
        guard_([=, this] { put(game, Play::Pause::None, [&] { desk_.opened({}); }); });
}

void Launcher::returnToDrawing() {

    if (const std::optional<Progress> drawing = desk_.drawing(); drawing && !desk_.isOnBoard())
        put(Game(*drawing), Play::Pause::None, [] {});
    else
        emit launched();
}

void Launcher::beginMode(const Mode& mode) {
    if (mode.isEditor && desk_.drawing())
        returnToDrawing();
    else
        begin(Game(context_.preferences.newOptions(mode)));
}

void Launcher::beginBundled(const BundledMap& bundled) {
    // A puzzle places every piece, and its code should be the same for everyone.
    begin(Game(bundled.options(bundled.mode->isPuzzle() ? 0 : freshSeed())));
}

void Launcher::beginCode(const QString& code) {
    begin(Game(parseGameCode(code, hasMap() ? std::optional(currentMap()) : std::nullopt)));
}

void Launcher::openMap(const QString& path, const Mode& mode) {
    Options options = context_.preferences.newOptions(mode);
    const Map map = options.map.emplace(loadMap(path));
    const Game game(options);
    begin(game, path);
    if (mode.isEditor)
        return;
    // Only what has to be eaten matters: a chaser walled off does no harm.
    Map food = drawnMap(game.state());
    food.cat = game.state().cat.cell;
    food.chasers.clear();
    if (const auto lost = pieceCells(map).isEmpty() ? 0 : outOfReach(food).size(); lost > 0)
        emit notice(
            Text::tr("%1: pieces out of the cat's reach: %2").arg(map.name, QString::number(lost)));
}

bool Launcher::hasMap() const {
    return context_.play.hasGame() &&
           (context_.mode().isEditor || context_.play.state().options.map);
}

Map Launcher::currentMap() const {
    const State& state = context_.play.state();
    if (context_.mode().isEditor)
        return drawnMap(state);
    if (state.options.map)
        return *state.options.map;
    const State start = startLevel(state.options);
    Map map = drawnMap(start);
    map.cat = start.cat.cell;
    // By way of its text, which leaves one piece to a cell.
    return parseMap(mapLines(map).join(u'\n'), {});
}

void Launcher::playMapIn(const Mode& mode) {
    const bool isDrawing = context_.mode().isEditor || context_.isTryingDrawing;
    Options options = context_.preferences.newOptions(mode);
    options.map = currentMap();

    // The chasers that the editor has judged the puzzle with.
    if (const Pack& pack = context_.play.state().options.chasers;
        !pack.isEmpty() || mode.isPuzzle())
        options.chasers = pack;
    put(Game(options), Play::Pause::None, [this, isDrawing, path = mapPath_] {
        context_.isTryingDrawing = isDrawing;
        mapPath_ = path;
    });
}

void Launcher::playMapAsItSuits() {
    const Map map = currentMap();
    const auto suits = [&](const Mode* mode) {
        if (map.exit)
            return mode->isChasePuzzle();
        return map.rats.isEmpty() && !map.fish.isEmpty() ? mode->hasFish : mode->hasRats;
    };
    playMapIn(**std::ranges::find_if(modes(), suits));
}

void Launcher::editMap() {
    if (context_.isTryingDrawing) {
        returnToDrawing();
        return;
    }
    Options options = context_.play.state().options;
    options.mode = &editorMode();
    options.map = currentMap();
    begin(Game(options), QString(mapPath_));
}

void Launcher::goOnFromSolvedMap() {
    const BundledMap* solved = context_.bundled;
    if (context_.isTryingDrawing)
        returnToDrawing();
    else if (solved == nullptr)
        context_.play.retry();
    else if (solved != &bundledMaps().back() && (solved + 1)->mode == &context_.mode())
        beginBundled(*(solved + 1));
    else
        beginMode(context_.mode());
}

} // namespace gridchase
