#pragma once

#include "core/grid/distance_field.h"

#include <queue>

namespace gridchase {

// A lower bound on the cost between two cells, for searches to steer by.
//
// No route is shorter than the difference between its ends' distances from a third cell, the
// landmark. That stays true when walls are added, and is exact for routes that lead straight away
// from the landmark.
class Estimate {
public:
    // Without a landmark it knows of no walls.
    Estimate(const DistanceField* landmark, Cell to)
        : landmark_(landmark), to_(to), atEnd_(fromLandmark(to)) {}

    Cost from(Cell cell) const {
        return std::max(openCost(cell, to_), std::abs(fromLandmark(cell) - atEnd_));
    }

private:
    Cost fromLandmark(Cell cell) const {
        return landmark_ != nullptr ? landmark_->leastCostFrom(cell) : 0;
    }

    const DistanceField* landmark_;
    Cell to_;
    Cost atEnd_;
};

// A* for the cost of a chaser's shortest route, one cell at a time. Both ends must admit a chaser.
class GuidedSearch {
public:
    // It looks for no route that costs more than `most`.
    GuidedSearch(const Grid& grid, const DistanceField* landmark, Cell from, Cell to, Cost most);

    bool hasEnded() const { return cost_ || (promising_.empty() && waiting_.empty()); }
    // Only until it has ended.
    void visitNext();
    std::optional<Cost> cost() const { return cost_; }

private:
    struct Visit {
        Cost total; // so far, and the estimate of the rest
        Cost soFar;
        Cell cell;
        Cell step; // that led here

        // The queue gives the greatest first.
        bool operator<(const Visit& other) const {
            return total != other.total ? total > other.total : soFar < other.soFar;
        }
    };

    Visit takeNext();
    void goOnFrom(const Visit& visit);
    void offer(const Visit& visit, Cell step);

    const Grid& grid_;
    Estimate estimate_;
    Cell to_;
    Cost most_;
    std::vector<Visit> promising_; // these share the least total, so they need no sorting
    std::priority_queue<Visit> waiting_;
    std::vector<bool> isVisited_;
    std::optional<Cost> cost_;
};

} // namespace gridchase
