#include "core/grid/guide.h"

#include "core/grid/guided_search.h"

#include <QVarLengthArray>

#include <bit>
#include <tuple>
#include <utility>

namespace gridchase {
namespace {

// Each question earns one visit for this many cells of the map, and so many questions' worth can be
// saved up. To spend it all takes about a quarter of the time of a plain search.
constexpr int cellsPerVisit = 64;
constexpr int mostQuestionsSaved = 8;

// The least is the step that DistanceField::stepFrom takes.
struct FirstStep {
    Cost cost = std::numeric_limits<Cost>::max(); // of the whole route
    int squaredGap = 0;                           // from the goal
    Cell cell;

    bool operator<(const FirstStep& other) const {
        return std::tie(cost, squaredGap, cell) <
               std::tie(other.cost, other.squaredGap, other.cell);
    }
};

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

// Nothing if it runs out of visits.
std::optional<Cell> Guide::search() {
    if (hasLandmark_ && !landmark_.lengthFrom(goal_) && landmark_.lengthFrom(from_))
        return from_;
    const Estimate estimate(landmark(), goal_);
    QVarLengthArray<FirstStep, neighbourOffsets.size()> hopes;
    for (const Cell step : neighbourOffsets)
        if (const Cell next = from_ + step; grid_.allowsStep(from_, next, Mover::Chaser))
            hopes.append(
                {costOfStep(step) + estimate.from(next), squaredDistance(next, goal_), next});
    std::ranges::sort(hopes, std::less{});

    // Most often the first is as good as its estimate, which rules out all the others.
    FirstStep best{.cell = from_};
    for (FirstStep hope : hopes) {
        if (best < hope)
            break;
        const Cost first = costOfStep(hope.cell - from_);
        hope.cost = best.cost;
        const std::optional<Cost> rest =
            costFrom(hope.cell, best.cost - first - (hope < best ? 0 : 1));
        if (visitsLeft_ == 0)
            return std::nullopt;
        if (rest)
            best = {first + *rest, hope.squaredGap, hope.cell};
        else if (best.cell == from_)
            break; // no route from one neighbour, so none from any
    }
    return best.cell;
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
    // Where surveys do not help, each is put off twice as long as the last.
    if (!step_ && std::has_single_bit(++failures_)) {
        landmark_.aimAt(ground_, from);
        hasLandmark_ = true;
        visitsLeft_ = mostVisits;
        step_ = search();
    }
    return step_;
}

} // namespace gridchase
