#include "core/solving/reference_cat.h"

#include "core/grid/walk.h"
#include "core/model/mode.h"
#include "core/solving/dodging.h"

namespace gridchase {
namespace {

QList<Cell> preyOf(const State& state) {
    QList<Cell> prey = state.fish;
    for (const Rat& rat : state.rats)
        prey.append(rat.cell);
    if (!prey.isEmpty())
        return prey;
    return state.exit ? QList{*state.exit} : state.raid.plates;
}

// Somewhere else every few seconds, which draws off a chaser that is stuck beside the prey.
QList<Cell> somewhereElse(const State& state) {
    constexpr int movesForEach = 30;
    constexpr int ticksForEach = 3 * ticksPerSecond;
    const int spell =
        state.mode().isTimed ? state.ticks / ticksForEach : state.moves / movesForEach;
    Random random{static_cast<std::uint64_t>(spell)};
    return {random.pick(Walk(state.grid, state.cat.home).cells())};
}

} // namespace

Move referenceMove(const State& state) {
    State seen = state;
    if (state.mode().isPuzzle()) {
        if (const Plan plan = state.mode().solve(state, {}); !plan.moves.isEmpty())
            return plan.moves.first();
        // A chaser's diagonal takes no longer than the cat's step here.
        seen.speeds = {.cat = stepEnergy, .chaser = diagonalStepEnergy};
    }
    const Dodger dodger(seen, seen.chasers, 0);
    const QList<Cell> prey = preyOf(seen);
    const auto way = dodger.stepToward(dodger.canReach(prey) ? prey : somewhereElse(seen));
    return way ? Move(*way) : waitMove;
}

} // namespace gridchase
