#pragma once

#include "core/model/event.h"
#include "core/model/state.h"
#include "core/strategies/strategy.h"

namespace gridchase {

// How a chaser thinks at this moment.
struct ChaserView {
    const Strategy* strategy; // its own, or a stand-in while it rests or flees
    Grid grid;                // without the fences, if it goes through them
};

// What a family of timed modes does in its own way. The commands, the clock and the order in which
// chasers decide are the same for all, and are in real_time.cpp.
struct TimedRules {
    // The part of a tick that comes before the chasers, and the part that comes after them.
    void (*beginTick)(State&, Events&, RouteCache&);
    void (*endTick)(State&, Events&);
    // After the cat and the chasers have gone home.
    void (*beginLife)(State&, Events&);

    int (*chaserSpeed)(const State&);
    ChaserView (*viewOf)(const State&, int chaser);
    void (*stepChaser)(State&, Chaser&, Decision, Events&);

    Tile fence;
    int (*planksLeft)(const State&);
    QList<Cell> (*cellsBehindCat)(const State&);
    // On as many of these cells as it can. Throws if that is none.
    void (*buildFence)(State&, const QList<Cell>& wanted, Events&);
};

// Those of Hunt, unless the mode has its own.
const TimedRules& timedRulesOf(const Mode& mode);

inline ChaserView viewOf(const State& state, int chaser) {
    return timedRulesOf(state.mode()).viewOf(state, chaser);
}

} // namespace gridchase
