#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// The wave that is about to set out, if any.
const Wave* comingWave(const State& state);
// True once the last wave has come, and none of its rats is left.
bool wavesAreOver(const State& state);

void tickWaves(State& state, Events& events);

} // namespace gridchase
