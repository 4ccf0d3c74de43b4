#pragma once

#include "core/grid/distance_field.h"
#include "core/grid/flow.h"

#include <algorithm>

namespace gridchase {

// The searches that all chasers or rats after one goal share. They are kept while the goal and the
// tiles stay the same, and change no answer. Whoever runs the rules owns one, and uses it on one
// thread.
class RouteCache {
public:
    RouteCache() = default;
    ~RouteCache() = default;
    // A search can take tens of megabytes, so a copy starts empty.
    RouteCache(const RouteCache& /*other*/) {}
    RouteCache& operator=(const RouteCache& /*other*/) { return *this; }
    RouteCache(RouteCache&&) = default;
    RouteCache& operator=(RouteCache&&) = default;

    // The reference is good until the next call.
    DistanceField& to(const Grid& grid, Cell goal) {
        if (!fields_[latest_].isAimedAt(grid, goal)) {
            latest_ = 1 - latest_;
            fields_[latest_].aimAt(grid, goal);
        }
        return fields_[latest_];
    }

    // The same holds for this reference.
    const Flow& flowTo(const Grid& grid, const QList<Cell>& goals) {
        auto* found =
            std::ranges::find_if(flows_, [&](const Flow& flow) { return flow.isFor(grid, goals); });
        if (found == flows_.end())
            *--found = Flow(grid, goals);
        std::rotate(flows_.begin(), found, found + 1);
        return flows_.front();
    }

private:
    std::array<DistanceField, 2> fields_; // one for the cat and one for the cell ahead of it
    std::size_t latest_ = 0;
    // To the cheese and to the holes, with and without fences; the latest first.
    std::array<Flow, 4> flows_;
};

} // namespace gridchase
