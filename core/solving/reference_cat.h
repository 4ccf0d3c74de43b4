#pragma once

#include "core/model/command.h"
#include "core/model/state.h"

namespace gridchase {

// The cat of `step auto`. It plays a puzzle as the solver does. Elsewhere, or where that finds no
// win, it goes for the nearest prey that it can safely reach. It builds no fences in timed play.
Move referenceMove(const State& state);

} // namespace gridchase
