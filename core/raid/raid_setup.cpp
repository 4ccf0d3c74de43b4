#include "core/raid/raid_setup.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/grid/flow.h"
#include "core/raid/hurdles.h"
#include "core/rules/placement.h"

namespace gridchase {

namespace {

constexpr int firstWaveTicks = 4 * ticksPerSecond;

void requireRoutes(const State& state, const Map& map) {
    const Raid& raid = state.raid;
    const Flow toHoles(state.grid, raid.holes);
    for (const Cell plate : raid.plates)
        if (!toHoles.stepsFrom(plate))
            refuseRaidOn(
                map,
                Text::tr("no rat could carry the cheese at %1 to a hole").arg(describe(plate)));
    const Flow toCheese(state.grid, raid.plates);
    for (const Cell hole : raid.holes)
        if (!toCheese.stepsFrom(hole))
            refuseRaidOn(map, Text::tr("the rats of the hole at %1 cannot get to any cheese")
                                  .arg(describe(hole)));
}

// Sizes the bands by the chosen number of rats, and gives each its hole.
void planWaves(State& state, const MapHeader& header) {
    Raid& raid = state.raid;
    raid.waves = header.waves;
    std::int64_t drawn = 0;
    for (const Wave& wave : header.waves)
        for (const Band& band : wave)
            drawn += band.count;
    const std::int64_t chosen =
        state.options.mapPlaces(Role::Rat) ? Options::defaultRats : state.options.rats;
    // Each band keeps at least one rat, so there must be room for those too.
    const std::int64_t room = limits::rats - limits::bands - state.rats.size();
    const std::int64_t wanted = std::min(room, drawn * chosen / Options::defaultRats);
    const auto scaled = [&](int count) {
        return static_cast<int>(std::max<std::int64_t>(1, count * wanted / drawn));
    };

    const int holes = static_cast<int>(raid.holes.size());
    int turn = state.random.below(holes);
    int largest = 0;
    for (Wave& wave : raid.waves)
        for (Band& band : wave) {
            largest = std::max(largest, band.count);
            band.count = kindOf(band.kind).isRoyal ? std::min(band.count, scaled(band.count))
                                                   : scaled(band.count);
            band.hole = (band.hole > 0 ? band.hole - 1 : turn++) % holes + 1;
        }
    raid.penGoal = scaled(header.penGoal > 0 ? header.penGoal : largest * 3 / 4);
}

} // namespace

void refuseRaidOn(const Map& map, const QString& why) {
    throw Error(map.name.isEmpty() ? why : oneLine(map.name) + QStringLiteral(": ") + why);
}

void beginRaid(State& state, const Map& map, int pace) {
    state.grid = map.grid;
    state.speeds = {
        .cat = 80, .rat = std::min(60, 32 + pace * 2 / 3), .chaser = std::min(50, 24 + pace / 2)};
    state.cat.home = map.cat().value();
    state.cat.standAt(state.cat.home);
    state.cat.energy = stepEnergy;
    setChasers(state, map.cellsOf(Role::Chaser), map.header.chasers);
    // The first route is there to be read, which nobody does with a hound at their heels.
    for (Chaser& chaser : state.chasers)
        chaser.restsUntil = firstWaveTicks;
    addRaidPiecesOf(map, state);
    requireRoutes(state, map);
    addRatsOf(map, state);
    state.rats.resize(std::min<qsizetype>(state.rats.size(), limits::rats - limits::bands));
    state.raid.ratsSent = static_cast<int>(state.rats.size());
    state.raid.planks = startingPlanks;
    state.raid.nextWaveAt = firstWaveTicks;
    planWaves(state, map.header);
}

} // namespace gridchase
