#include "core/generators/generators.h"
#include "core/grid/walk.h"
#include "core/modes/modes.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"

namespace gridchase {
namespace {

Plan solveWalls(const State& state, const Cancelled& /*quick at any size*/) {
    if (state.status == Status::Won)
        return {Plan::Verdict::Solved, {}};
    const Walk walk(state.grid, state.cat.cell);
    std::optional<Cell> nearest;
    for (const Cell fish : state.fish)
        if (walk.stepsTo(fish) > 0 && (!nearest || walk.stepsTo(fish) < walk.stepsTo(*nearest)))
            nearest = fish;
    if (!nearest)
        return {Plan::Verdict::Unsolvable, {}};
    const QList<Direction> route = walk.routeTo(*nearest);
    return {Plan::Verdict::Solved, {route.begin(), route.end()}};
}

void setUpWalls(State& state) {
    constexpr int loopPercent = 10;
    const Options& options = state.options;
    if (options.map) {
        state.grid = options.map->grid;
        state.fish = options.map->cellsOf(Role::Fish);
    } else {
        const Size size = options.size.value_or(randomSquare(state.random));
        state.grid = makeMaze(size, 1, loopPercent, state.random);
    }
    placeCat(state);
    state.fish.removeAll(state.cat.cell);
    if (state.fish.isEmpty()) {
        state.fish = {Walk(state.grid, state.cat.cell).cells().back()};
        if (state.fish.first() == state.cat.cell)
            refuseCrampedMap(state);
    }
    if (const Plan plan = solveWalls(state, {}); plan.verdict == Plan::Verdict::Solved)
        state.par = static_cast<int>(plan.moves.size());
}

void applyInWalls(State& state, const Command& command, Events& events, RouteCache& /*routes*/) {
    const auto* tap = std::get_if<command::Tap>(&command);
    if (tap == nullptr)
        refuseIn(state.mode());
    requireInPlay(state);

    Cat& cat = state.cat;
    state.status = Status::Playing;
    cat.facing = tap->direction;
    if (!state.grid.allowsWalk(cat.cell, cat.facing, Mover::Cat))
        return;
    cat.stepTo(cat.mouth());
    countMove(state);
    if (state.fish.removeOne(cat.cell))
        winPuzzle(state, events);
}

} // namespace

const Mode wallsMode{
    .name = "walls",
    .title = QT_TRANSLATE_NOOP("Text", "Walls"),
    .tagline = QT_TRANSLATE_NOOP("Text", "Find the shortest way through a maze to the fish."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Walk to the fish, with the keys or by clicking a cell. Nothing chases you. Par is "
                "the fewest steps possible, and undo is unlimited."),
    .setUp = setUpWalls,
    .apply = applyInWalls,
    .solve = solveWalls,
    .hasFish = true,
};

} // namespace gridchase
