#pragma once

#include "core/grid/grid.h"

#include <limits>
#include <vector>

namespace gridchase {

// Where the cat can get to from one cell, stepping in four directions: a breadth-first search.
class Walk {
public:
    Walk(const Grid& grid, Cell start, int mostCells = std::numeric_limits<int>::max());

    // Nearest first, beginning with the start.
    const std::vector<Cell>& cells() const { return cells_; }
    std::optional<int> stepsTo(Cell cell) const;
    // A shortest route, empty if there is none.
    QList<Direction> routeTo(Cell cell) const;

private:
    Grid grid_;
    std::vector<int> steps_;
    std::vector<Cell> cells_;
};

// What Walk::cells gives, but sooner.
std::vector<Cell> cellsInReach(const Grid& grid, Cell start, int mostCells);

// The cells of the largest connected stretch of floor.
std::vector<Cell> largestArea(const Grid& grid);

// Walls up all floor outside the largest area.
Grid withoutPockets(const Grid& grid);

// How many steps a rat needs from each cell to the nearest of some goals: a breadth-first search
// backward from them, since a gangway makes the way there differ from the way back.
class Flow {
public:
    Flow() = default;
    Flow(const Grid& grid, const QList<Cell>& goals);

    bool isFor(const Grid& grid, const QList<Cell>& goals) const {
        return goals == goals_ && grid == grid_;
    }
    std::optional<int> stepsFrom(Cell cell) const;
    // The first step of a shortest route, straight on if that is one. None at a goal, or without
    // a route.
    std::optional<Direction> wayFrom(Cell cell, Direction facing) const;

private:
    Grid grid_;
    QList<Cell> goals_;
    std::vector<int> steps_;
};

} // namespace gridchase
