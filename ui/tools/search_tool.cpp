#include "ui/tools/search_tool.h"

namespace gridchase {
namespace {

bool isAnEnd(const Problem& problem, Cell cell) {
    return cell == problem.start || cell == problem.goal;
}

bool isFree(const Problem& problem, Cell cell) {
    return problem.isOpen(cell) && !isAnEnd(problem, cell);
}

// The mud brush leaves walls alone, and erasing walls leaves mud alone.
bool mayPaint(const Problem& problem, Cell cell, Tile brush, Tile paint) {
    if (isAnEnd(problem, cell))
        return false;
    return isMud(brush) ? problem.isOpen(cell) : paint == Tile::Wall || !problem.isOpen(cell);
}

} // namespace

void SearchTool::press(Cell cell) {
    const Problem& problem = document_.problem();
    const End nearer = squaredDistance(cell, problem.start) < squaredDistance(cell, problem.goal)
                           ? &Problem::start
                           : &Problem::goal;
    step_ = SearchDocument::Step::New;
    lastCell_ = cell;
    if (axisDistance(cell, problem.*nearer) <= reach_()) {
        grip_ = lastEnd_ = nearer;
        return;
    }
    const bool erases = isMud(brush_) ? problem.grid.at(cell) == brush_ : !problem.isOpen(cell);
    grip_ = erases ? Tile::Floor : brush_;
    drag(cell);
}

void SearchTool::drag(Cell cell) {
    if (!grip_)
        return;
    Problem problem = document_.problem();
    if (const Tile* tile = std::get_if<Tile>(&*grip_)) {
        for (const Cell each : line(std::exchange(lastCell_, cell), cell) + QList{cell})
            if (mayPaint(problem, each, brush_, *tile))
                problem.grid.set(each, *tile);
    } else if (isFree(problem, cell)) {
        problem.*std::get<End>(*grip_) = cell;
    }
    apply(problem);
}

Cell SearchTool::nudge(Direction direction) {
    Problem problem = document_.problem();
    if (Cell& end = problem.*lastEnd_; isFree(problem, end + direction))
        end = end + direction;
    step_ = SearchDocument::Step::New;
    apply(problem);
    return problem.*lastEnd_;
}

void SearchTool::apply(const Problem& problem) {
    if (problem != document_.problem())
        document_.change(problem, std::exchange(step_, SearchDocument::Step::Amended));
}

} // namespace gridchase
