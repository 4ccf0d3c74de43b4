#pragma once

#include "core/base/cancelled.h"
#include "core/model/plan.h"
#include "core/model/state.h"

namespace gridchase {

// No win is shorter than the shortest walk to the exit, so if such a walk wins, it is the answer.
// On a large board that is found long before a search of all positions would get there.
//
// Gives nothing if no such walk was found within `mostPositions`, which proves nothing.
std::optional<Plan> solveByDirectWalk(const State& level, int mostPositions,
                                      const Cancelled& cancelled);

} // namespace gridchase
