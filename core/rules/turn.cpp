#include "core/rules/turn.h"

#include "core/rules/chasers.h"

namespace gridchase {

TurnEnd takeTurn(State& state, Move move) {
    Cat& cat = state.cat;
    cat.facing = move.value_or(cat.facing);
    cat.stepTo(move && state.grid.isOpen(cat.mouth()) ? cat.mouth() : cat.cell);

    const bool ranIntoChaser = chaserAt(state, cat.cell);
    if (ranIntoChaser || cat.cell == state.exit) {
        for (Chaser& chaser : state.chasers)
            chaser.standAt(chaser.cell);
        return ranIntoChaser ? TurnEnd::RanIntoChaser : TurnEnd::Escaped;
    }
    for (Chaser& chaser : state.chasers)
        chaser.stepTo(chaser.strategy->decide(chaseFrom(state, chaser.cell)).step);
    return chaserAt(state, cat.cell) ? TurnEnd::Caught : TurnEnd::Safe;
}

} // namespace gridchase
