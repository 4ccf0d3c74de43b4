#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// Roundup's fences are low: the cat can hop over them. See TimedRules for these two.
QList<Cell> laneBehindCat(const State& state);
void buildLowFence(State& state, const QList<Cell>& wanted, Events& events);

void gnaw(State& state, Cell cell, Bite bite, Events& events);
// Takes down the planks whose time is up, and lets new ones trickle in.
void tickFences(State& state, Events& events);

Grid withoutLowFences(const State& state);

} // namespace gridchase
