#include "core/solving/solver.h"

#include "core/rules/turn.h"
#include "core/solving/direct_walk.h"
#include "core/solving/position_set.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

// Waiting comes first, so that a solution waits rather than walks into a wall.
constexpr std::array<Move, 5> allMoves{std::nullopt, Direction::Up, Direction::Down,
                                       Direction::Left, Direction::Right};

bool anyChaser(const State& state, bool Strategy::*trait) {
    return std::ranges::any_of(state.chasers,
                               [&](const Chaser& chaser) { return chaser.strategy->*trait; });
}

// How the search came to a position.
struct Origin {
    int parent = 0;
    int depth = 0;
    Move move;
};

QList<Move> movesTo(int number, const std::vector<Origin>& origins) {
    QList<Move> moves;
    for (; number != 0; number = origins[number].parent)
        moves.prepend(origins[number].move);
    return moves;
}

int effortPerPosition(const State& state) {
    constexpr int cellsPerEffort = 16;
    const bool searches = anyChaser(state, &Strategy::searchesRoutes);
    // One that weighs an area searches it for each step that it could take.
    constexpr int effortPerArea = 60;
    const auto weighers = std::ranges::count_if(
        state.chasers, [](const Chaser& chaser) { return chaser.strategy->area != nullptr; });
    return std::max(1, static_cast<int>(state.chasers.size() + weighers * effortPerArea)) +
           (searches ? state.grid.size().area() / cellsPerEffort : 0);
}

// Spends `effort`, and tells `arrived` of each cell that the cat can step onto, fewest moves first.
template <class Arrived>
Plan searchPositions(const State& level, int& effort, const Cancelled& cancelled,
                     RouteCache& routes, Arrived arrived) {
    const int cost = effortPerPosition(level);
    const bool facingMatters = anyChaser(level, &Strategy::readsFacing);
    PositionSet found; // in the order of finding, so also the search's queue
    std::vector<Origin> origins;
    Position position = level.position();
    const auto keep = [&](Origin origin) {
        if (!facingMatters)
            position.facing = Direction::Up;
        if (found.add(position))
            origins.push_back(origin);
    };

    keep({});
    for (int number = 0; number < found.count(); ++number) {
        if (effort < cost || (cancelled && cancelled()))
            return {};
        effort -= cost;
        const int depth = origins[number].depth + 1;
        for (const Move move : allMoves) {
            position = found[number];
            const TurnEnd end = takeTurn(level, position, move, routes);
            if (end == TurnEnd::Escaped)
                return {Plan::Verdict::Solved, movesTo(number, origins) << move};
            if (end != TurnEnd::RanIntoChaser)
                arrived(position.cat, depth);
            if (end == TurnEnd::Safe)
                keep({number, depth, move});
        }
    }
    return {Plan::Verdict::Unsolvable, {}};
}

} // namespace

Plan solveChase(const State& state, const Cancelled& cancelled, int effort) {
    if (!state.exit || state.status == Status::Over)
        return {Plan::Verdict::Unsolvable, {}};
    if (state.status == Status::Won)
        return {Plan::Verdict::Solved, {}};
    // A long walk needs a position for each step, but few dead ends are worth trying.
    constexpr int mostWalkPositions = 200'000;
    if (const auto direct = solveByDirectWalk(
            state, std::min(mostWalkPositions, effort / effortPerPosition(state)), cancelled))
        return *direct;
    RouteCache routes;
    return searchPositions(state, effort, cancelled, routes, [](Cell, int) {});
}

Survey surveyExits(const State& state, int effort, RouteCache& routes) {
    Survey survey{std::vector<int>(state.grid.size().area()), effort};
    searchPositions(state, effort, {}, routes, [&](Cell cell, int moves) {
        if (int& par = survey.pars[state.grid.indexOf(cell)]; par == 0)
            par = moves;
    });
    survey.effortSpent -= effort;
    return survey;
}

} // namespace gridchase
