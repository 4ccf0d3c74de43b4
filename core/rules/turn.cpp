#include "core/rules/turn.h"

#include "core/strategies/strategy.h"

namespace gridchase {

TurnEnd takeTurn(const State& level, Position& position, Move move, RouteCache& routes) {
    const auto isCaught = [&] {
        return std::ranges::count(position.chasers, position.cat, &ChaserPosition::cell) > 0;
    };
    position.facing = move.value_or(position.facing);
    if (move && level.grid.allowsWalk(position.cat, *move, Mover::Cat))
        position.cat = position.cat + *move;
    if (isCaught())
        return TurnEnd::RanIntoChaser;
    if (position.cat == level.exit)
        return TurnEnd::Escaped;

    for (int index = 0; index < position.chasers.size(); ++index) {
        const Decision decision =
            level.chasers[index].strategy->decide({level.grid, position, index, routes});
        position.chasers[index] = {decision.step, decision.memory};
    }
    return isCaught() ? TurnEnd::Caught : TurnEnd::Safe;
}

} // namespace gridchase
