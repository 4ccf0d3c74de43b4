#pragma once

#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/state.h"
#include "core/strategies/strategy.h"

namespace gridchase {

constexpr int longestTrail = 48;

bool chaserAt(const State& state, Cell cell);

// Adds the cell that it has just left, if any.
void extendTrail(Chaser& chaser);

// A cat that stands on a fence is not behind it.
Grid withCatInTheOpen(const State& state);

// Takes that step if it has the energy for it by now.
bool stepIfAble(Chaser& chaser, const Decision& decision);
void sendHome(Chaser& chaser);
// From the awaited one on, if the tick had stopped there.
void tickChasers(State& state, Events& events, RouteCache& routes);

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

// For when the cat or a wall has changed: whoever waits to step diagonally is asked again.
void withdrawSteps(State& state);

} // namespace gridchase
