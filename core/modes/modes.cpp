#include "core/modes/modes.h"

#include "core/base/parsing.h"
#include "core/editor/painting.h"

namespace gridchase {

std::span<const Mode* const> modes() {
    static constexpr std::array table{&roundupMode, &nightMode, &tonightMode, &dailyMode,
                                      &huntMode,    &ratsMode,  &ghostMode,   &pursuitMode,
                                      &wallsMode,   &linesMode};
    return table;
}

const Mode* parseMode(const QString& text) {
    return modes()[parseChoice("mode", text, namesIn(modes()))];
}

const Mode& defaultMode() {
    return huntMode;
}

const Mode& editorMode() {
    return linesMode;
}

const Mode& chasePuzzleMode() {
    return pursuitMode;
}

const Mode& modeThatSuits(const Map& map) {
    if (map.header.mode != nullptr && map.header.mode->isGame())
        return *map.header.mode;
    if (map.has(Role::Cheese) || map.has(Role::Hole))
        return roundupMode;
    if (map.exit() || map.header.planks > 0 || map.header.goal != Goal::Exit)
        return pursuitMode;
    return !map.has(Role::Rat) && map.has(Role::Fish) ? ghostMode : huntMode;
}

bool usesEveryPiece(const Mode& mode, const Map& map) {
    return std::ranges::all_of(map.pieces, [&](const MapPiece& piece) {
        switch (piece.role()) {
        case Role::Cat: return true;
        case Role::Rat: return mode.hasRats;
        case Role::Chaser: return mode.hasChasers;
        case Role::Fish: return mode.hasFish || mode.isChasePuzzle();
        case Role::Exit: return mode.isChasePuzzle();
        default: return mode.roundupRules != nullptr;
        }
    });
}

Map withModeNamed(Map map) {
    if (map.header.mode == nullptr)
        map.header.mode = &modeThatSuits(map);
    return map;
}

Map withModeImplied(Map map) {
    const Mode* named = std::exchange(map.header.mode, nullptr);
    if (named != &modeThatSuits(map))
        map.header.mode = named;
    return map;
}

StrategyList chasersInPlay(const Map& map) {
    const Mode& mode = modeThatSuits(map);
    if (!map.header.chasers.isEmpty() || mode.usualChasers == nullptr)
        return shownChasers(map);
    return mode.usualChasers({.mode = &mode, .map = map});
}

// This row only names the editor in menus, options and codes. Its rules are in core/editor.
const Mode linesMode{
    .name = "lines",
    .title = QT_TRANSLATE_NOOP("Text", "Lines"),
    .tagline = QT_TRANSLATE_NOOP("Text", "See how a line is drawn, and make maps of your own."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Put points 1 and 2 on the board, with the brush or the mouse, and turn the line "
                "between them into wall. The slider shows how each cell of the line is found. The "
                "other tools draw walls and place pieces, and you can play the map in any mode."),
};

} // namespace gridchase
