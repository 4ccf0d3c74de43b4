#include "core/search/forecast.h"

namespace gridchase {

Forecast forecast(const Strategy& strategy, const Chase& chase, int mostSteps) {
    Forecast result{.strategy = &strategy, .route = {chase.chaser}};
    Chase now = chase;
    while (now.chaser != now.cat) {
        if (result.steps() == mostSteps)
            return result;
        const Cell next = strategy.decide(now).step;
        if (next == now.chaser) {
            result.end = Forecast::End::Stuck;
            return result;
        }
        result.route.append(next);
        result.length += distance(now.chaser, next);
        now.chaser = next;
    }
    result.end = Forecast::End::Catches;
    return result;
}

QList<Forecast> race(const Chase& chase) {
    QList<Forecast> runners;
    for (const Strategy* strategy : strategies())
        runners.append(forecast(*strategy, chase));
    return runners;
}

} // namespace gridchase
