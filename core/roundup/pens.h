#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// True once it has cowered for as long as it can.
inline bool isDesperate(const State& state, const Rat& rat) {
    const RoundupState& roundup = *state.roundup;
    return roundup.rats[rat.id].cowered * stepEnergy >= roundup.rules.cowerTicks * state.speeds.rat;
}

// False for a King who needs a smaller one. He neither cowers nor can be eaten there.
inline bool canHold(const State& state, const Pen& pen, const Rat& rat) {
    const std::optional<int> most = state.roundup->rules.mostKingPenCells;
    return !most || !kindOf(rat.kind).isRoyal || pen.cells.size() <= *most;
}

// All that a rat could reach from this cell, unless that is more than `mostCells` or has a hole in
// it.
std::optional<Pen> closedAreaAround(const State& state, Cell start, int mostCells);

// Null outside every pen.
const Pen* penAt(const RoundupState& roundup, Cell cell);
int ratsIn(const State& state, const Pen& pen);

// What this many more rats would pay in it, without the streak and the bell.
std::int64_t pointsForMore(const State& state, const Pen& pen, int rats);

// Makes them last at least as long as those of a pen that has just shut.
void renewFencesOf(State& state, const Pen& pen);
// Lets the fences of an emptied pen fall, out of the next wave's way.
void retirePen(State& state, const Pen& pen);
// To be called whenever fences have gone up or come down.
void findPens(State& state, Events& events);

} // namespace gridchase
