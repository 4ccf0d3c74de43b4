#pragma once

#include "core/base/functional.h"
#include "core/grid/route_cache.h"
#include "core/model/mode.h"
#include "core/model/state.h"

#include <vector>

namespace gridchase {

// Searches are capped by effort, not time, so that every machine gives the same answer. Each
// position costs 1 a chaser, 1 for every 4 fish, 1 if planks are left, and 1 for every 16 cells of
// the board if a chaser searches routes.
constexpr int solverEffort = 3'000'000;

// Tries the shortest walks, and then a breadth-first search over the positions that takeTurn leads
// to. Where fish or planks make those too many, it looks for any win at all.
Plan solveChase(const State& state, const Cancelled& cancelled = {}, int effort = solverEffort);

// The par that each cell would have as the exit, all from one search of a state without one.
struct Survey {
    std::vector<int> pars; // by Grid::indexOf; 0 where the search found no way
    int effortSpent = 0;
};
Survey surveyExits(const State& state, int effort, RouteCache& routes);

// No win is shorter than the shortest walk to the exit, so if such a walk wins, it is the answer.
// On a large board that is found long before a search of all positions would get there.
//
// Gives nothing if no such walk was found within `mostPositions`, which proves nothing.
std::optional<Plan> solveByDirectWalk(const State& level, int mostPositions,
                                      const Cancelled& cancelled);

} // namespace gridchase
