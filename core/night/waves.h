#pragma once

#include "core/grid/route_cache.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// How Night Watch's rats are cleverer than Roundup's.

constexpr int mostFeastSites = 12;

// The cells of the latest feast site, and of as many earlier ones as leave the rats a way in. They
// are in reading order.
QList<Cell> cellsToAvoid(const State& state);
void rememberFeast(State& state, const Pen& pen);
// A rat that has to cross a feast site does so at a run, which draws its line out.
void hurryAcrossFeastSites(State& state);
// Sends the waiting rats, and the next wave, away from a hole that is plugged or leads only through
// a feast site.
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
