#include "core/boards/puzzle.h"

#include "core/error.h"
#include "core/rules/placement.h"
#include "core/search/solver.h"
#include "core/search/walk.h"
#include "core/strategies/strategy.h"

// Chasers ignore the exit, so one search of a random board without one gives the par that every
// cell would have. The exit then goes on the most interesting cell of the best board tried.

namespace gridchase {
namespace {

constexpr int wallPercent = 25;
constexpr int effortPerSurvey = 9'000;
constexpr int effortPerBoard = 150; // laying a board out is work too
constexpr int usualEffort = 70'000;
constexpr int greatestEffort = 3'000'000;

struct Candidate {
    State state;
    int interest = 0;
};

std::optional<State> layOut(State state, Size size, const Pack& pack, Random& random) {
    Grid grid = Grid::room(size);
    for (int y = 1; y < size.height - 1; ++y)
        for (int x = 1; x < size.width - 1; ++x)
            if (random.below(100) < wallPercent)
                grid.set({x, y}, Tile::Wall);
    state.grid = withoutPockets(grid);

    std::vector<Cell> floor = largestArea(state.grid);
    if (std::ssize(floor) * 3 < size.area())
        return std::nullopt;
    state.cat.home = random.pick(floor);
    state.cat.standAt(state.cat.home);
    std::erase_if(floor, [&](Cell cell) { return axisDistance(cell, state.cat.cell) < 3; });
    if (std::ssize(floor) < pack.size())
        return std::nullopt;
    QList<Cell> lairs;
    while (lairs.size() < pack.size()) {
        lairs.append(random.pick(floor));
        std::erase(floor, lairs.last());
    }
    setChasers(state, lairs, pack);
    return state;
}

// The surveys of a board as it is, and with each chaser left out in turn.
struct Surveys {
    Survey whole;
    std::vector<Survey> withoutEach;
};

// A good puzzle is near the level's length, forces a real detour, and needs all its chasers.
int interestOf(int level, int walk, int index, const Surveys& surveys) {
    const int par = surveys.whole.pars[index];
    const int wantedPar = std::min(45, 8 + 2 * level);
    const int wantedDetour = std::min(20, 3 + level);
    const auto chasersThatMatter = std::ranges::count_if(
        surveys.withoutEach, [&](const Survey& fewer) { return fewer.pars[index] != par; });
    return 3 * std::min(par - walk, wantedDetour) + 8 * static_cast<int>(chasersThatMatter) +
           std::min(walk, 6) - 2 * std::abs(par - wantedPar);
}

std::optional<Candidate> chooseExit(const State& board, int& effortSpent) {
    const auto survey = [&](const State& state) {
        Survey result = surveyExits(state, effortPerSurvey);
        effortSpent += result.effortSpent;
        return result;
    };
    // A chaser that finds routes cannot be lured, only outrun.
    const bool needsLure = std::ranges::none_of(
        board.chasers, [](const Chaser& chaser) { return chaser.strategy->searchesRoutes; });
    const Walk walk(board.grid, board.cat.cell);
    Surveys surveys{survey(board), {}};

    std::vector<Cell> exits = walk.cells();
    std::erase_if(exits, [&](Cell cell) {
        const int steps = walk.stepsTo(cell).value_or(0);
        return steps < 3 ||
               surveys.whole.pars[board.grid.indexOf(cell)] < steps + (needsLure ? 1 : 0) ||
               std::ranges::count(board.chasers, cell, &Chaser::cell) > 0;
    });
    if (exits.empty())
        return std::nullopt;
    for (int index = 0; index < board.chasers.size(); ++index) {
        State fewer = board;
        fewer.chasers.removeAt(index);
        surveys.withoutEach.push_back(survey(fewer));
    }

    const auto interest = [&](Cell exit) {
        return interestOf(board.options.level, walk.stepsTo(exit).value_or(0),
                          board.grid.indexOf(exit), surveys);
    };
    const Cell exit = *std::ranges::max_element(exits, {}, interest);
    Candidate candidate{board, interest(exit)};
    candidate.state.exit = exit;
    candidate.state.par = surveys.whole.pars[board.grid.indexOf(exit)];
    return candidate;
}

} // namespace

void makePuzzle(State& state, Size size, const Pack& pack) {
    if (std::min(size.width, size.height) < smallestPuzzleSide ||
        std::max(size.width, size.height) > largestPuzzleSide || pack.size() > largestPuzzlePack)
        throw Error(Text::tr("A generated puzzle has a size of %1 to %2 cells a side, and at most "
                             "%3 chasers")
                        .arg(smallestPuzzleSide)
                        .arg(largestPuzzleSide)
                        .arg(largestPuzzlePack));

    Random random = state.random;
    std::optional<Candidate> best;
    for (int spent = 0; spent < (best ? usualEffort : greatestEffort); spent += effortPerBoard)
        if (const std::optional<State> board = layOut(state, size, pack, random))
            if (auto candidate = chooseExit(*board, spent);
                candidate && (!best || candidate->interest > best->interest))
                best = std::move(candidate);
    if (!best)
        throw Error(Text::tr("No puzzle of size %1 was found for these chasers: try fewer of them")
                        .arg(describe(size)));
    state = best->state;
}

} // namespace gridchase
