#pragma once

#include "core/model/state.h"

namespace gridchase {

// Lays out a map that has a cat, cheese, holes and waves. `pace` is the level whose speeds it is
// played at. Throws if the rats of some hole could not fetch cheese.
void beginRaid(State& state, const Map& map, int pace);

} // namespace gridchase
