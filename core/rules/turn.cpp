#include "core/rules/turn.h"

#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

bool hasChaserOn(const Position& position, Cell cell) {
    return std::ranges::count(position.chasers, cell, &ChaserPosition::cell) > 0;
}

bool holds(const QList<Cell>& cells, Cell cell) {
    return std::ranges::binary_search(cells, cell, std::less{});
}

void layPlank(Position& position, Cell cell) {
    for (const Direction way : directions)
        if (position.cat + way == cell)
            position.facing = way;
    position.planks.append(cell);
    std::ranges::sort(position.planks, std::less{});
}

// True if that wins.
bool eatAndLeave(const State& level, Position& position) {
    const bool eats = holds(position.fish, position.cat);
    if (eats)
        position.fish.removeOne(position.cat);
    return position.fish.isEmpty() && (level.exit ? position.cat == level.exit : eats);
}

TurnEnd playOut(const State& level, const Grid& grid, Position& position, Move move,
                RouteCache& routes) {
    if (const Direction* way = std::get_if<Direction>(&move)) {
        position.facing = *way;
        if (grid.allowsWalk(position.cat, *way, Mover::Cat))
            position.cat = position.cat + *way;
    }
    if (hasChaserOn(position, position.cat))
        return TurnEnd::RanIntoChaser;
    if (eatAndLeave(level, position))
        return TurnEnd::Won;
    return moveChasers(level, grid, position, 0, routes);
}

} // namespace

bool mayLay(const State& level, const Position& position, Cell cell) {
    return position.planks.size() < level.options.planks &&
           squaredDistance(cell, position.cat) == 1 && level.grid.isFloor(cell) &&
           cell != level.exit && !holds(position.planks, cell) && !holds(position.fish, cell) &&
           !hasChaserOn(position, cell);
}

TurnEnd moveChasers(const State& level, const Grid& grid, Position& position, int first,
                    RouteCache& routes) {
    for (int index = first; index < position.chasers.size(); ++index) {
        const Strategy* strategy = level.chasers[index].strategy;
        if (strategy == &remoteStrategy)
            return TurnEnd::AwaitsChaser;
        const Decision decision = strategy->decide({grid, position, index, routes});
        position.chasers[index] = {decision.step, decision.memory};
    }
    return hasChaserOn(position, position.cat) ? TurnEnd::Caught : TurnEnd::Safe;
}

TurnEnd takeTurn(const State& level, Position& position, Move move, RouteCache& routes) {
    if (const Lay* lay = std::get_if<Lay>(&move))
        layPlank(position, lay->cell);
    if (position.planks.size() == level.fences.size())
        return playOut(level, level.grid, position, move, routes);
    Grid fenced = level.grid;
    for (const Cell cell : std::as_const(position.planks))
        fenced.set(cell, Tile::Fence);
    return playOut(level, fenced, position, move, routes);
}

} // namespace gridchase
