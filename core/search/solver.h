#pragma once

#include "core/rules/turn.h"

#include <functional>
#include <vector>

namespace gridchase {

struct Plan {
    // A search that hit its cap or was cancelled has proved nothing, and says Unknown.
    enum class Verdict : std::uint8_t { Solved, Unsolvable, Unknown };

    Verdict verdict = Verdict::Unknown;
    QList<Move> moves; // a shortest win, if solved
};

// Asked often during a search; true makes it give up.
using Cancelled = std::function<bool()>;

// Searches are capped by effort, not time, so that every machine gives the same answer. Each
// position costs 1 a chaser, plus 1 for every 16 cells of the board if a chaser searches routes.
constexpr int solverEffort = 3'000'000;

// Breadth-first search for the exit, over the positions that takeTurn leads to.
Plan solveChase(const State& state, const Cancelled& cancelled = {}, int effort = solverEffort);

// The par that each cell would have as the exit, all from one search of a state without one.
struct Survey {
    std::vector<int> pars; // by Grid::indexOf; 0 where the search found no way
    int effortSpent = 0;
};
Survey surveyExits(const State& state, int effort);

} // namespace gridchase
