#include "core/rules/chasers.h"

#include "core/rules/level.h"
#include "core/rules/pace.h"

namespace gridchase {

bool chaserAt(const State& state, Cell cell) {
    return std::ranges::any_of(state.chasers,
                               [&](const Chaser& chaser) { return chaser.cell == cell; });
}

void extendTrail(Chaser& chaser) {
    if (chaser.from == chaser.cell)
        return;
    if (chaser.trail.size() >= longestTrail)
        chaser.trail.removeFirst();
    chaser.trail.append(chaser.from);
}

std::optional<int> nextToDecide(State& state, int first) {
    if (state.awaited)
        return std::exchange(state.awaited, std::nullopt);
    for (int index = first; index < state.chasers.size(); ++index) {
        Chaser& chaser = state.chasers[index];
        chaser.energy += paceOf(state, chaser);
        if (chaser.energy >= stepEnergy)
            return index;
    }
    return std::nullopt;
}

std::optional<Decision> decisionOf(State& state, int index, const Strategy& strategy,
                                   const Grid& grid, RouteCache& routes) {
    // It decides afresh on each tick, so it never follows a plan that a fence has spoiled.
    if (&strategy != &remoteStrategy)
        return strategy.decide({grid, state.position(), index, routes});
    if (const std::optional<Cell> step = state.chasers.at(index).sentTo)
        return Decision{*step, *step};
    state.awaited = index;
    return std::nullopt;
}

bool stepIfAble(Chaser& chaser, const Decision& decision) {
    const int cost = isDiagonal(decision.step - chaser.cell) ? diagonalStepEnergy : stepEnergy;
    if (chaser.energy < cost)
        return false;
    chaser.energy -= cost;
    chaser.stepTo(decision.step);
    chaser.memory = decision.memory;
    chaser.sentTo.reset();
    extendTrail(chaser);
    return true;
}

void sendHome(Chaser& chaser) {
    chaser.standAt(chaser.home);
    chaser.energy = 0;
    chaser.trail.clear();
    chaser.memory = {};
    chaser.sentTo.reset();
}

void tickChasers(State& state, Events& events, RouteCache& routes) {
    for (auto index = nextToDecide(state, 0); index; index = nextToDecide(state, *index + 1)) {
        Chaser& chaser = state.chasers[*index];
        const auto decision = decisionOf(state, *index, *chaser.strategy, state.grid, routes);
        if (!decision)
            return;
        if (stepIfAble(chaser, *decision) && chaser.cell == state.cat.cell) {
            loseLife(state, events);
            return;
        }
    }
}

} // namespace gridchase
