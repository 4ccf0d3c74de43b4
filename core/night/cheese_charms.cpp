#include "core/night/charm.h"
#include "core/roundup/feeding.h"
#include "core/roundup/rats.h"

namespace gridchase {

// The charms that guard the cheese.

namespace {

void layDecoy(State& state, const Event& event, Events& /*events*/) {
    if (event.kind != Event::Kind::WaveBegan)
        return;
    RouteCache routes;
    const QList<Cell> route = routeFrom(state, event.cell, Piece::Rat, routes);
    state.night->decoy = route[route.size() * 3 / 5];
}

// The first rat to get there starts the meal, and all who join it leave together.
void holdAtDecoy(State& state, Events& events, RouteCache& /*routes*/) {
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

} // namespace

const Charm decoyCharm{
    .name = "decoy",
    .title = QT_TRANSLATE_NOOP("Text", "Decoy Cheese"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "A wax cheese lies on each wave's route, and the rats stop to crowd round it."),
    .react = layDecoy,
    .tick = holdAtDecoy};

} // namespace gridchase
