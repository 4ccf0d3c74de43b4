#pragma once

#include "core/model/state.h"

namespace gridchase {

// Throws an Error unless the parts of a state fit together as the rules leave them: every piece
// on floor, fences where their planks are, and so on.
void checkState(const State& state);

// Throws unless it may stand on that cell.
void requireRoomFor(const Grid& grid, Cell cell, Mover mover);

} // namespace gridchase
