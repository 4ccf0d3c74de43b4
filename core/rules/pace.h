#pragma once

#include "core/model/state.h"
#include "core/rules/timed_rules.h"
#include "core/strategies/strategy.h"

namespace gridchase {

// The energy that an actor with this speed gains in one tick, on the tile that it has entered.
inline int paceOf(const State& state, const Actor& actor, int speed) {
    const int cost = costOf(state.grid.at(actor.cell));
    return cost == 1 || speed == 0 ? speed : std::max(1, (speed + cost / 2) / cost);
}

inline int paceOf(const State& state, const Cat& cat) {
    return paceOf(state, cat, state.speeds.cat);
}

inline int paceOf(const State& state, const Chaser& chaser) {
    const int speed = timedRulesOf(state.mode()).chaserSpeed(state);
    if (state.grid.at(chaser.cell) == Tile::LowFence)
        return speed * chaser.strategy->character.percentOnFence / 100;
    return paceOf(state, chaser, speed);
}

inline int paceOf(const State& state, const Rat& rat) {
    constexpr bool kindsDiffer = std::ranges::any_of(
        pieceKinds, [](const PieceKind& kind) { return kind.speedPercent != 100; });
    const int percent = kindsDiffer ? kindOf(rat.kind).speedPercent : 100;
    return paceOf(state, rat, state.speeds.rat * percent / 100);
}

// Lets one tick pass for a rat's legs. True if it is time for its next step.
inline bool beginsStep(const State& state, Rat& rat) {
    rat.energy += paceOf(state, rat);
    if (rat.energy < stepEnergy)
        return false;
    rat.energy -= stepEnergy;
    rat.from = rat.cell;
    return true;
}

} // namespace gridchase
