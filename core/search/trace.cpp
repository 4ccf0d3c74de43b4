#include "core/search/trace.h"

#include "core/base/error.h"
#include "core/search/student_search.h"

namespace gridchase {

Trace::Trace(Problem problem, const Method& method, Cancelled cancelled)
    : problem_(std::move(problem)), method_(method), cancelled_(std::move(cancelled)) {
    const Algorithm& algorithm = *method.algorithm;
    if (algorithm.needsDiagonals && method.neighbours == Neighbours::Four)
        throw Error(Text::tr("%1 needs 8 neighbours").arg(method.title()));
    if (algorithm.needsEvenGround && problem_.grid.hasMud())
        refusal_ = Text::tr("%1 needs even ground, and this map has mud").arg(method.title());
    nodes_.resize(problem_.grid.size().area());
    if (!problem_.isOpen(problem_.start) || !refusal_.isEmpty())
        return;
    expansions_.reserve(nodes_.size()); // what is never written to takes no memory
    reach(problem_.start, problem_.start);
    (method.student ? followStudent : algorithm.run)(*this);
    cancelled_ = {};
    std::ranges::sort(revisions_, {}, &Revision::key);
    if (method.student ? !method.student->route.isEmpty() : isClosed(problem_.goal))
        tracePath();
}

void Trace::requireSearched() const {
    if (!refusal_.isEmpty())
        throw Error(refusal_);
}

QVarLengthArray<Cell, 8> Trace::neighboursOf(Cell cell) const {
    QVarLengthArray<Cell, 8> neighbours;
    for (const Cell step : neighbourOffsets)
        if ((method_.neighbours == Neighbours::Eight || !isDiagonal(step)) &&
            problem_.grid.allowsStep(cell, cell + step, Mover::Chaser))
            neighbours.append(cell + step);
    return neighbours;
}

bool Trace::expand(Cell cell) {
    const int index = problem_.grid.indexOf(cell);
    expansions_.push_back({index, frontier_});
    if (nodes_[index].closedAt == never) { // a student may expand a cell twice
        nodes_[index].closedAt = expansions();
        --frontier_;
    }
    return cell != problem_.goal && !(cancelled_ && cancelled_());
}

void Trace::reach(Cell next, Cell from) {
    const int index = problem_.grid.indexOf(next);
    Node& node = nodes_[index];
    if (node.openedAt == never) {
        node.openedAt = expansions();
        ++frontier_;
    } else if (revisions_.size() < mostRevisions) {
        revisions_.push_back({index, expansions(), {node.g, cellAt(node.parent)}});
    }
    node.g = g(from) + problem_.costOfStep(from, next);
    node.parent = problem_.grid.indexOf(from);
}

// A parent may be a jump away.
void Trace::tracePath() {
    path_ = {problem_.goal};
    for (Cell cell = problem_.goal; cell != problem_.start;)
        for (const Cell parent = parentOf(cell); cell != parent;)
            path_.append(cell = cell + signsOf(parent - cell));
    std::ranges::reverse(path_);
    path_.squeeze();
}

Trace::Way Trace::wayAt(Cell cell, int moment) const {
    const int index = problem_.grid.indexOf(cell);
    const auto then =
        std::ranges::upper_bound(revisions_, std::pair(index, moment), {}, &Revision::key);
    if (then != revisions_.end() && then->index == index)
        return then->way;
    return {g(cell), parentOf(cell)};
}

QString Trace::whyExpanded(int moment) const {
    const StudentSearch* student = method_.student.get();
    if (student != nullptr && moment == student->wrongStep)
        return student->mistake;
    if (moment == 1)
        return Text::tr("The search begins at the start.");
    const Cell cell = expanded(moment);
    const auto text = [](Cost cost) { return describeLength(lengthOf(cost)); };
    return (student != nullptr ? explainStudent : method_.algorithm->explain)(
        {text(g(cell)), text(h(cell)), text(g(cell) + weightedH(cell)),
         method_.weightPercent == Method::plainWeight ? QString()
                                                      : QString::number(method_.weight()),
         QString::number(expansions_[moment - 1].frontier)});
}

std::optional<double> Trace::length() const {
    return path_.isEmpty() ? std::nullopt : std::optional(lengthOf(g(problem_.goal)));
}

} // namespace gridchase
