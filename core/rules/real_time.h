#pragma once

#include "core/grid/route_cache.h"
#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

constexpr int mostWaitingTaps = 2;

// The commands of the timed modes.
void applyInRealTime(State& state, const Command& command, Events& events, RouteCache& routes);

// Lets one tick pass: first for the cat and the rats, and then for the chasers.
void tickInRealTime(State& state, Events& events, RouteCache& routes);

} // namespace gridchase
