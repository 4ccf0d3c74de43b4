#include "core/grid/distance_field.h"

#include "core/grid/cost_table.h"

#include <utility>

namespace gridchase {

void DistanceField::aimAt(const Grid& grid, Cell goal) {
    if (isAimedAt(grid, goal))
        return;
    const bool isResized = grid.size() != grid_.size();
    if (isResized) {
        stride_ = grid.width() + 2;
        costs_.assign(static_cast<std::size_t>(stride_) * (grid.height() + 2), blockedCost);
    } else {
        forgetSearch();
    }
    if (const Grid before = std::exchange(grid_, grid); !before.rows().isSharedWith(grid.rows()))
        for (int y = 0; y < grid.height(); ++y)
            if (isResized || !before.rows()[y].isSharedWith(grid.rows()[y]))
                forget(y, 0, grid.width() - 1);
    goal_ = goal;
    ring_ = 0;
    for (std::vector<int>& ring : rings_)
        ring.clear();
    costs_[indexOf(goal)] = 0;
    rings_[0].push_back(indexOf(goal));
}

void DistanceField::forget(int y, int left, int right) {
    clearCosts(QByteArrayView(grid_.rows().at(y)).sliced(left, right - left + 1),
               &costs_[indexOf({left, y})]);
}

void DistanceField::forgetSearch() {
    const int radius = ring_ + 1;
    const int bottom = std::min(grid_.height() - 1, goal_.y + radius);
    for (int y = std::max(0, goal_.y - radius); y <= bottom; ++y)
        forget(y, std::max(0, goal_.x - radius), std::min(grid_.width() - 1, goal_.x + radius));
}

// In a large source batch GCC stops inlining the lambdas, which makes this half as slow again.
[[gnu::flatten]] bool DistanceField::spreadOneRing() {
    std::vector<int>& current = rings_[ring_ % 3];
    std::vector<int>& next = rings_[(ring_ + 1) % 3];
    std::vector<int>& afterNext = rings_[(ring_ + 2) % 3];
    if (current.empty() && next.empty())
        return false;

    const Cost ringStart = ring_ * straightCost;
    const Cost nextEnd = ringStart + 2 * straightCost;
    Cost* costs = costs_.data();
    const auto offer = [&](int index, Cost cost) {
        const Cost known = costs[index];
        if (cost >= known)
            return;
        costs[index] = cost;
        if (cost < nextEnd && known >= nextEnd)
            next.push_back(index);
        else if (known == unreachedCost)
            afterNext.push_back(index);
    };

    const int row = stride_;
    for (const int index : current) {
        const Cost cost = costs[index];
        if (cost < ringStart)
            continue; // a shorter route moved it to the ring before
        forEachOpenStep(costs, index, row, [&](int neighbour, Cell step) {
            offer(neighbour, cost + costOfStep(step));
        });
    }
    current.clear();
    ++ring_;
    return true;
}

void DistanceField::coverWholeMap() {
    while (spreadOneRing()) {
    }
}

std::optional<double> DistanceField::lengthFrom(Cell cell, double longest) {
    if (!grid_.admits(cell, mover))
        return std::nullopt;
    while (!hasReached(cell))
        if (ring_ > longest || !spreadOneRing())
            return std::nullopt;
    const double length = lengthOf(costs_[indexOf(cell)]);
    return length <= longest ? std::optional(length) : std::nullopt;
}

std::optional<Cell> DistanceField::stepFrom(Cell cell) {
    if (!lengthFrom(cell))
        return std::nullopt;
    return mostDirectStep(grid_, cell, goal_, [&](Cell each) { return costs_[indexOf(each)]; });
}

} // namespace gridchase
