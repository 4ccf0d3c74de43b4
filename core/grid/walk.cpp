#include "core/grid/walk.h"

namespace gridchase {
namespace {

constexpr int notWalked = -1;

// Adds to `cells`, whose room is reserved beforehand: growing it would cost as much as the search.
void flood(const Grid& grid, Cell start, std::vector<int>& steps, std::vector<Cell>& cells,
           int mostCells) {
    cells.push_back(start);
    steps[grid.indexOf(start)] = 0;
    for (std::size_t next = cells.size() - 1; next < cells.size() && std::ssize(cells) < mostCells;
         ++next) {
        const Cell here = cells[next];
        const int further = steps[grid.indexOf(here)] + 1;
        for (const Direction direction : directions) {
            const Cell there = here + direction;
            // Most neighbours have been walked, which is the quicker thing to look up.
            if (grid.contains(there) && steps[grid.indexOf(there)] == notWalked &&
                grid.allowsWalk(here, direction, Mover::Cat)) {
                steps[grid.indexOf(there)] = further;
                cells.push_back(there);
            }
        }
    }
}

constexpr int noRoute = -1;

} // namespace

Walk::Walk(const Grid& grid, Cell start, int mostCells)
    : grid_(grid), steps_(grid.size().area(), notWalked) {
    cells_.reserve(std::min(mostCells, grid.size().area()));
    flood(grid, start, steps_, cells_, mostCells);
}

std::optional<int> Walk::stepsTo(Cell cell) const {
    if (!grid_.contains(cell) || steps_[grid_.indexOf(cell)] == notWalked)
        return std::nullopt;
    return steps_[grid_.indexOf(cell)];
}

QList<Direction> Walk::routeTo(Cell cell) const {
    QList<Direction> route;
    for (int left = stepsTo(cell).value_or(0); left > 0; --left) {
        const Direction back = *std::ranges::find_if(directions, [&](Direction direction) {
            return stepsTo(cell + direction) == left - 1 &&
                   grid_.allowsWalk(cell + direction, opposite(direction), Mover::Cat);
        });
        route.prepend(opposite(back));
        cell = cell + back;
    }
    return route;
}

std::vector<Cell> largestArea(const Grid& grid) {
    std::vector<int> steps(grid.size().area(), notWalked);
    std::vector<Cell> cells; // of all areas, one after the other
    cells.reserve(grid.size().area());
    std::ptrdiff_t largestStart = 0;
    std::ptrdiff_t largestSize = 0;
    for (int y = 0; y < grid.height(); ++y)
        for (int x = 0; x < grid.width(); ++x)
            if (steps[grid.indexOf({x, y})] == notWalked && grid.isFloor({x, y})) {
                const std::ptrdiff_t start = std::ssize(cells);
                flood(grid, {x, y}, steps, cells, grid.size().area());
                if (std::ssize(cells) - start > largestSize) {
                    largestStart = start;
                    largestSize = std::ssize(cells) - start;
                }
            }
    cells.erase(cells.begin(), cells.begin() + largestStart);
    cells.resize(largestSize);
    return cells;
}

Grid withoutPockets(const Grid& grid) {
    Grid kept(grid.size(), Tile::Wall);
    for (const Cell cell : largestArea(grid))
        kept.set(cell, grid.at(cell));
    return kept;
}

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
