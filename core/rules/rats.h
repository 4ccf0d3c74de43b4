#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

constexpr int alarmRange = 3; // cells from the cat, on both axes
constexpr int streakTicks = 3 * ticksPerSecond;
constexpr int longestStreak = 5;

inline bool isAlarmed(const State& state, const Rat& rat) {
    return kindOf(rat.kind).isWary && axisDistance(rat.cell, state.cat.cell) <= alarmRange;
}

// Eats the rats in the cell that the cat has just stepped into.
void eatRatsUnderCat(State& state, Events& events);

void tickRats(State& state, Events& events);

// The cat's and the rats' speeds, which depend on the level alone.
Speeds ratChaseSpeeds(int level);

// The usual board for this many rats.
Size boardForRats(int rats);

} // namespace gridchase
