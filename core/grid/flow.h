#pragma once

#include "core/grid/grid.h"

#include <vector>

namespace gridchase {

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
