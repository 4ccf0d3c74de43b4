#pragma once

#include "core/model/command.h"
#include "core/model/state.h"

namespace gridchase::bench {

// The lines that the bots draw when they are not penning a wave.

// The sides of a square, without those that lie wholly in walls or are built already.
QList<command::Line> boxAround(const Grid& grid, Cell centre, int reach);

// These are for Night Watch. `seen` is the game as the bot has last seen it.

// Across the lane of a Ram that aims, or through where the end of the Conga will be in so many
// ticks.
QList<command::Line> linesAgainstBoss(const State& seen, int ticksAhead);
// The cells that the Ram is about to charge through.
QList<Cell> dangerousLane(const State& seen);

// Round the hole that the next rats are to come from.
QList<command::Line> linesToPlugHole(const State& seen);
// Three sides as the rats come near, and the fourth once they are in.
QList<command::Line> linesToBoxCheese(const State& seen);
// Round the thief of the last wedge.
QList<command::Line> linesToHoldHostage(const State& seen);
bool hasHostage(const State& seen);

} // namespace gridchase::bench
