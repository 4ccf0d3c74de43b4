#include "core/base/text.h"
#include "core/search/best_first.h"

namespace gridchase {
namespace {

// It trusts the estimate and ignores how far it has come, so its way can be long.
void searchGreedily(Trace& trace) {
    searchBestFirst(trace, [&](Cell cell) { return trace.h(cell); });
}

QString explainGreedy(const Figures& cell) {
    return Text::tr("Of the %1 in the frontier, none looks nearer the goal: h = %2.")
        .arg(cell.frontier, cell.h);
}

} // namespace

const Algorithm greedy{
    .name = "greedy",
    .title = QT_TRANSLATE_NOOP("Text", "Greedy"),
    .run = searchGreedily,
    .explain = explainGreedy,
    .estimates = true,
};

} // namespace gridchase
