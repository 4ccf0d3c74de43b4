#include "core/night/charm.h"
#include "core/roundup/feeding.h"
#include "core/rules/chasers.h"

namespace gridchase {

// The charms that change what the cat can do.

namespace {

void pounceOnThief(State& state, Events& events, RouteCache& /*routes*/) {
    constexpr int longestLeap = 3;
    Cat& cat = state.cat;
    Cell cell = cat.cell;
    for (int leap = 1; leap <= longestLeap && state.grid.allowsWalk(cell, cat.facing, Mover::Cat);
         ++leap) {
        cell = cell + cat.facing;
        const auto isThiefThere = [&](const Rat& rat) {
            return rat.cell == cell && !kindOf(rat.kind).isRoyal &&
                   state.roundup->rats.at(rat.id).load > 0 && isLoose(state, rat);
        };
        const auto thief = std::ranges::find_if(std::as_const(state.rats), isThiefThere);
        if (thief == state.rats.cend() || chaserAt(state, cell))
            continue;
        cat.from = cell + opposite(cat.facing);
        cat.cell = cell;
        cat.energy = 0;
        withdrawSteps(state);
        takeTreats(state, events);
        eatRat(state, thief - state.rats.cbegin(),
               {.kind = Event::Kind::RatEaten, .points = state.roundup->rules.looseRatPoints},
               events);
        announceCharm(state, pounceCharm, cell, events);
        return;
    }
}

} // namespace

const Charm pounceCharm{
    .name = "pounce",
    .title = QT_TRANSLATE_NOOP("Text", "Pounce"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "You leap on any thief up to three cells ahead, even with your mouth full."),
    .tick = pounceOnThief};

} // namespace gridchase
