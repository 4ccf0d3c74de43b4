#include "core/boards/puzzle.h"
#include "core/modes/modes.h"
#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"
#include "core/rules/turn.h"
#include "core/solving/solver.h"

namespace gridchase {
namespace {

void setUpPursuit(State& state) {
    const Options options = state.options;
    if (options.map) {
        // The par of a map can take seconds to find, so Game::learnPar adds it later.
        state.grid = options.map->grid;
        state.exit = options.map->exit();
        placeCat(state);
        placeChasers(state, {&sightStrategy});
        return;
    }
    const int side = std::min(17, 9 + (options.level - 1) / 2 * 2);
    const Pack usual(std::min(3, 1 + options.level / 4), &sightStrategy);
    makePuzzle(state, options.size.value_or(Size{side, side}),
               options.chasers.isEmpty() ? usual : options.chasers);
}

void applyInPursuit(State& state, const Command& command, Events& events, RouteCache& routes) {
    const auto* tap = std::get_if<command::Tap>(&command);
    if (tap == nullptr && !std::holds_alternative<command::SkipTurn>(command))
        refuseIn(state.mode());
    requireInPlay(state);

    state.status = Status::Playing;
    countMove(state);
    const Move move = tap != nullptr ? Move(tap->direction) : std::nullopt;
    Position position = state.position();
    const TurnEnd end = takeTurn(state, position, move, routes);
    state.stepTo(position);
    for (Chaser& chaser : state.chasers)
        extendTrail(chaser);
    if (end == TurnEnd::Escaped)
        winPuzzle(state, events);
    else if (end != TurnEnd::Safe)
        loseLife(state, events);
}

Plan solvePursuit(const State& state, const Cancelled& cancelled) {
    return solveChase(state, cancelled);
}

} // namespace

const Mode pursuitMode{
    .name = "pursuit",
    .title = QT_TRANSLATE_NOOP("Text", "Pursuit"),
    .tagline = QT_TRANSLATE_NOOP("Text", "A puzzle: lure the chaser behind a wall, then escape."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Reach the exit. After each of your moves every chaser takes one step; waiting, or "
                "walking into a wall, spends a turn too. The direct way rarely works, so lure the "
                "chasers behind walls. Par is the fewest moves that win, and undo is unlimited."),
    .setUp = setUpPursuit,
    .apply = applyInPursuit,
    .solve = solvePursuit,
    .hasChasers = true,
};

} // namespace gridchase
