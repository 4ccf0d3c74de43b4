#pragma once

#include "core/model/event.h"
#include "core/model/state.h"
#include "core/strategies/strategy.h"

namespace gridchase {

constexpr int longestTrail = 48;

bool chaserAt(const State& state, Cell cell);

// Adds the cell that it has just left, if any.
void extendTrail(Chaser& chaser);

// Takes that step if it has the energy for it by now.
bool stepIfAble(Chaser& chaser, const Decision& decision);
void sendHome(Chaser& chaser);
void tickChasers(State& state, Events& events, RouteCache& routes);

} // namespace gridchase
