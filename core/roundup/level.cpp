#include "core/roundup/level.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/grid/walk.h"
#include "core/model/mode.h"
#include "core/roundup/chasers.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/rats.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"
#include "core/rules/real_time.h"

namespace gridchase {

namespace {

void requireRoutes(const State& state, const Map& map) {
    const RoundupState& roundup = *state.roundup;
    const Flow toHoles(state.grid, roundup.holes);
    for (const Cell plate : roundup.plates)
        if (!toHoles.stepsFrom(plate))
            refuseRoundupOn(
                map,
                Text::tr("no rat could carry the cheese at %1 to a hole").arg(describe(plate)));
    const Flow toCheese(state.grid, roundup.plates);
    for (const Cell hole : roundup.holes)
        if (!toCheese.stepsFrom(hole))
            refuseRoundupOn(map, Text::tr("the rats of the hole at %1 cannot get to any cheese")
                                     .arg(describe(hole)));
}

// Sizes the groups by the chosen number of rats, and gives each its hole.
void planWaves(State& state, const MapHeader& header) {
    RoundupState& roundup = *state.roundup;
    roundup.waves = header.waves;
    std::int64_t drawn = 0;
    for (const Wave& wave : header.waves)
        for (const RatGroup& group : wave)
            drawn += group.count;
    const std::int64_t chosen =
        state.options.mapPlaces(Role::Rat) ? Options::defaultRats : state.options.rats;
    // Each group keeps at least one rat, so there must be room for those too.
    const std::int64_t room = limits::rats - limits::ratGroups - state.rats.size();
    const std::int64_t wanted = std::min(room, drawn * chosen / Options::defaultRats);
    const auto scaled = [&](int count) {
        return static_cast<int>(std::max<std::int64_t>(1, count * wanted / drawn));
    };

    const int holes = static_cast<int>(roundup.holes.size());
    int turn = state.random.below(holes);
    int largest = 0;
    for (Wave& wave : roundup.waves)
        for (RatGroup& group : wave) {
            largest = std::max(largest, group.count);
            group.count = kindOf(group.kind).isRoyal ? std::min(group.count, scaled(group.count))
                                                     : scaled(group.count);
            group.hole = (group.hole > 0 ? group.hole - 1 : turn++) % holes + 1;
        }
    roundup.penGoal = scaled(header.penGoal > 0 ? header.penGoal : largest * 3 / 4);
}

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

void refuseRoundupOn(const Map& map, const QString& why) {
    throw Error(map.name.isEmpty() ? why : oneLine(map.name) + QStringLiteral(": ") + why);
}

void addRoundupPiecesOf(const Map& map, State& state) {
    RoundupState& roundup = state.roundup.emplace();
    state.world = map.header.world;
    roundup.holes = map.cellsOf(Role::Hole);
    roundup.catnip = map.cellsOf(Role::Catnip);
    roundup.bell = map.firstOf(Role::Bell);
    roundup.plates = map.cellsOf(Role::Cheese);
    for (const Cell plate : std::as_const(roundup.plates))
        roundup.cheese += QList<Cell>(wedgesInCheese, plate);
    roundup.rats.resize(state.rats.size());
    roundup.restsUntil.resize(state.chasers.size());
}

void layOutRoundup(State& state, const Map& map, const RoundupRules& rules) {
    state.grid = map.grid;
    state.speeds = rules.speeds;
    state.deadline = rules.deadline;
    state.cat.home = map.cat().value();
    state.cat.standAt(state.cat.home);
    state.cat.energy = stepEnergy;
    setChasers(state, map.cellsOf(Role::Chaser), map.header.chasers);
    addRatsOf(map, state);
    state.rats.resize(std::min<qsizetype>(state.rats.size(), limits::rats - limits::ratGroups));
    addRoundupPiecesOf(map, state);
    requireRoutes(state, map);

    RoundupState& roundup = *state.roundup;
    roundup.rules = rules;
    roundup.planks = rules.startingPlanks;
    roundup.freeBumps = rules.freeBumps;
    roundup.nextWaveAt = rules.firstWaveTicks;
    // The first route is there to be read, which nobody does with a hound at their heels.
    roundup.restsUntil.fill(rules.firstWaveTicks);
    planWaves(state, map.header);
}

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
