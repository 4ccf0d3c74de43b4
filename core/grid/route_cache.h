#pragma once

#include "core/grid/distance_field.h"
#include "core/grid/guide.h"
#include "core/grid/step_search.h"
#include "core/grid/walk.h"

#include <map>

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
    DistanceField& to(const Grid& grid, Cell goal);
    // The same holds for this reference.
    const Flow& flowTo(const Grid& grid, const QList<Cell>& goals);

    // What `to(grid, goal).stepFrom(from)` gives, but sooner for a far chaser that asks step after
    // step. Each number for `chaser` may cost a field of its own.
    std::optional<Cell> guidedStep(const Grid& grid, Cell from, Cell goal, int chaser);
    // The same again, but sooner for the only chaser of a small board.
    std::optional<Cell> loneStep(const Grid& grid, Cell from, Cell goal);

private:
    std::array<DistanceField, 2> fields_; // one for the cat and one for the cell ahead of it
    std::size_t latest_ = 0;
    std::map<int, Guide> guides_;
    StepSearch stepSearch_;
    // To the cheese and to the holes, with and without fences; the latest first.
    std::array<Flow, 4> flows_;
};

} // namespace gridchase
