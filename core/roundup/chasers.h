#pragma once

#include "core/grid/route_cache.h"
#include "core/model/event.h"
#include "core/model/state.h"
#include "core/rules/timed_rules.h"
#include "core/strategies/strategy.h"

namespace gridchase {

// See TimedRules for these three.
int roundupChaserSpeed(const State& state);
ChaserView roundupViewOf(const State& state, int index);
void stepRoundupChaser(State& state, Chaser& chaser, Decision decision, Events& events);

// True while it is blinded or resting.
bool isDazed(const State& state, int chaser);

// Whichever chaser shares the cat's cell catches it, or under catnip is bowled home.
void meetChasers(State& state, Events& events);

} // namespace gridchase
