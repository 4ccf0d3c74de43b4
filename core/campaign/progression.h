#pragma once

#include "core/session/game.h"

namespace gridchase {

// What follows a level that has ended: an input for the same game, another of our maps, or a new
// game of a mode.
using Sequel = std::variant<Input, const Map*, const Mode*>;

Sequel sequelTo(const State& ended);

// The strategies that this drawn level is the first to have.
Pack newcomersIn(const Options& options);
// True if the last of a mode's drawn levels has just been won.
bool isFinale(const State& state);

} // namespace gridchase
