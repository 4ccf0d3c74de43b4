#pragma once

#include "core/model/state.h"

namespace gridchase {

// No chaser can follow onto a flap or a gangway, so these leave the cat no time to rest there.
std::optional<Direction> wayCarried(const Grid& grid, const Cat& cat);

// Lets one tick pass for the cat's legs. True if it has stepped.
bool moveCat(State& state);

} // namespace gridchase
