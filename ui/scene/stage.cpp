#include "ui/scene/stage.h"

namespace gridchase {

double glideOf(const Stage& stage, const Actor& actor, int speed, double longestTicks) {
    constexpr double turnTicks = 9;
    if (actor.from == actor.cell || stage.state.status == Status::Ready)
        return 1;
    if (speed == 0)
        return std::min(1.0, stage.ticksSince / turnTicks);
    // Energy has been building up since the step, so it tells how long ago that was.
    const double ticks = 1.0 * actor.energy / speed + stage.ticksSince;
    return std::min(1.0, ticks / std::min(longestTicks, 1.0 * stepEnergy / speed));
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
