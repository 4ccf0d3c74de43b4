#include "core/modes/modes.h"

#include "core/base/parsing.h"

namespace gridchase {

std::span<const Mode* const> modes() {
    static constexpr std::array table{&roundupMode, &dailyMode,   &huntMode,  &ratsMode,
                                      &ghostMode,   &pursuitMode, &wallsMode, &linesMode};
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

} // namespace gridchase
