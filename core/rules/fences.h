#pragma once

#include "core/model/event.h"
#include "core/model/mode.h"
#include "core/model/state.h"

namespace gridchase {

constexpr int plankSupply = 20;
constexpr int fenceTicks = 8 * ticksPerSecond;

constexpr Tile fenceTileOf(const Mode& mode) {
    return mode.hasRaids ? Tile::LowFence : Tile::Fence;
}

// Whether or not any are left.
inline bool hasPlanks(const State& state) {
    return state.mode().hasFences || (state.mode().isChasePuzzle() && state.options.planks > 0);
}

inline int planksLeft(const State& state) {
    if (state.mode().hasRaids)
        return state.roundup.planks;
    const int supply = state.mode().isChasePuzzle() ? state.options.planks : plankSupply;
    return std::max(0, supply - static_cast<int>(state.fences.size()));
}

// Exactly the cells that buildFence would fill now.
QList<Cell> fenceCells(const State& state, Cell from, Cell to);

// These throw if nothing can be built.
void buildFence(State& state, Cell from, Cell to, Events& events);
void dropFenceBehindCat(State& state, Events& events);

// Takes down the planks whose time is up by this tick.
void crumbleFences(State& state, int tick, Events& events);

// True if a rat is shut in a small space by walls, the cat and at least one fence.
bool isPenned(const State& state, Cell rat, Cell cat);

} // namespace gridchase
