#pragma once

#include "core/base/bounds.h"
#include "core/grid/cost.h"
#include "core/grid/grid.h"

#include <vector>

namespace gridchase {

// Finds the step that DistanceField::stepFrom gives, without the costs of cells that lie off the
// way. That is quicker for a chaser that would have a field to itself.
//
// This is A* outward from the goal. Cells wait in unsorted buckets by their estimate, and one that
// is later reached by a shorter route is simply taken again. As in jump point search, a route takes
// its diagonal steps first, and turns only around the end of a wall.
class StepSearch {
public:
    // Both cells must admit a chaser.
    std::optional<Cell> stepFrom(const Grid& grid, Cell from, Cell goal);

private:
    struct Waiting {
        Cell cell;
        Cell step; // that led to it
        Cost cost = 0;
        Cost estimate = 0; // of the whole route
    };

    static constexpr Cost mostCost = diagonalCost * limits::side * limits::side;
    static constexpr Cost bucketWidth = Cost{1} << 24U; // about a step
    // They are used in turn. A cell that is due later is taken early, which does no harm.
    static constexpr std::size_t bucketCount = 16;

    int indexOf(Cell cell) const { return (cell.y + 1) * (grid_.width() + 2) + cell.x + 1; }
    bool isOpen(Cell cell) const;
    void clear();
    void offer(Cell cell, Cell step, Cost cost);
    void runStraight(Cell cell, Cell step, Cost cost);
    void goOnFrom(const Waiting& waiting);
    void search();

    Grid grid_;
    std::vector<Cost> costs_; // none until a search on this grid needs them
    // Each search counts from lower down than the last, whose costs then need no clearing.
    Cost costOfGoal_ = 0;
    std::array<std::vector<Waiting>, bucketCount> buckets_;
    // The last question, which a chaser asks at every tick while it waits to step diagonally.
    Cell from_;
    Cell goal_;
    std::optional<Cell> step_;
    bool hasSearched_ = false; // for that goal
};

} // namespace gridchase
