#include "ui/scene/stage.h"
#include "core/modes/modes.h"

namespace gridchase {

Stage stageOf(Drawing drawing) {
    drawing.map.header.chasers = chasersInPlay(drawing.map);
    return {.state = boardOf(drawing),
            .hasCat = drawing.map.has(Role::Cat),
            .highlights = {.sketch = drawing.sketch},
            .focus = drawing.sketch.brush};
}

QList<QPointF> routeUpTo(const Forecast& runner, double length) {
    QList<QPointF> places{placeOf(runner.route.first())};
    for (int step = 0; step < runner.steps() && length > 0; ++step) {
        const Cell from = runner.route[step];
        const Cell to = runner.route[step + 1];
        places.append(placeOf({to, from}, std::min(1.0, length / distance(from, to))));
        length -= distance(from, to);
    }
    return places;
}

} // namespace gridchase
