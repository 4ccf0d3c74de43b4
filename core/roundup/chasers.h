#pragma once

#include "core/grid/route_cache.h"
#include "core/model/event.h"
#include "core/model/state.h"
#include "core/strategies/strategy.h"

namespace gridchase {

// A cat that stands on a fence is not behind it.
Grid withCatInTheOpen(const State& state);

// How a chaser thinks at this moment. Fences, catnip and rest make a difference only in Roundup.
struct ChaserView {
    const Strategy* strategy; // its own, or a stand-in
    Grid grid;                // without the fences, if it goes through them
};
ChaserView viewOf(const State& state, const Chaser& chaser);

// True while it is blinded or resting.
bool isDazed(const State& state, const Chaser& chaser);

// Whichever chaser shares the cat's cell catches it, or under catnip is bowled home.
void meetChasers(State& state, Events& events);
// From the awaited one on, if the tick had stopped there.
void tickStalkers(State& state, Events& events, RouteCache& routes);

} // namespace gridchase
