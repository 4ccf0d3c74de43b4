#include "core/base/text.h"
#include "core/search/trace.h"

namespace gridchase {
namespace {

// It goes on from wherever it has just been, and turns back only at a dead end.
void searchDepthFirst(Trace& trace) {
    std::vector<Cell> frontier{trace.problem().start};
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        if (trace.isClosed(cell))
            continue; // it was stacked again, higher up
        if (!trace.expand(cell))
            return;
        for (const Cell next : trace.neighboursOf(cell))
            if (!trace.isClosed(next)) {
                trace.reach(next, cell);
                frontier.push_back(next);
            }
    }
}

QString explainDepthFirst(const Figures& cell) {
    return Text::tr("Of the %1 in the frontier, it was reached last.").arg(cell.frontier);
}

} // namespace

const Algorithm depthFirst{
    .name = "dfs",
    .title = QT_TRANSLATE_NOOP("Text", "Depth-first"),
    .run = searchDepthFirst,
    .explain = explainDepthFirst,
};

} // namespace gridchase
