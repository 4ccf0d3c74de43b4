#include "core/roundup/tick.h"

#include "core/model/mode.h"
#include "core/roundup/chasers.h"
#include "core/roundup/cheese.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/rats.h"
#include "core/roundup/waves.h"
#include "core/rules/cat.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/rules/real_time.h"

namespace gridchase {

namespace {

void beginNextLife(State& state) {
    constexpr int headStartTicks = ticksPerSecond;
    state.roundup.mouthFullUntil = 0;
    for (Chaser& chaser : state.chasers)
        chaser.restsUntil = state.ticks + headStartTicks;
}

void tickRaidCat(State& state, Events& events) {
    if (moveCat(state)) {
        takeTreats(state, events);
        meetChasers(state, events);
        if (state.status == Status::Playing)
            eatLooseRat(state, events);
    }
    if (state.status == Status::Playing)
        feast(state, events);
}

void endIfDecided(State& state, Events& events) {
    const int cheese = cheeseLeft(state);
    if (cheese == 0) {
        loseRun(state, Event::Kind::Robbed, events);
    } else if (wavesAreOver(state) || state.ticks >= state.deadline.value_or(limits::counter)) {
        state.lives = std::min(state.mode().lives, state.lives + 1);
        winLevel(state, cheese * pointsPerWedge, events);
    }
}

void finishRaidTick(State& state, Events& events, RouteCache& routes) {
    tickStalkers(state, events, routes);
    if (state.isRunning())
        endIfDecided(state, events);
}

} // namespace

void applyInRaid(State& state, const Command& command, Events& events, RouteCache& routes) {
    if (const auto* step = std::get_if<command::ChaserStep>(&command)) {
        sendChaser(state, withCatInTheOpen(state), *step);
        finishRaidTick(state, events, routes);
        return;
    }
    const auto* line = std::get_if<command::Line>(&command);
    if (line == nullptr && !std::holds_alternative<command::DropFence>(command)) {
        applyInRealTime(state, command, events, routes);
        if (std::holds_alternative<command::NextLife>(command))
            beginNextLife(state);
        return;
    }
    requireInPlay(state);
    if (line != nullptr)
        buildHurdles(state, line->from, line->to, events);
    else
        dropHurdlesBehindCat(state, events);
    state.status = Status::Playing; // nothing is built while time stands still
}

void tickRaid(State& state, Events& events, RouteCache& routes) {
    if (!state.isRunning())
        return;
    ++state.ticks;
    tickHurdles(state, events);
    tickWaves(state, events);
    tickRaidCat(state, events);
    for (const auto phase : {tickRoundupRats, finishRaidTick})
        if (state.status == Status::Playing)
            phase(state, events, routes);
}

} // namespace gridchase
