#pragma once

#include "core/grid/route_cache.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// The reference is good until the list of rats changes.
Rat& addRat(State& state, Piece kind, Cell cell);

// True if it is in a pen and has given up.
bool cowers(const State& state, const Rat& rat);

// Lets one tick pass for the rats: to the cheese, and home with it.
void tickRoundupRats(State& state, Events& events, RouteCache& routes);

// The cells that a rat leaving this hole would run along to the cheese, as things stand and with
// the cat out of the way. It ends early at a fence that the rat would gnaw.
QList<Cell> routeFrom(const State& state, Cell hole, Piece kind, RouteCache& routes);

// The same for a rat that is on its way, there or back.
QList<Cell> routeOf(const State& state, Rat rat, RouteCache& routes);

// The wave that is about to set out, if any.
const Wave* comingWave(const State& state);
// True once the last wave has come, and none of its rats is left.
bool wavesAreOver(const State& state);

void tickWaves(State& state, Events& events);

} // namespace gridchase
