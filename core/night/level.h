#pragma once

#include "core/model/command.h"
#include "core/model/state.h"
#include "core/rules/timed_rules.h"

namespace gridchase {

// The first board of a run. Throws if the options allow none.
void setUpNight(State& state);
// See Mode::boardForRun.
State nightBoardFor(const State& before, const Options& options, std::optional<int> choice);

void applyAtNight(State& state, const Command& command, Events& events, RouteCache& routes);

// Roundup's, with the boss and the charms after the rats.
extern const TimedRules nightTimedRules;

} // namespace gridchase
