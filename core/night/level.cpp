#include "core/night/level.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/generators/generators.h"
#include "core/model/mode.h"
#include "core/night/board.h"
#include "core/night/boss.h"
#include "core/night/charm.h"
#include "core/night/feast_sites.h"
#include "core/night/rules.h"
#include "core/night/run.h"
#include "core/night/waves.h"
#include "core/roundup/chasers.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/level.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"
#include "core/rules/level.h"
#include "core/rules/real_time.h"

namespace gridchase {
namespace {

void layOutNight(State& state, NightState night) {
    const Options& options = state.options;
    const BoardPlan plan = boardsFor(options)[night.choice];
    if (plan.boss != nullptr)
        night.boss.emplace().kind = plan.boss;
    const RoundupRules rules = nightRules(options, night);
    Random random = nightRandom(options, Draw::Rooms, night.choice);
    std::optional<Map> played = options.map;
    if (!options.map && !options.size) {
        played = makeNightBoard(plan.world, random);
        played->header.chasers = nightChasers(options, night.choice);
        furnishForRoundup(*played, static_cast<int>(played->header.chasers.size()), random);
    }
    Map map = furnishedMap(options, played ? &*played : nullptr, rules, random);
    if (map.header.waves.isEmpty())
        map.header.waves = nightWaves(options, night.choice);
    layOutRoundup(state, map, rules);
    state.night = night;
}

void keepTally(State& state, const Event& event) {
    NightState& night = *state.night;
    night.run.ratsEaten = std::min(limits::counter, night.run.ratsEaten + 1);
    if (event.kind != Event::Kind::Gulped)
        return;
    if (event.count == 1)
        night.feastBefore = night.feastSize;
    night.feastSize = event.count;
    if (event.count > night.run.bestPen) {
        night.run.bestPen = event.count;
        night.run.bestPenBoard = state.options.level;
    }
}

// What the rats make of the event with this index.
void alertRats(State& state, Events& events, std::size_t index) {
    using enum Event::Kind;
    const Event event = events[index];
    const Pen* pen =
        event.kind == Gulped || event.kind == PenShut ? penAt(*state.roundup, event.cell) : nullptr;
    const bool isNewSite =
        pen != nullptr && event.kind == Gulped && state.night->feastSites.value(0) != pen->cells;
    if (isNewSite)
        rememberFeast(state, *pen);
    if (pen != nullptr && event.kind == PenShut)
        eatFromPlate(state, *pen, events);
    // A fence is many events, and one look at the holes is enough.
    const bool endsFence = event.kind == FenceBuilt &&
                           (index + 1 == events.size() || events[index + 1].kind != FenceBuilt);
    if (isNewSite || endsFence || event.kind == WaveBegan)
        divertWaves(state, events);
}

// Lets the rats, the boss and the charms answer the events from this one on, and those that they
// add.
void respond(State& state, Events& events, std::size_t first) {
    for (std::size_t index = first; index < events.size(); ++index) {
        const Event event = events[index];
        if (event.kind == Event::Kind::Gulped || event.kind == Event::Kind::RatEaten)
            keepTally(state, event);
        alertRats(state, events, index);
        if (std::optional<Boss>& boss = state.night->boss;
            boss && isOnBoard(*boss) && boss->kind->react != nullptr)
            boss->kind->react(state, *boss, event, events);
        for (const HeldCharm& held : QList(state.night->run.charms))
            if (held.charm->react != nullptr)
                held.charm->react(state, event, events);
    }
    // A pen does not spoil itself by the feast that is under way in it.
    for (Pen& pen : state.roundup->pens)
        if (events.size() > first && pen.eaten == 0)
            pen.isStale = isStale(state, pen.cells);
}

void beginNightTick(State& state, Events& events, RouteCache& routes) {
    const std::size_t first = events.size();

    roundupTimedRules.beginTick(state, events, routes);
    for (const HeldCharm& held : QList(state.night->run.charms))
        if (held.charm->tick != nullptr && state.status == Status::Playing)
            held.charm->tick(state, events);
    respond(state, events, first);
    // After that, so that a King who has just been bitten is known to be so.
    const std::size_t firstOfBoss = events.size();
    if (state.night->boss && state.status == Status::Playing)
        tickBoss(state, events);
    respond(state, events, firstOfBoss);
}

void endNightTick(State& state, Events& events) {
    const std::size_t first = events.size();
    meetChasers(state, events);
    respond(state, events, first);
    if (state.status != Status::Playing)
        return;
    const std::optional<Boss>& boss = state.night->boss;
    if (cheeseLeft(state) == 0) {
        loseRun(state, Event::Kind::Robbed, events);
    } else if (wavesAreOver(state) && (!boss || boss->phase == Boss::Phase::Beaten)) {
        const int forCheese = cheeseLeft(state) * state.roundup->rules.pointsPerWedge;
        payReward(state);
        winLevel(state, forCheese + rewardPoints(state), events);
    } else if (state.ticks >= limits::counter) {
        loseRun(state, Event::Kind::TimeUp, events);
    }
}

void buildNightFence(State& state, const QList<Cell>& wanted, Events& events) {
    const std::size_t first = events.size();
    buildLowFence(state, wanted, events);
    for (const HeldCharm& held : QList(state.night->run.charms))
        if (held.charm->extendFence != nullptr)
            held.charm->extendFence(state, wanted, events);
    respond(state, events, first);
}

} // namespace

void setUpNight(State& state) {
    requireNightOptions(state.options);
    NightState night;
    for (const Charm* charm : startingCharms(state.options))
        night.run.charms.append({charm});
    layOutNight(state, night);
}

State nightBoardFor(const State& before, const Options& options, std::optional<int> choice) {
    const int boards = static_cast<int>(boardsFor(options).size());
    if (choice >= boards)
        throw Error(Text::tr("There are no boards to choose from"));
    NightState night{.run = before.night->run,
                     .choice = choice.value_or(before.night->choice % boards)};
    night.run.earlierTicks = std::min(limits::counter, night.run.earlierTicks + before.ticks);
    for (HeldCharm& held : night.run.charms)
        held = {held.charm};
    State state{.options = options, .random = randomFor(options)};
    layOutNight(state, night);
    state.roundup->cheese.clear();
    for (int wedge = 0; wedge < cheeseLeft(before); ++wedge)
        addWedge(state);
    return state;
}

void applyAtNight(State& state, const Command& command, Events& events, RouteCache& routes) {
    if (const auto* pick = std::get_if<command::Pick>(&command)) {
        pickCharm(state, *pick->charm);
    } else if (std::holds_alternative<command::CallWave>(command)) {
        const std::size_t first = events.size();
        callWave(state, events);
        respond(state, events, first);
    } else {
        applyInRealTime(state, command, events, routes);
    }
}

const TimedRules nightTimedRules = []() noexcept {
    TimedRules rules = roundupTimedRules;
    rules.beginTick = beginNightTick;
    rules.endTick = endNightTick;
    rules.buildFence = buildNightFence;
    return rules;
}();

} // namespace gridchase
