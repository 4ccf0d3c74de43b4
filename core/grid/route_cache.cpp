#include "core/grid/route_cache.h"

#include <algorithm>

namespace gridchase {

DistanceField& RouteCache::to(const Grid& grid, Cell goal) {
    if (!fields_[latest_].isAimedAt(grid, goal)) {
        latest_ = 1 - latest_;
        fields_[latest_].aimAt(grid, goal);
    }
    return fields_[latest_];
}

std::optional<Cell> RouteCache::guidedStep(const Grid& grid, Cell from, Cell goal, int chaser) {
    constexpr double nearLength = 64; // so far the plain search takes under a millisecond
    DistanceField& field = to(grid, goal);
    if (!grid.admits(from, Mover::Chaser) || !grid.admits(goal, Mover::Chaser) ||
        field.hasReached(from) ||
        (axisDistance(from, goal) <= nearLength && field.lengthFrom(from, nearLength)))
        return field.stepFrom(from);
    const std::optional<Cell> step = guides_[chaser].stepFrom(grid, from, goal);
    if (!step)
        return field.stepFrom(from);
    return step == from ? std::nullopt : step;
}

std::optional<Cell> RouteCache::loneStep(const Grid& grid, Cell from, Cell goal) {
    if (fields_[latest_].isAimedAt(grid, goal) || !grid.admits(from, Mover::Chaser) ||
        !grid.admits(goal, Mover::Chaser))
        return to(grid, goal).stepFrom(from);
    return stepSearch_.stepFrom(grid, from, goal);
}

const Flow& RouteCache::flowTo(const Grid& grid, const QList<Cell>& goals) {
    auto* found =
        std::ranges::find_if(flows_, [&](const Flow& flow) { return flow.isFor(grid, goals); });
    if (found == flows_.end())
        *--found = Flow(grid, goals);
    std::rotate(flows_.begin(), found, found + 1);
    return flows_.front();
}

} // namespace gridchase
