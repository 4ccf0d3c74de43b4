#pragma once

#include "core/model/state.h"

namespace gridchase {

// Throws an Error that says why, after the map's name if it has one.
[[noreturn]] void refuseRaidOn(const Map& map, const QString& why);

// Lays out a map that has a cat, cheese, holes and waves. `pace` is the level whose speeds it is
// played at. Throws if the rats of some hole could not fetch cheese.
void beginRaid(State& state, const Map& map, int pace);

} // namespace gridchase
