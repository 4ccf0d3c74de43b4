#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

constexpr int mostPenCells = 40;
// Shutting a pen makes its fences last at least this long.
constexpr int penTicks = 6 * ticksPerSecond;

// A rat cowers only so long, and then gnaws. Otherwise one pen could be kept for a whole level.
inline bool isDesperate(const State& state, const Rat& rat) {
    constexpr int nerveTicks = 10 * ticksPerSecond;
    return rat.cowered * stepEnergy >= nerveTicks * state.speeds.rat;
}

// Null outside every pen.
const Pen* penAt(const RoundupState& roundup, Cell cell);
int ratsIn(const State& state, const Pen& pen);
// What eating these many rats in one pen pays, streak and bell aside.
constexpr std::int64_t pointsForPen(std::int64_t rats) {
    return 100 * rats * rats;
}

// Lets the fences of an emptied pen fall, out of the next wave's way.
void retirePen(State& state, const Pen& pen);
// To be called whenever fences have gone up or come down.
void findPens(State& state, Events& events);

} // namespace gridchase
