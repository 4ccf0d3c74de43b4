#include "tests/benchmarks/puzzle_study.h"

#include "core/grid/walk.h"
#include "core/modes/modes.h"
#include "core/rules/level.h"
#include "core/rules/turn.h"
#include "core/solver/position_set.h"
#include "core/solver/solver.h"
#include "core/strategies/strategy.h"

#include <cmath>
#include <ranges>
#include <unordered_map>

namespace gridchase::bench {
namespace {

constexpr std::size_t mostStudiedPositions = 100'000;

struct PositionHash {
    std::size_t operator()(const Position& position) const { return hashOf(position); }
};

// Every position that play can reach, nearest the start first.
class PositionGraph {
public:
    explicit PositionGraph(const State& start)
        : start_(start), facingMatters_(std::ranges::any_of(start.chasers, [](const Chaser& one) {
              return one.strategy->readsFacing;
          })) {
        numberOf(start.position(), 0);
        nodes_.front().ways = 1;
        for (int number = 0; number < std::ssize(nodes_) && isWhole(); ++number)
            expand(number);
        for (bool grew = true; grew;)
            grew = spreadWins();
    }

    bool isWhole() const { return nodes_.size() <= mostStudiedPositions; }

    Study studyAlong(const QList<Move>& solution) {
        Study study{solution, static_cast<int>(nodes_.size())};
        for (const Node& node : nodes_)
            if (node.depth + 1 == solution.size())
                study.shortestWins += node.ways * node.winningMoves;
        Position position = start_.position();
        for (const Move move : solution) {
            const Node& node = nodes_[numberOf(position, 0)];
            if (node.winningMoves == 0)
                study.choiceBits += std::log2(static_cast<double>(node.next.size()) / hopes(node));
            takeTurn(start_, position, move, routes_);
        }
        return study;
    }

private:
    struct Node {
        const Position* position = nullptr;
        int depth = 0;
        double ways = 0; // shortest ones that lead here
        int winningMoves = 0;
        bool canWin = false;
        QVarLengthArray<int, 2 * directions.size() + 1> next;
    };

    int numberOf(Position position, int depth) {
        if (!facingMatters_)
            position.facing = Direction::Up;
        const auto [entry, isNew] = numbers_.try_emplace(position, nodes_.size());
        if (isNew)
            nodes_.push_back({&entry->first, depth});
        return entry->second;
    }

    void expand(int number) {
        const Position& here = *nodes_[number].position;
        follow(number, waitMove);
        for (const Direction way : directions) {
            if (facingMatters_ || start_.grid.allowsWalk(here.cat, way, Mover::Cat))
                follow(number, way);
            if (mayLay(start_, here, here.cat + way))
                follow(number, Lay{here.cat + way});
        }
    }

    void follow(int from, Move move) {
        Position position = *nodes_[from].position;
        const TurnEnd end = takeTurn(start_, position, move, routes_);
        nodes_[from].winningMoves += end == TurnEnd::Won ? 1 : 0;
        if (end != TurnEnd::Safe)
            return;
        const int to = numberOf(position, nodes_[from].depth + 1);
        if (to == from || nodes_[from].next.contains(to))
            return;
        nodes_[from].next.append(to);
        if (nodes_[to].depth > nodes_[from].depth)
            nodes_[to].ways += nodes_[from].ways;
    }

    int hopes(const Node& node) const {
        return static_cast<int>(
            std::ranges::count_if(node.next, [&](int next) { return nodes_[next].canWin; }));
    }

    bool spreadWins() {
        bool grew = false;
        for (Node& node : std::views::reverse(nodes_))
            if (!node.canWin && (node.winningMoves > 0 || hopes(node) > 0))
                grew = node.canWin = true;
        return grew;
    }

    const State& start_;
    bool facingMatters_;
    RouteCache routes_;
    std::unordered_map<Position, int, PositionHash> numbers_;
    std::vector<Node> nodes_;
};

// The same puzzle with something taken away, or with something plainer in its place.
struct Variant {
    QString part;
    State state;
};

QList<Variant> plainerVariantsOf(const State& start) {
    QList<Variant> variants;
    const auto without = [&](const QString& part) -> State& {
        return variants.emplace_back(Variant{part, start}).state;
    };
    for (const Cell fish : start.fish)
        without("the fish at " + describe(fish)).fish.removeOne(fish);
    const Walk walk(start.grid, start.cat.cell);
    for (const Cell cell : walk.cells()) {
        if (!start.grid.isFloor(cell))
            without("the tile at " + describe(cell)).grid.set(cell, Tile::Floor);
        if (kindOf(start.grid.at(cell)).way)
            without("the arrow at " + describe(cell)).grid.set(cell, Tile::Flap);
    }
    const auto isCunning = [](const Chaser& chaser) {
        return chaser.strategy->searchesRoutes && chaser.strategy != &pathStrategy;
    };
    if (std::ranges::any_of(start.chasers, isCunning))
        for (Chaser& chaser : without("more cunning than path has").chasers)
            if (isCunning(chaser))
                chaser.strategy = &pathStrategy;
    return variants;
}

} // namespace

State startOf(const Map& puzzle) {
    return startLevel(onMap({.mode = &pursuitMode}, puzzle));
}

std::optional<Study> studyOf(const State& start, int effort) {
    const Plan plan = solveChase(start, {}, effort);
    if (plan.verdict != Plan::Verdict::Solved)
        return std::nullopt;
    PositionGraph graph(start);
    return graph.isWhole() ? std::optional(graph.studyAlong(plan.moves)) : std::nullopt;
}

QStringList sparePartsOf(const State& start, int par, int effort) {
    const auto parOf = [&](const State& state) {
        return solveChase(state, {}, effort).moves.size();
    };
    const auto sparesPlank = [&](State state) {
        return state.options.planks-- > 0 &&
               solveChase(state, {}, effort).verdict != Plan::Verdict::Unsolvable;
    };
    QStringList parts;
    if (sparesPlank(start))
        parts << "a plank";
    for (int index = 0; index < start.chasers.size(); ++index) {
        State fewer = start;
        fewer.chasers.removeAt(index);
        const auto moves = parOf(fewer); // 0 if it cannot be won
        if ((moves == 0 || moves >= par) && !sparesPlank(fewer))
            parts << QString("chaser %1").arg(index + 1);
    }
    for (const Variant& variant : plainerVariantsOf(start))
        if (parOf(variant.state) == par && !sparesPlank(variant.state))
            parts << variant.part;
    return parts;
}

} // namespace gridchase::bench
