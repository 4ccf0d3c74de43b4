#pragma once

#include "core/model/mode.h"

namespace gridchase {

// A command in any mode: notes are the same in all, and the mode's rules take the rest. Throws an
// Error for one that is not possible now.
void applyCommand(State& state, const Command& command, Events& events, RouteCache& routes);

} // namespace gridchase
