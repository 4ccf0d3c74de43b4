#include "core/grid/flow.h"

namespace gridchase {

namespace {

constexpr int noRoute = -1;

} // namespace

Flow::Flow(const Grid& grid, const QList<Cell>& goals)
    : grid_(grid), goals_(goals), steps_(grid.size().area(), noRoute) {
    std::vector<Cell> cells(goals.begin(), goals.end());
    for (const Cell goal : goals)
        steps_[grid.indexOf(goal)] = 0;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Cell here = cells[next];
        for (const Direction way : directions) {
            const Cell before = here + opposite(way);
            if (grid.admits(before, Mover::Rat) && steps_[grid.indexOf(before)] == noRoute &&
                grid.allowsWalk(before, way, Mover::Rat)) {
                steps_[grid.indexOf(before)] = steps_[grid.indexOf(here)] + 1;
                cells.push_back(before);
            }
        }
    }
}

std::optional<int> Flow::stepsFrom(Cell cell) const {
    if (!grid_.contains(cell) || steps_[grid_.indexOf(cell)] == noRoute)
        return std::nullopt;
    return steps_[grid_.indexOf(cell)];
}

std::optional<Direction> Flow::wayFrom(Cell cell, Direction facing) const {
    const int steps = stepsFrom(cell).value_or(0);
    const auto leadsNearer = [&](Direction way) {
        return stepsFrom(cell + way) == steps - 1 && grid_.allowsWalk(cell, way, Mover::Rat);
    };
    if (leadsNearer(facing))
        return facing;
    for (const Direction way : directions)
        if (leadsNearer(way))
            return way;
    return std::nullopt;
}

} // namespace gridchase
