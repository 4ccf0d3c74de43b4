#include "core/rules/cat.h"

#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/rules/pace.h"

namespace gridchase {

std::optional<Direction> wayCarried(const Grid& grid, const Cat& cat) {
    const Tile tile = grid.at(cat.cell);
    return tile == Tile::Flap ? std::optional(cat.facing) : kindOf(tile).way;
}

bool isFreeToStep(const State& state) {
    const Cat& cat = state.cat;
    const std::optional<Direction> carried = wayCarried(state.grid, cat);
    return cat.energy + paceOf(state, cat) >= stepEnergy && state.keys.taps.isEmpty() &&
           !(carried && state.grid.allowsWalk(cat.cell, *carried, Mover::Cat));
}

bool moveCat(State& state) {
    Cat& cat = state.cat;
    if (cat.energy < stepEnergy)
        cat.energy += paceOf(state, cat);
    if (cat.energy < stepEnergy)
        return false;

    const auto isOpen = [&](std::optional<Direction> way) {
        return way && state.grid.allowsWalk(cat.cell, *way, Mover::Cat);
    };
    Keys& keys = state.keys;
    std::optional<Direction> way = wayCarried(state.grid, cat);
    if (!isOpen(way))
        way = keys.taps.isEmpty() ? keys.held : keys.taps.takeFirst();
    if (isOpen(way) || way.value_or(cat.facing) != cat.facing)
        withdrawSteps(state);
    cat.facing = way.value_or(cat.facing);
    if (!isOpen(way)) {
        cat.energy = stepEnergy; // a standing cat is ready to step at once, but saves up no more
        return false;
    }
    cat.energy -= stepEnergy;
    cat.stepTo(cat.mouth());
    countMove(state);
    return true;
}

} // namespace gridchase
