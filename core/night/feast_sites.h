#pragma once

#include "core/model/state.h"

namespace gridchase {

// At night the rats remember where their kind were eaten.

constexpr int mostFeastSites = 12;

void rememberFeast(State& state, const Pen& pen);
bool isOnFeastSite(const State& state, Cell cell);
// All cells of the feast sites, but for the fewest that leave each hole a way to the cheese. They
// are in reading order.
QList<Cell> cellsToAvoid(const State& state);
// True if half of a pen on these cells, or more, would lie on feast sites.
bool isStale(const State& state, const QList<Cell>& pen);

} // namespace gridchase
