#pragma once

#include "core/grid/route_cache.h"
#include "core/model/command.h"
#include "core/model/state.h"

namespace gridchase {

enum class TurnEnd : std::uint8_t { Safe, Won, RanIntoChaser, Caught, AwaitsChaser };

// Play and the solver share these. `level` is this position or an earlier one, and gives what no
// turn changes: tiles, exit, strategies, and the supply of planks.

// True for free floor beside the cat, while it has a plank.
bool mayLay(const State& level, const Position& position, Cell cell);

// Moves the cat and then each chaser, up to the first remote one. A plank must be one that may be
// laid.
TurnEnd takeTurn(const State& level, Position& position, Move move, RouteCache& routes);
// The rest of a turn on this grid: the chasers from `first` on, up to the next remote one.
TurnEnd moveChasers(const State& level, const Grid& grid, Position& position, int first,
                    RouteCache& routes);

} // namespace gridchase
