#pragma once

#include "core/grid/cost.h"
#include "core/grid/grid.h"

#include <limits>

// What the searches for a chaser's route share. Their tables hold the cost from each cell to the
// goal, row by row, in a frame of blocked cells that spares them all edge tests.
namespace gridchase {

constexpr Cost blockedCost = -1;
constexpr Cost unreachedCost = std::numeric_limits<Cost>::max();

// One for each of these tiles.
inline void clearCosts(QByteArrayView tiles, Cost* costs) {
    for (const char tile : tiles)
        *costs++ = admits(static_cast<Tile>(tile), Mover::Chaser) ? unreachedCost : blockedCost;
}

// Gives the index of each neighbour and the step to it, but for diagonals that would cut a corner.
// A blocked neighbour may be among them, since no cost is less than its own.
template <class Visit>
void forEachOpenStep(const Cost* costs, int index, int stride, Visit visit) {
    const bool leftIsOpen = costs[index - 1] != blockedCost;
    const bool rightIsOpen = costs[index + 1] != blockedCost;
    const auto visitRow = [&](int down) {
        const int middle = index + down * stride;
        if (costs[middle] == blockedCost)
            return;
        visit(middle, Cell{0, down});
        if (leftIsOpen)
            visit(middle - 1, Cell{-1, down});
        if (rightIsOpen)
            visit(middle + 1, Cell{1, down});
    };
    visit(index - 1, Cell{-1, 0});
    visit(index + 1, Cell{1, 0});
    visitRow(-1);
    visitRow(1);
}

// Of equally short routes, the one that heads most directly for the goal looks natural.
template <class CostOf>
Cell mostDirectStep(const Grid& grid, Cell cell, Cell goal, CostOf costOf) {
    std::optional<Cell> best;
    for (const Cell step : neighbourOffsets) {
        const Cell next = cell + step;
        if (costOf(next) == costOf(cell) - costOfStep(step) &&
            grid.allowsStep(cell, next, Mover::Chaser) &&
            (!best || squaredDistance(next, goal) < squaredDistance(*best, goal)))
            best = next;
    }
    return best.value_or(cell);
}

} // namespace gridchase
