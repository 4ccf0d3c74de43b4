#include "core/base/text.h"
#include "core/search/trace.h"

#include <queue>

namespace gridchase {
namespace {

// It finds the fewest steps, which is the shortest way only if all steps cost the same.
void searchBreadthFirst(Trace& trace) {
    std::queue<Cell> frontier({trace.problem().start});
    for (; !frontier.empty() && trace.expand(frontier.front()); frontier.pop())
        for (const Cell next : trace.neighboursOf(frontier.front()))
            if (!trace.hasReached(next)) {
                trace.reach(next, frontier.front());
                frontier.push(next);
            }
}

QString explainBreadthFirst(const Figures& cell) {
    return Text::tr("Of the %1 in the frontier, it has waited longest.").arg(cell.frontier);
}

} // namespace

const Algorithm breadthFirst{
    .name = "bfs",
    .title = QT_TRANSLATE_NOOP("Text", "Breadth-first"),
    .run = searchBreadthFirst,
    .explain = explainBreadthFirst,
};

} // namespace gridchase
