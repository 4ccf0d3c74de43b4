#pragma once

#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// Roundup's fences are low: the cat can hop over them. See TimedRules for these two.
QList<Cell> laneBehindCat(const State& state);
void buildLowFence(State& state, const QList<Cell>& wanted, Events& events);

// It costs no planks. False if none of the cells has room.
bool buildFreeFence(State& state, const QList<Cell>& wanted, Events& events);

// The fence from wall to wall through this cell, if it lies in a corridor or a doorway.
std::optional<command::Line> fenceAcross(const Grid& grid, Cell cell);

void gnaw(State& state, Cell cell, Bite bite, Events& events);
// Takes down the planks whose time is up, and lets new ones trickle in.
void tickFences(State& state, Events& events);

Grid withoutLowFences(const State& state);
// With wall in their place.
Grid withoutCells(Grid grid, const QList<Cell>& cells);

} // namespace gridchase
