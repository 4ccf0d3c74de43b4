#include "core/night/charm.h"

#include "core/base/parsing.h"
#include "core/roundup/pens.h"

namespace gridchase {

std::span<const Charm* const> charms() {
    static constexpr std::array table{
        &ricochetCharm,  &turnstileCharm, &postCharm,        &gateCharm,    &ivyCharm,
        &tarCharm,       &oakCharm,       &salvageCharm,     &kennelCharm,  &barnCharm,
        &leftoversCharm, &lullabyCharm,   &tongueCharm,      &thunderCharm, &squeezeCharm,
        &dairyCharm,     &catnipCharm,    &decoyCharm,       &rindCharm,    &stringCharm,
        &mousetrapCharm, &pounceCharm,    &springboardCharm, &hissCharm,    &appetiteCharm,
        &whistleCharm};
    return table;
}

const Charm* parseCharm(const QString& name) {
    return charms()[parseChoice("charm", name, namesIn(charms()))];
}

const HeldCharm& heldIn(const State& state, const Charm& charm) {
    return *std::ranges::find(state.night->run.charms, &charm, &HeldCharm::charm);
}

bool hasActedInThisWave(const State& state, const Charm& charm) {
    const HeldCharm& held = heldIn(state, charm);
    return held.uses > 0 && held.lastWave == state.roundup->wavesBegun;
}

bool hasActedLately(const State& state, const Charm& charm) {
    const HeldCharm& held = heldIn(state, charm);
    return held.uses > 0 && state.ticks < held.lastTick + ticksPerSecond;
}

void announceCharm(State& state, const Charm& charm, Cell cell, Events& events, int points) {
    HeldCharm& held = *std::ranges::find(state.night->run.charms, &charm, &HeldCharm::charm);
    held = {&charm, std::min(limits::counter, held.uses + 1), state.ticks,
            state.roundup->wavesBegun};
    events.push_back(
        {.kind = Event::Kind::CharmActed, .cell = cell, .points = points, .charm = &charm});
}

bool isLoose(const State& state, const Rat& rat) {
    return penAt(*state.roundup, rat.cell) == nullptr;
}

bool facesFence(const State& state, const Rat& rat) {
    return state.grid.at(rat.cell + rat.facing) == Tile::LowFence;
}

void stopRat(State& state, const Rat& rat, int ticks) {
    int& until = state.roundup->rats[rat.id].standsUntil;
    until = std::max(until, state.ticks + ticks);
}

} // namespace gridchase
