#include "core/modes/mode.h"

namespace gridchase {

std::span<const Mode* const> modes() {
    static constexpr std::array table{&huntMode,    &ratsMode,  &ghostMode,
                                      &pursuitMode, &wallsMode, &linesMode};
    return table;
}

const Mode& editorMode() {
    return linesMode;
}

const Mode& chasePuzzleMode() {
    return pursuitMode;
}

} // namespace gridchase
