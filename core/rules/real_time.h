#pragma once

#include "core/grid/route_cache.h"
#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

constexpr int mostWaitingTaps = 2;

// The commands of the timed modes.
void applyInRealTime(State& state, const Command& command, Events& events, RouteCache& routes);

// Lets one tick pass: first for the cat and the rats, and then for the chasers.
void tickInRealTime(State& state, Events& events, RouteCache& routes);

// No chaser can follow onto a flap or a gangway, so these leave the cat no time to rest there.
std::optional<Direction> wayCarried(const Grid& grid, const Cat& cat);

// True if a tap now would be the cat's step in the next tick.
bool isFreeToStep(const State& state);

// Only a move key starts the clock, so these press one and let it go before it moves anything.
inline QList<Command> clockStarter(const State& state) {
    return {command::Hold{state.cat.facing}, command::Release{}};
}

// Lets one tick pass for the cat's legs. True if it has stepped.
bool moveCat(State& state);

} // namespace gridchase
