#pragma once

#include "core/raid/stalkers.h"

namespace gridchase {

// All that one chaser's thinking depends on, as a value that another thread can be given.
struct ChaseQuestion {
    const Strategy* strategy; // its own
    const Strategy* mind;     // that it follows now
    Grid grid;
    Position position;
    int self;

    bool operator==(const ChaseQuestion&) const = default;

    Chase chase(RouteCache& routes) const {
        return {.grid = grid,
                .position = position,
                .self = self,
                .routes = routes,
                .wantsWholeRoute = true};
    }
};

inline ChaseQuestion questionAbout(const State& state, int chaser) {
    const Mind mind = mindOf(state, state.chasers[chaser]);
    return {state.chasers[chaser].strategy, mind.strategy, mind.grid, state.position(), chaser};
}

} // namespace gridchase
