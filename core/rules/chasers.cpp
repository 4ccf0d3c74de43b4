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

bool stepIfAble(Chaser& chaser, const Decision& decision) {
    const int cost = isDiagonal(decision.step - chaser.cell) ? diagonalStepEnergy : stepEnergy;
    if (chaser.energy < cost)
        return false;
    chaser.energy -= cost;
    chaser.stepTo(decision.step);
    chaser.memory = decision.memory;
    extendTrail(chaser);
    return true;
}

void sendHome(Chaser& chaser) {
    chaser.standAt(chaser.home);
    chaser.energy = 0;
    chaser.trail.clear();
    chaser.memory = {};
}

void tickChasers(State& state, Events& events, RouteCache& routes) {
    for (int index = 0; index < state.chasers.size(); ++index) {
        Chaser& chaser = state.chasers[index];
        chaser.energy += paceOf(state, chaser);
        if (chaser.energy < stepEnergy)
            continue;
        // It decides afresh on each tick, so it never follows a plan that a fence has spoiled.
        const Decision decision =
            chaser.strategy->decide({state.grid, state.position(), index, routes});
        if (stepIfAble(chaser, decision) && chaser.cell == state.cat.cell) {
            loseLife(state, events);
            return;
        }
    }
}

} // namespace gridchase
