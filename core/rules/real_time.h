#pragma once

#include "core/command.h"
#include "core/event.h"
#include "core/state.h"

namespace gridchase {

constexpr int mostWaitingTaps = 2;

// The commands of the timed modes.
void applyInRealTime(State& state, const Command& command, Events& events);

// Lets one tick pass: the cat moves, then the rats, then the chasers.
void tick(State& state, Events& events);

} // namespace gridchase
