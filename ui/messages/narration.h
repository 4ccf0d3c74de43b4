#pragma once

#include "core/model/state.h"

namespace gridchase {

// A puzzle in words, for a screen reader: where the cat, the chasers and the goal are. If `before`
// is the same puzzle a moment ago, it first says what has happened since.
QString narrate(const State& state, const State* before);

} // namespace gridchase
