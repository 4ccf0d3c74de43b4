#include "core/roundup/tick.h"

#include "core/model/mode.h"
#include "core/roundup/chasers.h"
#include "core/roundup/cheese.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/rats.h"
#include "core/roundup/waves.h"
#include "core/rules/cat.h"
#include "core/rules/level.h"

namespace gridchase {

namespace {

// The fences stay, since a lost pen would cost cheese on top of the life.
void beginRoundupLife(State& state, Events& /*events*/) {
    RoundupState& roundup = *state.roundup;
    roundup.mouthFullUntil = 0;
    roundup.restsUntil.fill(state.ticks + roundup.rules.headStartTicks);
}

void tickRoundupCat(State& state, Events& events) {
    if (moveCat(state)) {
        takeTreats(state, events);
        meetChasers(state, events);
        if (state.status == Status::Playing)
            eatLooseRat(state, events);
    }
    if (state.status == Status::Playing)
        feast(state, events);
}

void beginRoundupTick(State& state, Events& events, RouteCache& routes) {
    tickFences(state, events);
    tickWaves(state, events);
    tickRoundupCat(state, events);
    if (state.status == Status::Playing)
        tickRoundupRats(state, events, routes);
}

void endRoundupTick(State& state, Events& events) {
    meetChasers(state, events);
    if (state.status != Status::Playing)
        return;
    const int cheese = cheeseLeft(state);
    if (cheese == 0) {
        loseRun(state, Event::Kind::Robbed, events);
    } else if (wavesAreOver(state) || state.ticks >= state.deadline.value_or(limits::counter)) {
        state.lives = std::min(state.mode().lives, state.lives + state.roundup->rules.livesPerWin);
        winLevel(state, cheese * state.roundup->rules.pointsPerWedge, events);
    }
}

} // namespace

const TimedRules roundupTimedRules{
    .beginTick = beginRoundupTick,
    .endTick = endRoundupTick,
    .beginLife = beginRoundupLife,
    .chaserSpeed = roundupChaserSpeed,
    .viewOf = roundupViewOf,
    .stepChaser = stepRoundupChaser,
    .fence = Tile::LowFence,
    .planksLeft = [](const State& state) { return state.roundup->planks; },
    .cellsBehindCat = laneBehindCat,
    .buildFence = buildLowFence,
};

} // namespace gridchase
