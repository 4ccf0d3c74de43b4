#pragma once

#include "core/model/command.h"
#include "core/model/state.h"

namespace gridchase {

// Chasers that a program decides for. When one must decide, `State::awaited` names it, and the
// tick or turn stops there until a ChaserStep comes.

bool isRemote(const Chaser& chaser);
bool hasRemoteChaser(const State& state);

// For where there is no program.
void requireNoRemoteChaser(const State& state);
// Throws while a chaser is awaited.
void requireNoneAwaited(const State& state);
// Where that step leads. Throws unless the chaser is awaited, and may take it on this grid.
Cell requireLegal(const State& state, const Grid& grid, command::ChaserStep step);
// In a timed mode: checks the step likewise, and keeps it for the tick to go on with.
void sendChaser(State& state, const Grid& grid, command::ChaserStep step);

// For when the cat or a wall has changed: whoever waits to step diagonally is asked again.
void withdrawSteps(State& state);

} // namespace gridchase
