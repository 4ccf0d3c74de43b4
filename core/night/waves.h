#pragma once

#include "core/grid/route_cache.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// How Night Watch's rats are cleverer than Roundup's.

// Sends the waiting rats, and the next wave, away from a plugged hole. The next wave also takes
// the hole whose route crosses the feast sites least.
void divertWaves(State& state, Events& events);
// Rats that are shut in with a plate eat a wedge from it.
void eatFromPlate(State& state, const Pen& pen, Events& events);

// What calling the next wave would pay now. None if it cannot be called.
std::optional<int> callBonus(const State& state);
// It follows the last wave, from the same hole. Throws an Error if it cannot be called.
void callWave(State& state, Events& events);

// The way ahead of each line of loose rats.
QList<QList<Cell>> routesUnderWay(const State& state, RouteCache& routes);

} // namespace gridchase
