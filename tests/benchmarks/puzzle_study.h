#pragma once

#include "core/model/mode.h"
#include "core/model/state.h"

// What a composer wants to know of a Pursuit puzzle, found with the game's own rules and solver.
namespace gridchase::bench {

State startOf(const Map& puzzle);

struct Study {
    QList<Move> solution; // a shortest one
    int positions = 0;    // that play can reach
    double shortestWins = 0;
    // Summed over the solution: log2 of the safe moves for each one that can still win.
    double choiceBits = 0;
};

// None if the solver finds no shortest win within this effort, or if positions are too many.
std::optional<Study> studyOf(const State& start, int effort);

// What the puzzle could do without, such as "a plank" or "chaser 2".
QStringList sparePartsOf(const State& start, int par, int effort);

} // namespace gridchase::bench
