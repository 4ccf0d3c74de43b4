#pragma once

#include "core/event.h"
#include "core/state.h"
#include "core/strategies/strategy.h"

namespace gridchase {

constexpr int longestTrail = 48;

// What a chaser on this cell knows.
inline Chase chaseFrom(const State& state, Cell chaser) {
    return {state.grid, chaser, state.cat.cell, state.cat.facing};
}

bool chaserAt(const State& state, Cell cell);

// Adds the cell that it has just left, if any.
void extendTrail(Chaser& chaser);

void tickChasers(State& state, Events& events);

} // namespace gridchase
