#pragma once

#include "core/session/game.h"

namespace gridchase {

// What follows a level that has ended: an input for the same game, another of our maps, or a new
// game of a mode.
using Sequel = std::variant<Input, const Map*, const Mode*>;

Sequel sequelTo(const State& ended);

} // namespace gridchase
