#include "core/night/charm.h"
#include "core/roundup/feeding.h"
#include "core/rules/chasers.h"

namespace gridchase {

// The charms that change what the cat can do.

namespace {

void pounceOnThief(State& state, Events& events) {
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
        eatAsLoose(state, thief - state.rats.cbegin(), events);
        announceCharm(state, pounceCharm, cell, events);
        return;
    }
}

void springOffFences(State& state, Events& events) {
    constexpr int dashTicks = 150;
    constexpr int dashPercent = 140;
    if (state.grid.at(state.cat.cell) == Tile::LowFence && !hasActedLately(state, springboardCharm))
        announceCharm(state, springboardCharm, state.cat.cell, events);
    const HeldCharm& held = heldIn(state, springboardCharm);
    const bool dashes = held.uses > 0 && state.ticks < held.lastTick + dashTicks;
    state.speeds.cat = state.roundup->rules.speeds.cat * (dashes ? dashPercent : 100) / 100;
}

void showHiss(State& state, const Event& event, Events& events) {
    if (event.kind == Event::Kind::ChaserBumped && !isOnCatnip(state))
        announceCharm(state, hissCharm, event.cell, events);
}

void showAppetite(State& state, const Event& event, Events& events) {
    if (event.kind == Event::Kind::RatEaten && event.cell == state.cat.cell &&
        !hasActedLately(state, appetiteCharm))
        announceCharm(state, appetiteCharm, event.cell, events);
}

void blowWhistle(State& state, const Event& event, Events& events) {
    constexpr int planks = 5;
    constexpr int dazeTicks = 3 * ticksPerSecond;
    if (event.kind != Event::Kind::WaveCalled)
        return;
    givePlanks(state, planks);
    for (int& until : state.roundup->restsUntil)
        until = std::max(until, state.ticks + dazeTicks);
    announceCharm(state, whistleCharm, state.cat.cell, events);
}

} // namespace

const Charm pounceCharm{
    .name = "pounce",
    .title = QT_TRANSLATE_NOOP("Text", "Pounce"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "You leap on any thief up to three cells ahead, even with your mouth full."),
    .tick = pounceOnThief};

const Charm springboardCharm{
    .name = "springboard",
    .title = QT_TRANSLATE_NOOP("Text", "Springboard"),
    .about = QT_TRANSLATE_NOOP("Text", "Hopping a fence sends you off at a dash."),
    .tick = springOffFences};

const Charm hissCharm{
    .name = "hiss",
    .title = QT_TRANSLATE_NOOP("Text", "Hiss"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "Once a board, a chaser that would catch you is bowled home instead."),
    .adjust = [](RoundupRules& rules) { ++rules.freeBumps; },
    .react = showHiss};

const Charm appetiteCharm{.name = "appetite",
                          .title = QT_TRANSLATE_NOOP("Text", "Hollow Leg"),
                          .about =
                              QT_TRANSLATE_NOOP("Text", "A loose rat no longer fills your mouth."),
                          .adjust = [](RoundupRules& rules) { rules.swallowTicks = 0; },
                          .react = showAppetite};

const Charm whistleCharm{
    .name = "whistle",
    .title = QT_TRANSLATE_NOOP("Text", "Dinner Whistle"),
    .about = QT_TRANSLATE_NOOP("Text", "Calling a wave gives five planks, and dazes the chasers."),
    .react = blowWhistle};

} // namespace gridchase
