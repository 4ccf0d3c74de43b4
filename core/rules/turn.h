#pragma once

#include "core/command.h"
#include "core/state.h"

namespace gridchase {

// A move in a puzzle: a step, or none to let the turn pass.
using Move = std::optional<Direction>;

inline Command commandFor(Move move) {
    return move ? Command(command::Tap{*move}) : Command(command::Pass{});
}

enum class TurnEnd : std::uint8_t { Safe, Escaped, RanIntoChaser, Caught };

// Moves the cat and then each chaser, and touches nothing else. Play and the solver share it.
TurnEnd takeTurn(State& state, Move move);

} // namespace gridchase
