#pragma once

#include "core/game/recording.h"

namespace gridchase {

// How a puzzle stands.
struct Advice {
    Plan plan;                      // from the current state
    std::optional<int> movesToUndo; // if it is lost: the fewest after which it can be won again
};

Advice adviseOn(const Attempt& puzzle, const Cancelled& cancelled = {});

// False if the map has turned them off, or a program plays a chaser.
bool offersHints(const State& state);
// Throws if the map has turned hints off.
void requireHints(const State& state);

} // namespace gridchase
