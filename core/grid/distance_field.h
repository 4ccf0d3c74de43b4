#pragma once

#include "core/grid/cost.h"
#include "core/grid/grid.h"

#include <limits>
#include <vector>

namespace gridchase {

// The length of the shortest route for a chaser from each cell to one goal, in eight directions.
//
// This is Dijkstra's search outward from the goal, in rings one step wide. No step is shorter
// than a ring, so the cells of a ring cannot improve each other and need no sorting. It spreads
// only as far as a question needs, and the next question carries on from there.
class DistanceField {
public:
    static constexpr double anyLength = std::numeric_limits<double>::infinity();

    // Starts over, unless this is the search under way.
    void aimAt(const Grid& grid, Cell goal);
    bool isAimedAt(const Grid& grid, Cell goal) const { return goal == goal_ && grid == grid_; }

    // Nothing if there is no route, or none within `longest`.
    std::optional<double> lengthFrom(Cell cell, double longest = anyLength);
    // The first step of a shortest route; the goal itself for a cell on the goal.
    std::optional<Cell> stepFrom(Cell cell);
    void coverWholeMap();

    // These do not search. They are for cells of the grid that admit a chaser.
    bool hasReached(Cell cell) const { return costs_[indexOf(cell)] < reach(); }
    // Exact for a cell that has been reached.
    Cost leastCostFrom(Cell cell) const { return std::min(costs_[indexOf(cell)], reach()); }

private:
    static constexpr Mover mover = Mover::Chaser;

    int indexOf(Cell cell) const { return (cell.y + 1) * stride_ + cell.x + 1; }
    Cost reach() const { return (ring_ + 1) * straightCost; }
    void forget(int y, int left, int right);
    void forgetSearch();
    bool spreadOneRing();

    Grid grid_;
    Cell goal_;
    int stride_ = 0;
    std::vector<Cost> costs_;
    int ring_ = 0;                          // costs in this ring and nearer are final
    std::array<std::vector<int>, 3> rings_; // this ring and the next two, reused in turn
};

} // namespace gridchase
