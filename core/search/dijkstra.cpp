#include "core/base/text.h"
#include "core/search/best_first.h"

namespace gridchase {
namespace {

// The nearest cell comes first, so no shorter way to it can turn up later.
void searchByDijkstra(Trace& trace) {
    searchBestFirst(trace, [&](Cell cell) { return trace.g(cell); });
}

QString explainDijkstra(const Figures& cell) {
    return Text::tr("Of the %1 in the frontier, none is nearer the start: g = %2.")
        .arg(cell.frontier, cell.g);
}

} // namespace

const Algorithm dijkstra{
    .name = "dijkstra",
    .title = QT_TRANSLATE_NOOP("Text", "Dijkstra"),
    .run = searchByDijkstra,
    .explain = explainDijkstra,
};

} // namespace gridchase
