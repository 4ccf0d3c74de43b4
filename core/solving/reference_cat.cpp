#include "core/solving/reference_cat.h"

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

} // namespace

Move referenceMove(const State& state) {
    State seen = state;
    if (state.mode().isPuzzle()) {
        if (const Plan plan = state.mode().solve(state, {}); !plan.moves.isEmpty())
            return plan.moves.first();
        // A chaser's diagonal takes no longer than the cat's step here.
        seen.speeds = {.cat = stepEnergy, .chaser = diagonalStepEnergy};
    }
    const std::optional<Direction> way = Dodger(seen, seen.chasers, 0).stepToward(preyOf(seen));
    return way ? Move(*way) : waitMove;
}

} // namespace gridchase
