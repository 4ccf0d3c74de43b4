#include "core/base/text.h"
#include "core/search/best_first.h"

namespace gridchase {
namespace {

// This is A* over fewer cells. Of equally short ways it tries only the one that takes its diagonals
// first, and such a way can bend only where a wall ends. So it runs on until one does.

std::array<Cell, 2> sidesOf(Cell way) {
    return {Cell{way.y, way.x}, Cell{-way.y, -way.x}};
}

bool wallEndsAt(const Problem& problem, Cell cell, Cell way, Cell side) {
    return problem.isOpen(cell + side) && !problem.isOpen(cell + side - way);
}

std::optional<Cell> jumpStraight(const Problem& problem, Cell cell, Cell way) {
    const auto [left, right] = sidesOf(way);
    for (cell = cell + way; problem.isOpen(cell); cell = cell + way)
        if (cell == problem.goal || wallEndsAt(problem, cell, way, left) ||
            wallEndsAt(problem, cell, way, right))
            return cell;
    return std::nullopt;
}

std::optional<Cell> jumpDiagonally(const Problem& problem, Cell cell, Cell way) {
    while (problem.grid.allowsStep(cell, cell + way, Mover::Chaser)) {
        cell = cell + way;
        if (cell == problem.goal || jumpStraight(problem, cell, {way.x, 0}) ||
            jumpStraight(problem, cell, {0, way.y}))
            return cell;
    }
    return std::nullopt;
}

QList<Cell> waysOnFrom(const Problem& problem, Cell cell, Cell way) {
    if (way == Cell{})
        return {neighbourOffsets.begin(), neighbourOffsets.end()};
    if (isDiagonal(way))
        return {way, {way.x, 0}, {0, way.y}};
    QList<Cell> ways{way};
    for (const Cell side : sidesOf(way))
        if (wallEndsAt(problem, cell, way, side))
            ways << side << way + side;
    return ways;
}

void searchByJumps(Trace& trace) {
    const Problem& problem = trace.problem();
    const auto jumpPointsFrom = [&](Cell cell) {
        QList<Cell> points;
        for (const Cell way : waysOnFrom(problem, cell, signsOf(cell - trace.parentOf(cell))))
            if (const auto point =
                    (isDiagonal(way) ? jumpDiagonally : jumpStraight)(problem, cell, way))
                points.append(*point);
        return points;
    };
    searchBestFirst(
        trace, [&](Cell cell) { return trace.g(cell) + trace.weightedH(cell); }, jumpPointsFrom);
}

QString explainJump(const Figures& cell) {
    return Text::tr("A jump ends here, since the way may turn or end.") + u' ' +
           aStar.explain(cell);
}

} // namespace

const Algorithm jumpPoint{
    .name = "jps",
    .title = QT_TRANSLATE_NOOP("Text", "Jump point search"),
    .run = searchByJumps,
    .explain = explainJump,
    .estimates = true,
    .addsEstimate = true,
    .needsDiagonals = true,
    .needsEvenGround = true,
};

} // namespace gridchase
