#pragma once

#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/mode.h"
#include "core/model/state.h"
#include "core/rules/timed_rules.h"

namespace gridchase {

constexpr int plankSupply = 20;
constexpr int fenceTicks = 8 * ticksPerSecond;

inline Tile fenceTileOf(const Mode& mode) {
    return timedRulesOf(mode).fence;
}

// Whether or not any are left.
inline bool hasPlanks(const State& state) {
    return state.mode().hasFences || (state.mode().isChasePuzzle() && state.options.planks > 0);
}

inline int planksLeft(const State& state) {
    return timedRulesOf(state.mode()).planksLeft(state);
}

inline QList<Cell> cellsOf(command::Line fence) {
    return QList{fence.from} + line(fence.from, fence.to);
}

// The first of these cells that have room, as far as the planks go. Throws if there is none.
QList<Cell> affordableCells(const State& state, const QList<Cell>& wanted,
                            const std::function<bool(Cell)>& hasRoom);
void raisePlanks(State& state, const QList<Cell>& cells, int lifeTicks, Events& events);

// The fences of Hunt, which stop every piece. See TimedRules.
int highPlanksLeft(const State& state);
QList<Cell> threeCellsBehindCat(const State& state);
void buildHighFence(State& state, const QList<Cell>& wanted, Events& events);

// Takes down the planks whose time is up by this tick.
void crumbleFences(State& state, int tick, Events& events);

// True if a rat is shut in a small space by walls, the cat and at least one fence.
bool isPenned(const State& state, Cell rat, Cell cat);

} // namespace gridchase
