#include "core/solver/solver.h"

#include "core/rules/fences.h"
#include "core/rules/turn.h"
#include "core/solver/position_set.h"
#include "core/strategies/strategy.h"

#include <queue>

namespace gridchase {
namespace {

// Waiting comes first, so that a solution waits rather than walks into a wall, and planks last.
QVarLengthArray<Move, 9> movesFrom(const State& level, const Position& position) {
    QVarLengthArray<Move, 9> moves{waitMove, Direction::Up, Direction::Down, Direction::Left,
                                   Direction::Right};
    for (const Direction way : directions)
        if (mayLay(level, position, position.cat + way))
            moves.append(Lay{position.cat + way});
    return moves;
}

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
    // Fish and planks cost memory more than time.
    constexpr int fishPerEffort = 4;
    const auto baggage =
        (state.fish.size() + fishPerEffort - 1) / fishPerEffort + (planksLeft(state) > 0 ? 1 : 0);
    return std::max(1,
                    static_cast<int>(state.chasers.size() + weighers * effortPerArea + baggage)) +
           (searches ? state.grid.size().area() / cellsPerEffort : 0);
}

// The order in which positions are tried decides what kind of win is found first.
class FewestMoves {
public:
    static constexpr Plan::Verdict finds = Plan::Verdict::Solved;

    void add(int /*number*/, const Position& /*position*/, int /*depth*/) {}
    // They are numbered in the order of finding, which is this one.
    int take() { return taken_++; }

private:
    int taken_ = 0;
};

// Goes for the nearest fish each time, and lays no plank until it must.
class FewestFishAndPlanks {
public:
    static constexpr Plan::Verdict finds = Plan::Verdict::Winnable;

    void add(int number, const Position& position, int depth) {
        queue_.emplace(position.fish.size(), position.planks.size(), depth, number);
    }
    int take() {
        const int number = std::get<3>(queue_.top());
        queue_.pop();
        return number;
    }

private:
    using Rank = std::tuple<int, int, int, int>;

    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> queue_;
};

// Spends `effort`, and tells `arrived` of each cell that the cat can step onto.
template <class Request, class Arrived>
Plan searchPositions(const State& level, int& effort, const Cancelled& cancelled,
                     RouteCache& routes, Arrived arrived) {
    const int cost = effortPerPosition(level);
    const bool facingMatters = anyChaser(level, &Strategy::readsFacing);
    PositionSet found;
    Request order;
    std::vector<Origin> origins;
    Position position = level.position();
    const auto keep = [&](Origin origin) {
        if (!facingMatters)
            position.facing = Direction::Up;
        if (!found.add(position))
            return;
        origins.push_back(origin);
        order.add(found.count() - 1, position, origin.depth);
    };

    keep({});
    for (int tried = 0; tried < found.count(); ++tried) {
        if (effort < cost || (cancelled && cancelled()))
            return {};
        effort -= cost;
        const int number = order.take();
        const int depth = origins[number].depth + 1;
        for (const Move move : movesFrom(level, found[number])) {
            position = found[number];
            const TurnEnd end = takeTurn(level, position, move, routes);
            if (end == TurnEnd::Won)
                return {Request::finds, movesTo(number, origins) << move};
            if (end != TurnEnd::RanIntoChaser)
                arrived(position.cat, depth);
            if (end == TurnEnd::Safe)
                keep({number, depth, move});
        }
    }
    return {Plan::Verdict::Unsolvable, {}};
}

template <class Request>
Plan searchForWin(const State& level, int effort, const Cancelled& cancelled) {
    RouteCache routes;
    return searchPositions<Request>(level, effort, cancelled, routes, [](Cell, int) {});
}

} // namespace

Plan solveChase(const State& state, const Cancelled& cancelled, int effort) {
    if (state.status == Status::Won)
        return {Plan::Verdict::Solved, {}};
    if (!state.hasGoal() || state.status == Status::Over)
        return {Plan::Verdict::Unsolvable, {}};
    // A long walk needs a position for each step, but few dead ends are worth trying.
    constexpr int mostWalkPositions = 200'000;
    if (state.fish.isEmpty())
        if (const auto direct = solveByDirectWalk(
                state, std::min(mostWalkPositions, effort / effortPerPosition(state)), cancelled))
            return *direct;
    Plan shortest = searchForWin<FewestMoves>(state, effort, cancelled);
    const bool hasOtherOrder = !state.fish.isEmpty() || planksLeft(state) > 0;
    if (shortest.verdict != Plan::Verdict::Unknown || !hasOtherOrder)
        return shortest;
    return searchForWin<FewestFishAndPlanks>(state, effort, cancelled);
}

Survey surveyExits(const State& state, int effort, RouteCache& routes) {
    Survey survey{std::vector<int>(state.grid.size().area()), effort};
    searchPositions<FewestMoves>(state, effort, {}, routes, [&](Cell cell, int moves) {
        if (int& par = survey.pars[state.grid.indexOf(cell)]; par == 0)
            par = moves;
    });
    survey.effortSpent -= effort;
    return survey;
}

} // namespace gridchase
