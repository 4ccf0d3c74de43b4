#include "core/base/text.h"
#include "core/search/best_first.h"

namespace gridchase {
namespace {

// The way is a shortest one as long as the weighted estimate is never too high.
void searchByAStar(Trace& trace) {
    searchBestFirst(trace, [&](Cell cell) { return trace.g(cell) + trace.weightedH(cell); });
}

QString explainAStar(const Figures& cell) {
    const QString times = cell.weight.isEmpty() ? QString() : cell.weight + QStringLiteral(" × ");
    const QString sum =
        QStringLiteral("f = g + %1h = %2 + %1%3 ≈ %4").arg(times, cell.g, cell.h, cell.f);
    return Text::tr("Of the %1 in the frontier, none promises a shorter way: %2.")
        .arg(cell.frontier, sum);
}

} // namespace

const Algorithm aStar{
    .name = "astar",
    .title = QT_TRANSLATE_NOOP("Text", "A*"),
    .run = searchByAStar,
    .explain = explainAStar,
    .estimates = true,
    .addsEstimate = true,
};

} // namespace gridchase
