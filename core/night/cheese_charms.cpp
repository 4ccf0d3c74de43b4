#include "core/night/charm.h"
#include "core/night/run.h"
#include "core/roundup/feeding.h"
#include "core/roundup/rats.h"

namespace gridchase {

// The charms that guard the cheese.

namespace {

void layDecoy(State& state, const Event& event, Events& /*events*/) {
    if (event.kind != Event::Kind::WaveBegan && event.kind != Event::Kind::WaveDiverted)
        return;
    RouteCache routes;
    const QList<Cell> route = routeFrom(state, event.cell, Piece::Rat, routes);
    state.night->decoy = route[route.size() * 3 / 5];
}

// The first rat to get there starts the meal, and all who join it leave together.
void holdAtDecoy(State& state, Events& events) {
    constexpr int mealTicks = 200;
    std::optional<Cell>& decoy = state.night->decoy;
    if (!decoy)
        return;
    if (!hasActedInThisWave(state, decoyCharm)) {
        if (std::ranges::count(std::as_const(state.rats), *decoy, &Rat::cell) == 0)
            return;
        announceCharm(state, decoyCharm, *decoy, events);
    }
    const int left = heldIn(state, decoyCharm).lastTick + mealTicks - state.ticks;
    for (const Rat& rat : std::as_const(state.rats))
        if (rat.cell == *decoy || (rat.id % 2 == 1 && axisDistance(rat.cell, *decoy) == 1))
            stopRat(state, rat, left);
    if (left <= 0)
        decoy.reset();
}

void weighThievesDown(State& state, Events& events) {
    for (Rat& rat : state.rats) {
        const RoundupRat& extras = state.roundup->rats.at(rat.id);
        if (extras.load == 0)
            continue;
        rat.energy = std::max(0, rat.energy - state.speeds.rat / 2);
        if (state.ticks == extras.standsUntil)
            announceCharm(state, rindCharm, rat.cell, events);
    }
}

void pullWedgeBack(State& state, const Event& event, Events& events) {
    constexpr int mostOnBoard = 2;
    for (int lost = event.kind == Event::Kind::CheeseLost ? event.count : 0; lost > 0; --lost)
        if (heldIn(state, stringCharm).uses < mostOnBoard && addWedge(state))
            announceCharm(state, stringCharm, event.cell, events);
}

void springTrap(State& state, const Event& event, Events& events) {
    if (event.kind != Event::Kind::CheeseTaken || hasActedInThisWave(state, mousetrapCharm))
        return;
    const auto isThief = [&](const Rat& rat) {
        return rat.cell == event.cell && !kindOf(rat.kind).isRoyal &&
               state.roundup->rats.at(rat.id).load > 0;
    };
    const auto thief = std::ranges::find_if(std::as_const(state.rats), isThief);
    if (thief == state.rats.cend())
        return;
    eatAsLoose(state, thief - state.rats.cbegin(), events);
    announceCharm(state, mousetrapCharm, event.cell, events);
}

} // namespace

const Charm decoyCharm{
    .name = "decoy",
    .title = QT_TRANSLATE_NOOP("Text", "Decoy Cheese"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "A wax cheese lies on each wave's route, and the rats stop to crowd round it."),
    .react = layDecoy,
    .tick = holdAtDecoy};

const Charm rindCharm{
    .name = "rind",
    .title = QT_TRANSLATE_NOOP("Text", "Lead Rind"),
    .about = QT_TRANSLATE_NOOP("Text", "A rat that carries cheese runs at half speed."),
    .tick = weighThievesDown};

const Charm stringCharm{
    .name = "string",
    .title = QT_TRANSLATE_NOOP("Text", "Ball of String"),
    .about = QT_TRANSLATE_NOOP("Text",
                               "The first two wedges that you lose on each board are pulled back."),
    .react = pullWedgeBack};

const Charm mousetrapCharm{
    .name = "mousetrap",
    .title = QT_TRANSLATE_NOOP("Text", "Mousetrap"),
    .about = QT_TRANSLATE_NOOP("Text", "The first rat of each wave to touch the cheese is caught."),
    .react = springTrap};

} // namespace gridchase
