#pragma once

#include "core/model/state.h"

namespace gridchase {

// Lets one tick pass for the cat's legs. True if it has stepped.
bool moveCat(State& state);

} // namespace gridchase
