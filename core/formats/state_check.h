#pragma once

#include "core/state.h"

namespace gridchase {

// Throws an Error unless the parts of a state fit together as the rules leave them: every piece
// on floor, fences where their planks are, and so on.
void checkState(const State& state);

} // namespace gridchase
