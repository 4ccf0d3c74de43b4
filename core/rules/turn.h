#pragma once

#include "core/grid/route_cache.h"
#include "core/model/command.h"
#include "core/model/state.h"

namespace gridchase {

enum class TurnEnd : std::uint8_t { Safe, Escaped, RanIntoChaser, Caught };

// Moves the cat and then each chaser. Play and the solver share it. `level` gives what no turn
// changes (tiles, exit, strategies); where its own pieces stand makes no difference.
TurnEnd takeTurn(const State& level, Position& position, Move move, RouteCache& routes);

} // namespace gridchase
