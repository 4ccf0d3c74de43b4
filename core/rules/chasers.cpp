#include "core/rules/chasers.h"

#include "core/rules/level.h"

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

void tickChasers(State& state, Events& events) {
    for (Chaser& chaser : state.chasers) {
        chaser.energy += state.speeds.chaser;
        if (chaser.energy < stepEnergy)
            continue;
        // It decides afresh on each tick, so it never follows a plan that a fence has spoiled.
        const Cell next = chaser.strategy->decide(chaseFrom(state, chaser.cell)).step;
        const int cost = isDiagonal(next - chaser.cell) ? diagonalStepEnergy : stepEnergy;
        if (chaser.energy < cost)
            continue;
        chaser.energy -= cost;
        chaser.stepTo(next);
        extendTrail(chaser);
        if (next == state.cat.cell) {
            loseLife(state, events);
            return;
        }
    }
}

} // namespace gridchase
