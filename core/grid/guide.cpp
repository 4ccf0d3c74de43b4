#include "core/grid/guide.h"

#include "core/grid/guided_search.h"

#include <utility>

namespace gridchase {
namespace {

// Each question earns one visit for this many cells of the map, and so many questions' worth can be
// saved up. To spend it all takes about a quarter of the time of a plain search.
constexpr int cellsPerVisit = 64;
constexpr int mostQuestionsSaved = 8;
// Where a survey has not helped, as in a maze without loops, the next is put off.
constexpr int failuresPerSurvey = 32;

Grid withoutFences(const Grid& grid) {
    constexpr char fence = static_cast<char>(Tile::Fence);
    QList<QByteArray> rows = grid.rows();
    for (QByteArray& row : rows)
        if (row.contains(fence))
            row.replace(fence, static_cast<char>(Tile::Floor));
    return Grid(rows);
}

} // namespace

void Guide::follow(const Grid& grid) {
    if (std::exchange(grid_, grid) == grid)
        return;
    step_.reset();
    if (const Grid ground = withoutFences(grid); std::exchange(ground_, ground) != ground) {
        hasLandmark_ = false;
        visitsLeft_ = 0;
        failures_ = 0;
    }
}

// The estimate is best from the goal back to the chaser. But a step into a dead end shows sooner
// from the chaser's side, so a second search has a share of the visits.
std::optional<Cost> Guide::costFrom(Cell cell, Cost most) {
    constexpr int visitsPerOutwardVisit = 5;
    GuidedSearch back(grid_, landmark(), goal_, cell, most);
    GuidedSearch outward(grid_, landmark(), cell, goal_, most);
    for (; visitsLeft_ > 0 && !back.hasEnded() && !outward.hasEnded(); --visitsLeft_)
        (visitsLeft_ % visitsPerOutwardVisit == 0 ? outward : back).visitNext();
    return back.hasEnded() ? back.cost() : outward.cost();
}

// The best of these steps that begins a route of at most this cost. They are in order of estimate.
std::optional<Cell> Guide::bestOf(const QList<FirstStep>& hopes, Cost most) {
    FirstStep best{most, std::numeric_limits<int>::max(), from_};
    for (FirstStep hope : hopes) {
        if (best < hope)
            break;
        const Cost first = costOfStep(hope.cell - from_);
        hope.cost = best.cost;
        const Cost mostToWin = hope < best ? best.cost : best.cost - 1;
        if (const std::optional<Cost> rest = costFrom(hope.cell, mostToWin - first))
            best = {first + *rest, hope.squaredGap, hope.cell};
    }
    return best.cell != from_ ? std::optional(best.cell) : std::nullopt;
}

// Nothing if it runs out of visits.
std::optional<Cell> Guide::search() {
    if (hasLandmark_ && !landmark_.lengthFrom(goal_) && landmark_.lengthFrom(from_))
        return from_;
    const Estimate estimate(landmark(), goal_);
    QList<FirstStep> hopes;
    for (const Cell step : neighbourOffsets)
        if (const Cell next = from_ + step; grid_.allowsStep(from_, next, Mover::Chaser))
            hopes.append(
                {costOfStep(step) + estimate.from(next), squaredDistance(next, goal_), next});
    std::ranges::sort(hopes, std::less{});

    // Most often some step is as good as the least estimate, and then no detour need be measured.
    std::optional<Cell> best = bestOf(hopes, hopes.value(0).cost);
    if (!best)
        best = bestOf(hopes, std::numeric_limits<Cost>::max());
    return visitsLeft_ > 0 ? std::optional(best.value_or(from_)) : std::nullopt;
}

std::optional<Cell> Guide::stepFrom(const Grid& grid, Cell from, Cell goal) {
    follow(grid);
    if (step_ && from == from_ && goal == goal_)
        return step_;
    from_ = from;
    goal_ = goal;

    const int earned = grid.size().area() / cellsPerVisit;
    const int mostVisits = earned * mostQuestionsSaved;
    visitsLeft_ = std::min(mostVisits, visitsLeft_ + earned);
    if (visitsLeft_ == mostVisits)
        failures_ = 0;
    step_ = search();
    if (!step_ && failures_++ % failuresPerSurvey == 0) {
        landmark_.aimAt(ground_, from);
        hasLandmark_ = true;
        visitsLeft_ = mostVisits;
        step_ = search();
    }
    return step_;
}

} // namespace gridchase
