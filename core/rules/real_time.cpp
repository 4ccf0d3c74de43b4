#include "core/rules/real_time.h"

#include "core/base/bounds.h"
#include "core/base/error.h"
#include "core/base/functional.h"
#include "core/model/mode.h"
#include "core/rules/chasers.h"
#include "core/rules/fences.h"
#include "core/rules/level.h"
#include "core/rules/pace.h"
#include "core/rules/rats.h"

namespace gridchase {
namespace {

constexpr int fishPoints = 50;
constexpr int pointsPerLevel = 100;
constexpr int pointsPerSecondLeft = 10;

void eatFishUnderCat(State& state, Events& events) {
    if (!state.fish.removeOne(state.cat.cell))
        return;
    addScore(state, fishPoints);
    events.push_back({Event::Kind::FishEaten, state.cat.cell, fishPoints});
}

void tickCat(State& state, Events& events) {
    if (!moveCat(state))
        return;
    if (chaserAt(state, state.cat.cell)) {
        loseLife(state, events);
        return;
    }
    eatRatsUnderCat(state, events);
    eatFishUnderCat(state, events);
}

void winIfAllEaten(State& state, Events& events) {
    if (!state.rats.isEmpty() || !state.fish.isEmpty())
        return;
    const int ticksLeft = std::max(0, state.deadline.value_or(0) - state.ticks);
    winLevel(state,
             pointsPerLevel * state.options.level +
                 ticksLeft / ticksPerSecond * pointsPerSecondLeft,
             events);
}

void endIfTimeIsUp(State& state, Events& events) {
    if (state.ticks >= state.deadline.value_or(limits::counter))
        loseRun(state, Event::Kind::TimeUp, events);
}

void beginTick(State& state, Events& events, RouteCache& /*routes*/) {
    crumbleFences(state, state.ticks, events);
    for (const auto phase : {tickCat, winIfAllEaten, tickRats, winIfAllEaten})
        if (state.status == Status::Playing)
            phase(state, events);
}

void stepChaser(State& state, Chaser& chaser, Decision decision, Events& events) {
    if (stepIfAble(chaser, decision) && chaser.cell == state.cat.cell)
        loseLife(state, events);
}

constexpr TimedRules huntRules{
    .beginTick = beginTick,
    .endTick = endIfTimeIsUp,
    .beginLife =
        [](State& state, Events& events) {
            crumbleFences(state, std::numeric_limits<int>::max(), events);
        },
    .chaserSpeed = [](const State& state) { return state.speeds.chaser; },
    .viewOf =
        [](const State& state, int chaser) {
            return ChaserView{state.chasers[chaser].strategy, state.grid};
        },
    .stepChaser = stepChaser,
    .fence = Tile::Fence,
    .planksLeft = highPlanksLeft,
    .cellsBehindCat = threeCellsBehindCat,
    .buildFence = buildHighFence,
};

// A remote chaser can stop a tick here, and its step then takes it up again.
void finishTick(State& state, Events& events, RouteCache& routes) {
    tickChasers(state, events, routes);
    if (state.isRunning())
        timedRulesOf(state.mode()).endTick(state, events);
}

void startNextLife(State& state, Events& events) {
    if (state.status != Status::Caught)
        throw Error(Text::tr("There is nothing to continue from"));
    state.cat.standAt(state.cat.home);
    state.cat.energy = stepEnergy;
    for (Chaser& chaser : state.chasers)
        sendHome(chaser);
    timedRulesOf(state.mode()).beginLife(state, events);
    // A rat never shares the cat's cell, so any on the cat's home make way.
    for (Rat& rat : state.rats)
        for (const Direction way : directions)
            if (rat.cell == state.cat.home && state.grid.admits(rat.cell + way, Mover::Rat))
                rat.standAt(rat.cell + way);
    state.streak = {};
    state.status = Status::Ready;
}

void requireFences(const State& state) {
    if (!state.mode().hasFences)
        refuseIn(state.mode());
    requireInPlay(state);
}

} // namespace

const TimedRules& timedRulesOf(const Mode& mode) {
    return mode.timedRules != nullptr ? *mode.timedRules : huntRules;
}

void applyInRealTime(State& state, const Command& command, Events& events, RouteCache& routes) {
    const TimedRules& rules = timedRulesOf(state.mode());
    const auto start = [&] {
        requireInPlay(state);
        state.status = Status::Playing;
    };
    std::visit(Cases{
                   [&](command::Tap tap) {
                       start();
                       if (state.keys.taps.size() < mostWaitingTaps)
                           state.keys.taps.append(tap.direction);
                   },
                   [&](command::Hold hold) {
                       start();
                       state.keys.held = hold.direction;
                   },
                   [&](command::Release) { state.keys.held.reset(); },
                   [&](command::NextLife) { startNextLife(state, events); },
                   [&](command::Line line) {
                       requireFences(state);
                       requireOnBoard(state.grid, line.from);
                       requireOnBoard(state.grid, line.to);
                       rules.buildFence(state, cellsOf(line), events);
                   },
                   [&](command::DropFence) {
                       requireFences(state);
                       rules.buildFence(state, rules.cellsBehindCat(state), events);
                   },
                   [&](command::ChaserStep step) {
                       const Cell to = requireLegal(state, withCatInTheOpen(state), step);
                       state.chasers[step.index].sentTo = to;
                       finishTick(state, events, routes);
                   },
                   [&](const auto&) { refuseIn(state.mode()); },
               },
               command);
}

void tickInRealTime(State& state, Events& events, RouteCache& routes) {
    if (!state.isRunning())
        return;
    ++state.ticks;
    timedRulesOf(state.mode()).beginTick(state, events, routes);
    if (state.status == Status::Playing)
        finishTick(state, events, routes);
}

std::optional<Direction> wayCarried(const Grid& grid, const Cat& cat) {
    const Tile tile = grid.at(cat.cell);
    return tile == Tile::Flap ? std::optional(cat.facing) : kindOf(tile).way;
}

bool isFreeToStep(const State& state) {
    const Cat& cat = state.cat;
    if (cat.energy + paceOf(state, cat) < stepEnergy || !state.keys.taps.isEmpty())
        return false;
    const std::optional<Direction> carried = wayCarried(state.grid, cat);
    return !(carried && state.grid.allowsWalk(cat.cell, *carried, Mover::Cat));
}

bool moveCat(State& state) {
    Cat& cat = state.cat;
    if (cat.energy < stepEnergy)
        cat.energy += paceOf(state, cat);
    if (cat.energy < stepEnergy)
        return false;

    const auto isOpen = [&](std::optional<Direction> way) {
        return way && state.grid.allowsWalk(cat.cell, *way, Mover::Cat);
    };
    Keys& keys = state.keys;
    std::optional<Direction> way = wayCarried(state.grid, cat);
    if (!isOpen(way))
        way = keys.taps.isEmpty() ? keys.held : keys.taps.takeFirst();
    if (isOpen(way) || way.value_or(cat.facing) != cat.facing)
        withdrawSteps(state);
    cat.facing = way.value_or(cat.facing);
    if (!isOpen(way)) {
        cat.energy = stepEnergy; // a standing cat is ready to step at once, but saves up no more
        return false;
    }
    cat.energy -= stepEnergy;
    cat.stepTo(cat.mouth());
    countMove(state);
    return true;
}

} // namespace gridchase
