#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

constexpr int hurdleTicks = 9 * ticksPerSecond;
constexpr int startingPlanks = 16;
constexpr int mostPlanks = 24;
// One comes back each second, up to this many.
constexpr int trickledPlanks = 10;

// These throw if nothing can be built. The second reaches from wall to wall behind the cat.
void buildHurdles(State& state, Cell from, Cell to, Events& events);
void dropHurdlesBehindCat(State& state, Events& events);

// What one bite does to a plank, in ticks.
struct Bite {
    int fallsWithin = 0;
    int hastens = 0;
};
void gnaw(State& state, Cell cell, Bite bite, Events& events);
// Takes down the planks whose time is up, and lets new ones trickle in.
void tickHurdles(State& state, Events& events);

// The board without its fences.
Grid groundOf(const State& state);

} // namespace gridchase
