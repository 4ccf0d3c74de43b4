#pragma once

#include "core/model/state.h"
#include "core/rules/timed_rules.h"

namespace gridchase {

// Throws an Error that says why, after the map's name if it has one.
[[noreturn]] void refuseRoundupOn(const Map& map, const QString& why);

// Gives a state that has its rats and chasers the map's world, holes, cheese, catnip and bell.
void addRoundupPiecesOf(const Map& map, State& state);

// Lays out a map that has a cat, cheese, holes and waves. Throws if the rats of some hole could
// not fetch cheese.
void layOutRoundup(State& state, const Map& map, const RoundupRules& rules);

// A tick of Roundup goes: fences and waves, the cat, the rats, and then the chasers.
extern const TimedRules roundupTimedRules;

} // namespace gridchase
