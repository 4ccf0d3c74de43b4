#include "core/generators/generators.h"

#include "core/base/error.h"
#include "core/grid/walk.h"
#include "core/rules/chasers.h"
#include "core/rules/placement.h"
#include "core/solver/solver.h"
#include "core/strategies/strategy.h"

// Chasers ignore the exit, so one search of a random board without one gives the par that every
// cell would have. The exit then goes on the most interesting cell of the best board tried.

namespace gridchase {
namespace {

constexpr int shortestGap = 3;      // from the cat to a chaser or the exit
constexpr int effortPerBoard = 150; // laying a board out is work too
constexpr int greatestEffort = 3'000'000;

struct Budget {
    int perSurvey = 0;
    int perPuzzle = 0; // exceeded only while no puzzle has been found
};

bool findsRoutes(const StrategyList& kinds) {
    return std::ranges::any_of(kinds, &Strategy::searchesRoutes);
}

// The solver charges chasers that find routes more for each position, so they get more to spend.
Budget budgetFor(const StrategyList& kinds) {
    constexpr Budget usual{5'000, 100'000};
    constexpr Budget withRoutes{15'000, 160'000};
    return findsRoutes(kinds) ? withRoutes : usual;
}

int wantedPar(int level) {
    constexpr int longestPar = 50;
    return std::min({8 + 2 * level, 18 + level, longestPar});
}

// Closer walls make longer ways round, and leave fewer positions to search.
int wallPercent(int level) {
    constexpr int densest = 40;
    return std::min(densest, 24 + level);
}

std::optional<State> layOut(State state, Size size, const StrategyList& kinds, Random& random) {
    Grid grid = Grid::room(size);
    for (int y = 1; y < size.height - 1; ++y)
        for (int x = 1; x < size.width - 1; ++x)
            if (random.below(100) < wallPercent(state.options.level))
                grid.set({x, y}, Tile::Wall);

    std::vector<Cell> floor = largestArea(grid);
    if (std::ssize(floor) * 3 < size.area())
        return std::nullopt;
    state.grid = withoutPockets(grid);
    state.cat.home = random.pick(floor);
    state.cat.standAt(state.cat.home);
    std::erase_if(floor,
                  [&](Cell cell) { return axisDistance(cell, state.cat.cell) < shortestGap; });
    if (std::ssize(floor) < kinds.size())
        return std::nullopt;
    QList<Cell> lairs;
    while (lairs.size() < kinds.size()) {
        lairs.append(random.pick(floor));
        std::erase(floor, lairs.last());
    }
    setChasers(state, lairs, kinds);
    return state;
}

// A good puzzle is near the level's length, forces a real detour, and needs all its chasers.
int interestOf(int level, int par, int walk, int idleChasers) {
    const int wantedDetour = wantedPar(level) / 2;
    return 2 * std::min(par - walk, wantedDetour) + std::min(walk, 6) -
           3 * std::abs(par - wantedPar(level)) - 8 * idleChasers;
}

// Adds the best exit and its par. Gives the puzzle's interest, if that is more than `toBeat`.
std::optional<int> addExit(State& board, const StrategyList& kinds, int toBeat, int& effortSpent,
                           RouteCache& routes) {
    const auto survey = [&](const State& state) {
        Survey result = surveyExits(state, budgetFor(kinds).perSurvey, routes);
        effortSpent += result.effortSpent;
        return std::move(result.pars);
    };
    const Walk walk(board.grid, board.cat.cell);
    const std::vector<int> pars = survey(board);
    std::vector<int> idleChasers(pars.size()); // by exit: those that make no difference to par
    const auto interest = [&](Cell exit) {
        const int index = board.grid.indexOf(exit);
        return interestOf(board.options.level, pars[index], walk.stepsTo(exit).value_or(0),
                          idleChasers[index]);
    };
    const auto isDull = [&](Cell exit) { return interest(exit) <= toBeat; };

    // A chaser that finds routes cannot be lured, only outrun.
    const int leastDetour = findsRoutes(kinds) ? 0 : 1;
    std::vector<Cell> exits = walk.cells();
    std::erase_if(exits, [&](Cell cell) {
        const int steps = walk.stepsTo(cell).value_or(0);
        return steps < shortestGap || pars[board.grid.indexOf(cell)] < steps + leastDetour ||
               chaserAt(board, cell) || isDull(cell);
    });
    for (int chaser = 0; chaser < board.chasers.size() && !exits.empty(); ++chaser) {
        State fewer = board;
        fewer.chasers.removeAt(chaser);
        const std::vector<int> parsWithout = survey(fewer);
        for (std::size_t index = 0; index < pars.size(); ++index)
            idleChasers[index] += parsWithout[index] == pars[index] ? 1 : 0;
        std::erase_if(exits, isDull);
    }
    if (exits.empty())
        return std::nullopt;
    const Cell exit = std::ranges::max(exits, {}, interest);
    board.exit = exit;
    board.par = pars[board.grid.indexOf(exit)];
    return interest(exit);
}

} // namespace

void makePuzzle(State& state, Size size, const StrategyList& kinds) {
    if (std::min(size.width, size.height) < smallestPuzzleSide ||
        std::max(size.width, size.height) > largestPuzzleSide || kinds.size() > mostPuzzleChasers)
        throw Error(Text::tr("A generated puzzle has a size of %1 to %2 cells a side, and at most "
                             "%3 chasers")
                        .arg(smallestPuzzleSide)
                        .arg(largestPuzzleSide)
                        .arg(mostPuzzleChasers));

    Random random = state.random;
    RouteCache routes;
    std::optional<State> best;
    int bestInterest = std::numeric_limits<int>::min();
    const int usualEffort = budgetFor(kinds).perPuzzle;
    for (int spent = 0; spent < (best ? usualEffort : greatestEffort); spent += effortPerBoard)
        if (std::optional<State> board = layOut(state, size, kinds, random))
            if (const std::optional<int> interest =
                    addExit(*board, kinds, bestInterest, spent, routes)) {
                best = std::move(board);
                bestInterest = *interest;
            }
    if (!best)
        throw Error(Text::tr("No puzzle of size %1 was found for these chasers: try fewer of them")
                        .arg(describe(size)));
    state = *best;
}

} // namespace gridchase
