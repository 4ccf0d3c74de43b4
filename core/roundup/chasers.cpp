#include "core/roundup/chasers.h"

#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"

namespace gridchase {

namespace {

// The plank that is in the way of this step, if any. A diagonal can have one beside it.
std::optional<Cell> plankBetween(const Grid& grid, Cell from, Cell to) {
    for (const Cell cell : {Cell{to.x, from.y}, Cell{from.x, to.y}, to})
        if (cell != from && grid.at(cell) == Tile::LowFence)
            return cell;
    return std::nullopt;
}

bool isBlinded(const State& state, const Chaser& chaser) {
    if (chaser.strategy->character.atFence != AtFence::IsBlinded)
        return false;
    const Grid grid = withCatInTheOpen(state);
    Cell from = chaser.cell;
    return std::ranges::any_of(line(chaser.cell, state.cat.cell), [&](Cell to) {
        return plankBetween(grid, std::exchange(from, to), to).has_value();
    });
}

bool isResting(const State& state, int chaser) {
    return state.ticks < state.roundup->restsUntil[chaser];
}

} // namespace

int roundupChaserSpeed(const State& state) {
    const RoundupState& roundup = *state.roundup;
    if (isOnCatnip(state))
        return state.speeds.chaser * roundup.rules.percentWhenFleeing / 100;
    return state.speeds.chaser * (roundup.wearsBell ? roundup.rules.percentAfterBell : 100) / 100;
}

ChaserView roundupViewOf(const State& state, int index) {
    const Chaser& chaser = state.chasers[index];
    const AtFence atFence = chaser.strategy->character.atFence;
    const bool goesThrough = atFence == AtFence::Chews || atFence == AtFence::Crosses;
    const Strategy* strategy = chaser.strategy;
    if (isResting(state, index))
        strategy = &restingStrategy;
    else if (isOnCatnip(state))
        strategy = &fleeingStrategy;
    else if (isBlinded(state, chaser))
        strategy = &blindedStrategy;
    return {strategy, goesThrough ? withoutLowFences(state) : withCatInTheOpen(state)};
}

bool isDazed(const State& state, int chaser) {
    return isResting(state, chaser) || isBlinded(state, state.chasers[chaser]);
}

void meetChasers(State& state, Events& events) {
    for (int index = 0; index < state.chasers.size(); ++index) {
        if (state.chasers.at(index).cell != state.cat.cell || isResting(state, index))
            continue;
        if (!isOnCatnip(state) && state.roundup->freeBumps == 0) {
            state.roundup->wearsBell = false;
            loseLife(state, events);
            return;
        }
        state.roundup->freeBumps -= isOnCatnip(state) ? 0 : 1;
        events.push_back({Event::Kind::ChaserBumped, state.cat.cell,
                          earn(state, state.roundup->rules.bumpPoints)});
        sendHome(state.chasers[index]);
        state.roundup->restsUntil[index] = state.ticks + state.roundup->rules.bumpedTicks;
    }
}

void stepRoundupChaser(State& state, Chaser& chaser, Decision decision, Events& events) {
    if (const auto plank = plankBetween(state.grid, chaser.cell, decision.step)) {
        const bool chews = chaser.strategy->character.atFence == AtFence::Chews;
        if (chews)
            gnaw(state, *plank, state.roundup->rules.houndBite, events);
        decision.step = chews ? chaser.cell : *plank;
    }
    stepIfAble(chaser, decision);
}

} // namespace gridchase
