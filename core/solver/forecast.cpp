#include "core/solver/forecast.h"

namespace gridchase {

Forecast forecast(const Strategy& strategy, const Chase& chase, int mostSteps) {
    Forecast result{.strategy = &strategy, .route = {chase.chaser()}, .target = chase.cat()};
    if (strategy.area != nullptr)
        result.area = strategy.area(chase);
    if (&strategy == &randomStrategy) { // its odds are shown, and not what the dice will say
        result.target = chase.chaser();
        return result;
    }
    Position position = chase.position;
    ChaserPosition& self = position.chasers[chase.self];
    const Chase ahead{.grid = chase.grid,
                      .position = position,
                      .self = chase.self,
                      .routes = chase.routes,
                      .wantsWholeRoute = true};
    for (int turn = 0; self.cell != position.cat; ++turn) {
        if (turn == mostSteps)
            return result;
        const Decision decision = strategy.decide(ahead);
        if (turn == 0)
            result.target = decision.target;
        const ChaserPosition next{decision.step, decision.memory};
        if (next == self) {
            result.end = Forecast::End::Stuck;
            return result;
        }
        if (next.cell != self.cell)
            result.route.append(next.cell);
        result.length += distance(self.cell, next.cell);
        self = next;
    }
    result.end = Forecast::End::Catches;
    return result;
}

QList<Forecast> race(const Grid& grid, Cell start, Cell cat, Direction catFacing) {
    const Position position{cat, catFacing, {ChaserPosition{start, {}}}};
    RouteCache routes;
    QList<Forecast> runners;
    for (const Strategy* strategy : aimingStrategies())
        runners.append(forecast(*strategy, {grid, position, 0, routes}));
    return runners;
}

} // namespace gridchase
