#include "core/roundup/chasers.h"

#include "core/model/mode.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/rules/pace.h"

namespace gridchase {

namespace {

constexpr Bite houndsBite{180};
constexpr int bumpedTicks = 6 * ticksPerSecond;
constexpr int bumpPoints = 300;

// The plank that is in the way of this step, if any. A diagonal can have one beside it.
std::optional<Cell> plankBetween(const Grid& grid, Cell from, Cell to) {
    for (const Cell cell : {Cell{to.x, from.y}, Cell{from.x, to.y}, to})
        if (cell != from && grid.at(cell) == Tile::LowFence)
            return cell;
    return std::nullopt;
}

bool isBlinded(const State& state, const Chaser& chaser) {
    if (!state.mode().hasRaids || chaser.strategy->character.atFence != AtFence::IsBlinded)
        return false;
    const Grid grid = withCatInTheOpen(state);
    Cell from = chaser.cell;
    return std::ranges::any_of(line(chaser.cell, state.cat.cell), [&](Cell to) {
        return plankBetween(grid, std::exchange(from, to), to).has_value();
    });
}

bool isResting(const State& state, const Chaser& chaser) {
    return state.ticks < chaser.restsUntil;
}

} // namespace

Grid withCatInTheOpen(const State& state) {
    Grid grid = state.grid;
    if (grid.at(state.cat.cell) == Tile::LowFence)
        grid.set(state.cat.cell, Tile::Floor);
    return grid;
}

ChaserView viewOf(const State& state, const Chaser& chaser) {
    const AtFence atFence = chaser.strategy->character.atFence;
    const bool goesThrough =
        state.mode().hasRaids && (atFence == AtFence::Chews || atFence == AtFence::Crosses);
    const Strategy* strategy = chaser.strategy;
    if (isResting(state, chaser))
        strategy = &restingStrategy;
    else if (state.isOnCatnip())
        strategy = &fleeingStrategy;
    else if (isBlinded(state, chaser))
        strategy = &blindedStrategy;
    return {strategy, goesThrough ? groundOf(state) : withCatInTheOpen(state)};
}

bool isDazed(const State& state, const Chaser& chaser) {
    return isResting(state, chaser) || isBlinded(state, chaser);
}

void meetChasers(State& state, Events& events) {
    for (Chaser& chaser : state.chasers) {
        if (chaser.cell != state.cat.cell || isResting(state, chaser))
            continue;
        if (!state.isOnCatnip()) {
            state.roundup.wearsBell = false;
            loseLife(state, events);
            return;
        }
        events.push_back({Event::Kind::ChaserBumped, chaser.cell, earn(state, bumpPoints)});
        sendHome(chaser);
        chaser.restsUntil = state.ticks + bumpedTicks;
    }
}

void tickStalkers(State& state, Events& events, RouteCache& routes) {
    for (auto index = nextToDecide(state, 0); index; index = nextToDecide(state, *index + 1)) {
        Chaser& chaser = state.chasers[*index];
        const ChaserView mind = viewOf(state, chaser);
        auto decision = decisionOf(state, *index, *mind.strategy, mind.grid, routes);
        if (!decision)
            return;
        if (const auto plank = plankBetween(state.grid, chaser.cell, decision->step)) {
            const bool chews = chaser.strategy->character.atFence == AtFence::Chews;
            if (chews)
                gnaw(state, *plank, houndsBite, events);
            decision->step = chews ? chaser.cell : *plank;
        }
        stepIfAble(chaser, *decision);
    }
    meetChasers(state, events);
}

} // namespace gridchase
