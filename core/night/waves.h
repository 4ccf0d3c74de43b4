#pragma once

#include "core/grid/route_cache.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// How Night Watch's rats are cleverer than Roundup's.

constexpr int mostFeastSites = 8;

// In reading order.
QList<Cell> cellsOfSites(const QList<QList<Cell>>& sites);
// The rats avoid this pen's floor from now on, and as many earlier sites as leave them a way in.
void rememberFeast(State& state, const Pen& pen);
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
