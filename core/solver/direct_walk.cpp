#include "core/solver/solver.h"

#include "core/grid/walk.h"
#include "core/rules/turn.h"
#include "core/solver/position_set.h"

namespace gridchase {
namespace {

// A chaser covers at most a cell a turn on each axis. One that could not even get to the exit in
// the turns that are left cannot meet the cat on its way there either.
bool isOutOfReach(const Position& position, Cell exit, int turnsLeft) {
    return std::ranges::all_of(position.chasers, [&](const ChaserPosition& chaser) {
        return axisDistance(chaser.cell, exit) > turnsLeft;
    });
}

bool leadsNearer(const Walk& fromExit, Cell cell, Direction way) {
    return fromExit.stepsTo(cell + way) == fromExit.stepsTo(cell).value() - 1;
}

QList<Move> walkBack(const Walk& fromExit, Cell cell) {
    QList<Move> moves;
    for (const Direction way : fromExit.routeTo(cell))
        moves.prepend(opposite(way));
    return moves;
}

} // namespace

// Depth first, with the directions in the solver's order, so that both find the same win.
std::optional<Plan> solveByDirectWalk(const State& level, int mostPositions,
                                      const Cancelled& cancelled) {
    // The walk below goes backward, which gangways do not allow.
    if (std::ranges::any_of(tilesAgainst, [&](Tile tile) { return level.grid.has(tile); }))
        return std::nullopt;
    const Cell exit = level.exit.value();
    const Walk fromExit(level.grid, exit);
    if (!fromExit.stepsTo(level.cat.cell))
        return Plan{Plan::Verdict::Unsolvable, {}};
    if (level.cat.cell == exit)
        return std::nullopt;

    struct Fork {
        Position position;
        std::size_t waysTried = 0;
    };
    std::vector<Fork> forks{{level.position()}};
    const auto movesSoFar = [&] {
        QList<Move> moves;
        for (const Fork& fork : forks)
            if (fork.waysTried > 0)
                moves.append(directions[fork.waysTried - 1]);
        return moves;
    };
    PositionSet seen;
    RouteCache routes;
    while (!forks.empty() && seen.count() <= mostPositions) {
        Position position = forks.back().position;
        if (isOutOfReach(position, exit, fromExit.stepsTo(position.cat).value()))
            return Plan{Plan::Verdict::Solved, movesSoFar() + walkBack(fromExit, position.cat)};
        if (forks.back().waysTried == directions.size()) {
            forks.pop_back();
            continue;
        }
        const Direction way = directions[forks.back().waysTried++];
        if (!leadsNearer(fromExit, position.cat, way))
            continue;
        if (cancelled && cancelled())
            return Plan{};
        const TurnEnd end = takeTurn(level, position, way, routes);
        if (end == TurnEnd::Won)
            return Plan{Plan::Verdict::Solved, movesSoFar()};
        if (end == TurnEnd::Safe && seen.add(position))
            forks.push_back({position});
    }
    return std::nullopt;
}

} // namespace gridchase
