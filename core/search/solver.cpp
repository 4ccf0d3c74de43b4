#include "core/search/solver.h"

#include "core/strategies/strategy.h"

#include <QHashFunctions>

#include <span>
#include <unordered_set>

namespace gridchase {
namespace {

// Waiting comes first, so that a solution waits rather than walks into a wall.
constexpr std::array<Move, 5> allMoves{std::nullopt, Direction::Up, Direction::Down,
                                       Direction::Left, Direction::Right};

bool anyChaser(const State& state, bool Strategy::*trait) {
    return std::ranges::any_of(state.chasers,
                               [&](const Chaser& chaser) { return chaser.strategy->*trait; });
}

// The positions found so far, numbered in the order of finding, which is also the search's queue.
// A position is where the cat and the chasers stand, and which way the cat faces if that matters.
class Positions {
public:
    struct Origin {
        int parent = 0;
        int depth = 0;
        Move move;
    };

    explicit Positions(const State& start)
        : length_(start.chasers.size() + 2),
          facingMatters_(anyChaser(start, &Strategy::readsFacing)),
          known_(0, ByContent{this}, ByContent{this}) {
        add(start, {});
    }
    Q_DISABLE_COPY_MOVE(Positions)
    ~Positions() = default;

    int count() const { return static_cast<int>(origins_.size()); }
    int depthOf(int position) const { return origins_[position].depth; }

    void add(const State& state, Origin origin) {
        cells_.push_back(state.cat.cell);
        cells_.push_back({facingMatters_ ? static_cast<int>(state.cat.facing) : 0, 0});
        for (const Chaser& chaser : state.chasers)
            cells_.push_back(chaser.cell);
        if (known_.insert(count()).second)
            origins_.push_back(origin);
        else
            cells_.resize(cells_.size() - length_);
    }

    void restore(int position, State& state) const {
        auto cell = cellsOf(position).begin();
        state.cat.cell = *cell++;
        state.cat.facing = static_cast<Direction>((cell++)->x);
        for (Chaser& chaser : state.chasers)
            chaser.cell = *cell++;
    }

    QList<Move> movesTo(int position) const {
        QList<Move> moves;
        for (; position != 0; position = origins_[position].parent)
            moves.prepend(origins_[position].move);
        return moves;
    }

private:
    // Hashes and compares position numbers by the cells that they stand for.
    struct ByContent {
        const Positions* owner;

        std::size_t operator()(int position) const {
            const std::span<const Cell> cells = owner->cellsOf(position);
            return qHashBits(cells.data(), cells.size_bytes());
        }
        bool operator()(int a, int b) const {
            return std::ranges::equal(owner->cellsOf(a), owner->cellsOf(b));
        }
    };

    std::span<const Cell> cellsOf(int position) const {
        return {&cells_[position * length_], length_};
    }

    std::size_t length_;
    bool facingMatters_;
    std::vector<Cell> cells_;
    std::vector<Origin> origins_;
    std::unordered_set<int, ByContent, ByContent> known_;
};

int effortPerPosition(const State& state) {
    constexpr int cellsPerEffort = 16;
    const bool searches = anyChaser(state, &Strategy::searchesRoutes);
    return std::max(1, static_cast<int>(state.chasers.size())) +
           (searches ? state.grid.size().area() / cellsPerEffort : 0);
}

// Spends `effort`, and tells `arrived` of each cell that the cat can step onto, fewest moves first.
template <class Arrived>
Plan searchPositions(State state, int& effort, const Cancelled& cancelled, Arrived arrived) {
    const int cost = effortPerPosition(state);
    Positions positions(state);
    for (int position = 0; position < positions.count(); ++position) {
        if (effort < cost || (cancelled && cancelled()))
            return {};
        effort -= cost;
        const int depth = positions.depthOf(position) + 1;
        for (const Move move : allMoves) {
            positions.restore(position, state);
            const TurnEnd end = takeTurn(state, move);
            if (end == TurnEnd::Escaped)
                return {Plan::Verdict::Solved, positions.movesTo(position) << move};
            if (end != TurnEnd::RanIntoChaser)
                arrived(state.cat.cell, depth);
            if (end == TurnEnd::Safe)
                positions.add(state, {position, depth, move});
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
    return searchPositions(state, effort, cancelled, [](Cell, int) {});
}

Survey surveyExits(const State& state, int effort) {
    Survey survey{std::vector<int>(state.grid.size().area()), effort};
    searchPositions(state, effort, {}, [&](Cell cell, int moves) {
        if (int& par = survey.pars[state.grid.indexOf(cell)]; par == 0)
            par = moves;
    });
    survey.effortSpent -= effort;
    return survey;
}

} // namespace gridchase
