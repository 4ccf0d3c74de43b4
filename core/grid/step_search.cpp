#include "core/grid/step_search.h"

#include "core/grid/cost_table.h"

namespace gridchase {
namespace {

// True if it finds a route that no wall lengthens, and that begins straight toward the goal.
bool goesStraightThere(const Grid& grid, Cell from, Cell goal) {
    for (Cell cell = from; cell != goal;) {
        const Cell left = goal - cell;
        Cell step = signsOf(left);
        if (!grid.allowsStep(cell, cell + step, Mover::Chaser)) {
            const int longer = std::abs(left.x) - std::abs(left.y);
            step = longer > 0 ? Cell{step.x, 0} : Cell{0, step.y};
            if (cell == from || longer == 0 || !grid.admits(cell + step, Mover::Chaser))
                return false;
        }
        cell = cell + step;
    }
    return true;
}

} // namespace

std::optional<Cell> StepSearch::stepFrom(const Grid& grid, Cell from, Cell goal) {
    const bool isSameGrid = grid.rows().isSharedWith(grid_.rows());
    if (isSameGrid && goal == goal_ && from == from_)
        return step_;
    if (!isSameGrid) {
        grid_ = grid;
        costs_.clear();
    }
    // The shortest routes from the step that it was given are among those that have been found.
    hasSearched_ = hasSearched_ && isSameGrid && goal == goal_ && from == step_;
    from_ = from;
    goal_ = goal;
    if (!hasSearched_ && goesStraightThere(grid, from, goal))
        return step_ = from + signsOf(goal - from);
    if (!std::exchange(hasSearched_, true))
        search();
    const auto costOf = [this](Cell cell) { return costs_[indexOf(cell)]; };
    return step_ = costOf(from) >= costOfGoal_ + mostCost
                       ? std::nullopt
                       : std::optional(mostDirectStep(grid, from, goal, costOf));
}

bool StepSearch::isOpen(Cell cell) const {
    return costs_[indexOf(cell)] != blockedCost;
}

void StepSearch::clear() {
    if (costs_.empty() || costOfGoal_ < mostCost) {
        costs_.assign(static_cast<std::size_t>(grid_.width() + 2) * (grid_.height() + 2),
                      blockedCost);
        for (int y = 0; y < grid_.height(); ++y)
            clearCosts(grid_.rows()[y], &costs_[indexOf({0, y})]);
        costOfGoal_ = unreachedCost - mostCost;
    }
    costOfGoal_ -= mostCost;
    for (std::vector<Waiting>& bucket : buckets_)
        bucket.clear();
}

// A blocked cell turns it down, since no cost is less than its own.
void StepSearch::offer(Cell cell, Cell step, Cost cost) {
    if (Cost& known = costs_[indexOf(cell)]; cost < known) {
        known = cost;
        const Cost estimate = cost + openCost(cell, from_);
        buckets_[static_cast<std::size_t>(estimate) / bucketWidth % bucketCount].push_back(
            {cell, step, cost, estimate});
    }
}

// Up to the end of a wall beside it, where routes part. To queue each cell would take longer.
void StepSearch::runStraight(Cell cell, Cell step, Cost cost) {
    const int stride = grid_.width() + 2;
    const int ahead = step.y * stride + step.x;
    const int aside = step.x * stride + step.y;
    const auto wallsBeside = [aside](const Cost* place) {
        return (place[aside] == blockedCost ? 1U : 0U) | (place[-aside] == blockedCost ? 2U : 0U);
    };
    Cost* place = &costs_[indexOf(cell)];
    for (unsigned walls = wallsBeside(place);;) {
        place += ahead;
        cell = cell + step;
        cost += straightCost;
        if (cost >= *place)
            return;
        const unsigned before = std::exchange(walls, wallsBeside(place));
        if ((before & ~walls) != 0) {
            offer(cell, step, cost);
            return;
        }
        *place = cost;
    }
}

void StepSearch::goOnFrom(const Waiting& waiting) {
    const auto [cell, step, cost, estimate] = waiting;
    if (isDiagonal(step)) {
        const Cell across{step.x, 0};
        const Cell down{0, step.y};
        runStraight(cell, across, cost);
        runStraight(cell, down, cost);
        if (isOpen(cell + across) && isOpen(cell + down))
            offer(cell + step, step, cost + diagonalCost);
        return;
    }
    runStraight(cell, step, cost);
    for (const Cell side : {Cell{step.y, step.x}, Cell{-step.y, -step.x}})
        if (!isOpen(cell - step + side) && isOpen(cell + side)) {
            runStraight(cell, side, cost);
            if (isOpen(cell + step))
                offer(cell + step + side, step + side, cost + diagonalCost);
        }
}

[[gnu::flatten]] void StepSearch::search() {
    clear();
    costs_[indexOf(goal_)] = costOfGoal_;
    forEachOpenStep(costs_.data(), indexOf(goal_), grid_.width() + 2, [this](int, Cell step) {
        offer(goal_ + step, step, costOfGoal_ + costOfStep(step));
    });

    // To the end of the last bucket, since the choice is among all the shortest routes.
    const Cost& found = costs_[indexOf(from_)];
    std::size_t emptyInARow = 0;
    for (Cost number = (costOfGoal_ + openCost(goal_, from_)) / bucketWidth;
         number * bucketWidth <= found && emptyInARow < bucketCount; ++number) {
        std::vector<Waiting>& bucket = buckets_[number % bucketCount];
        emptyInARow = bucket.empty() ? emptyInARow + 1 : 0;
        while (!bucket.empty()) {
            const Waiting waiting = bucket.back();
            bucket.pop_back();
            if (waiting.estimate <= found && waiting.cost == costs_[indexOf(waiting.cell)])
                goOnFrom(waiting);
        }
    }
}

} // namespace gridchase
