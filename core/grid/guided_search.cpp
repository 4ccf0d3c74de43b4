#include "core/grid/guided_search.h"

namespace gridchase {

GuidedSearch::GuidedSearch(const Grid& grid, const DistanceField* landmark, Cell from, Cell to,
                           Cost most)
    : grid_(grid), estimate_(landmark, to), to_(to), most_(most), isVisited_(grid.size().area()) {
    if (const Cost total = estimate_.from(from); total <= most)
        promising_.push_back({total, 0, from, {}});
}

GuidedSearch::Visit GuidedSearch::takeNext() {
    const Visit next = promising_.empty() ? waiting_.top() : promising_.back();
    if (promising_.empty())
        waiting_.pop();
    else
        promising_.pop_back();
    return next;
}

void GuidedSearch::offer(const Visit& visit, Cell step) {
    const Cell cell = visit.cell + step;
    if (!grid_.allowsStep(visit.cell, cell, Mover::Chaser) || isVisited_[grid_.indexOf(cell)])
        return;
    const Cost soFar = visit.soFar + costOfStep(step);
    const Visit next{soFar + estimate_.from(cell), soFar, cell, step};
    if (next.total == visit.total)
        promising_.push_back(next);
    else if (next.total <= most_)
        waiting_.push(next);
}

// As in jump point search, it follows only the routes that take their diagonals first. Such a
// route turns off a straight stretch only where a wall has kept it from turning sooner.
void GuidedSearch::goOnFrom(const Visit& visit) {
    const Cell ahead = visit.step;
    if (ahead == Cell{}) {
        for (const Cell step : neighbourOffsets)
            offer(visit, step);
    } else if (isDiagonal(ahead)) {
        offer(visit, {ahead.x, 0});
        offer(visit, {0, ahead.y});
        offer(visit, ahead);
    } else {
        offer(visit, ahead);
        for (const Cell side : {Cell{ahead.y, ahead.x}, Cell{-ahead.y, -ahead.x}})
            if (!grid_.admits(visit.cell - ahead + side, Mover::Chaser)) {
                offer(visit, side);
                offer(visit, side + ahead);
            }
    }
}

// In a large source batch GCC would stop inlining what this calls.
[[gnu::flatten]] void GuidedSearch::visitNext() {
    const Visit visit = takeNext();
    if (isVisited_[grid_.indexOf(visit.cell)])
        return;
    isVisited_[grid_.indexOf(visit.cell)] = true;
    if (visit.cell == to_)
        cost_ = visit.soFar;
    else
        goOnFrom(visit);
}

} // namespace gridchase
