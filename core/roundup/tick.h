#pragma once

#include "core/grid/route_cache.h"
#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

constexpr int pointsPerWedge = 100; // that is left when the level is won

// The commands of Roundup: those of any timed mode, with its own fences.
void applyInRaid(State& state, const Command& command, Events& events, RouteCache& routes);
// Lets one tick pass: fences and waves, the cat, the rats, then the chasers.
void tickRaid(State& state, Events& events, RouteCache& routes);

} // namespace gridchase
