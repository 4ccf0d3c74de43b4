#pragma once

#include "core/model/event.h"
#include "core/model/state.h"
#include "core/strategies/strategy.h"

namespace gridchase {

constexpr int longestTrail = 48;

bool chaserAt(const State& state, Cell cell);

// Adds the cell that it has just left, if any.
void extendTrail(Chaser& chaser);

// The first chaser from this one on that has the energy to step. Each gains this tick's on the way,
// but for an awaited one, which has had it.
std::optional<int> nextToDecide(State& state, int first);
// None if it is for a program to say, and the chaser is then awaited.
std::optional<Decision> decisionOf(State& state, int index, const Strategy& strategy,
                                   const Grid& grid, RouteCache& routes);
// Takes that step if it has the energy for it by now.
bool stepIfAble(Chaser& chaser, const Decision& decision);
void sendHome(Chaser& chaser);
// From the awaited one on, if the tick had stopped there.
void tickChasers(State& state, Events& events, RouteCache& routes);

} // namespace gridchase
