#include "core/generators/generators.h"
#include "core/modes/modes.h"
#include "core/rules/chasers.h"
#include "core/rules/fences.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"
#include "core/rules/turn.h"
#include "core/solver/solver.h"

namespace gridchase {
namespace {

// The win that the board was made for passes them all, so it stays the shortest.
void addFishOnTheWay(State& state) {
    constexpr int mostFish = 3;
    QList<Cell> way;
    RouteCache routes;
    Position position = state.position();
    for (const Move move : solveChase(state).moves)
        if (takeTurn(state, position, move, routes) == TurnEnd::Safe &&
            position.cat != state.cat.cell && !chaserAt(state, position.cat) &&
            !way.contains(position.cat))
            way.append(position.cat);
    const auto count = std::min<qsizetype>(mostFish, way.size());
    for (int fish = 0; fish < count; ++fish)
        state.fish.append(way[(2 * fish + 1) * way.size() / (2 * count)]);
    std::ranges::sort(state.fish, std::less{});
}

void generate(State& state, const Options& options) {
    const int side = std::min(17, 9 + (options.level - 1) / 2 * 2);
    const StrategyList usual(std::min(3, 1 + options.level / 4), &sightStrategy);
    const StrategyList wanted = options.chasers.isEmpty() ? usual : options.chasers;
    // No trap is sure against a program or dice, so their board is one that is proven against
    // sight.
    StrategyList proven = wanted;
    for (const Strategy* other : {&remoteStrategy, &randomStrategy, &noStrategy})
        std::ranges::replace(proven, other, &sightStrategy);
    state.options.planks = 0; // the board is the same with and without them
    makePuzzle(state, options.size.value_or(Size{side, side}), proven);
    if (options.goal == Goal::Fish)
        addFishOnTheWay(state);
    state.options.planks = options.planks;
    QList<Cell> homes;
    for (const Chaser& chaser : std::as_const(state.chasers))
        homes.append(chaser.cell);
    if (proven != wanted)
        setChasers(state, homes, wanted);
    if (options.planks > 0 || proven != wanted)
        state.par.reset();
}

// A par that can take seconds to find is left for Game::learnPar to add.
void setUpPursuit(State& state) {
    const Options options = state.options;
    if (!options.map) {
        generate(state, options);
        return;
    }
    state.grid = options.map->grid;
    state.exit = options.map->exit();
    placeCat(state);
    placeChasers(state, {&sightStrategy});
    if (options.goal == Goal::Fish) {
        state.fish = options.map->cellsOf(Role::Fish);
        state.fish.removeAll(state.cat.cell);
    }
}

Move moveFor(const State& state, const Command& command) {
    if (const auto* tap = std::get_if<command::Tap>(&command))
        return tap->direction;
    if (std::holds_alternative<command::SkipTurn>(command))
        return waitMove;
    const auto* line = std::get_if<command::Line>(&command);
    if (line == nullptr || !hasPlanks(state))
        refuseIn(state.mode());
    requireInPlay(state);
    if (planksLeft(state) == 0)
        throw Error(Text::tr("No planks left: undo takes one back"));
    if (line->from != line->to || !mayLay(state, state.position(), line->from))
        throw Error(Text::tr("A plank goes on one free cell beside the cat"));
    return Lay{line->from};
}

// The chasers from `first` on have had their turn, up to a remote one.
void endTurn(State& state, TurnEnd end, int first, Events& events) {
    for (int index = first; index < state.chasers.size(); ++index)
        extendTrail(state.chasers[index]);
    state.awaited.reset();
    if (end == TurnEnd::AwaitsChaser)
        state.awaited = static_cast<int>(
            std::find_if(state.chasers.cbegin() + first, state.chasers.cend(), isRemote) -
            state.chasers.cbegin());
    else if (end == TurnEnd::Won)
        winPuzzle(state, events);
    else if (end != TurnEnd::Safe)
        loseLife(state, events);
}

void resumeTurn(State& state, command::ChaserStep step, Events& events, RouteCache& routes) {
    const Cell to = requireLegal(state, state.grid, step);
    Position position = state.position();
    position.chasers[step.index].cell = to;
    const TurnEnd end = moveChasers(state, state.grid, position, step.index + 1, routes);
    state.stepChasersTo(position, step.index);
    extendTrail(state.chasers[step.index]);
    endTurn(state, end, step.index + 1, events);
}

void applyInPursuit(State& state, const Command& command, Events& events, RouteCache& routes) {
    if (const auto* step = std::get_if<command::ChaserStep>(&command)) {
        resumeTurn(state, *step, events, routes);
        return;
    }
    const Move move = moveFor(state, command);
    requireInPlay(state);

    state.status = Status::Playing;
    countMove(state);
    Position position = state.position();
    const TurnEnd end = takeTurn(state, position, move, routes);
    if (const Lay* lay = std::get_if<Lay>(&move))
        events.push_back({Event::Kind::FenceBuilt, lay->cell});
    if (position.fish.size() < state.fish.size())
        events.push_back({Event::Kind::FishEaten, position.cat});
    state.stepTo(position);
    endTurn(state, end, 0, events);
}

Plan solvePursuit(const State& state, const Cancelled& cancelled) {
    return hasRemoteChaser(state) ? Plan{Plan::Verdict::Unknown, {}} : solveChase(state, cancelled);
}

} // namespace

const Mode pursuitMode{
    .name = "pursuit",
    .title = QT_TRANSLATE_NOOP("Text", "Pursuit"),
    .tagline = QT_TRANSLATE_NOOP("Text", "A puzzle: lure the chaser behind a wall, then escape."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Reach the exit. After each of your moves every chaser takes one step; waiting, or "
                "walking into a wall, spends a turn too. The direct way rarely works, so lure the "
                "chasers behind walls. Par is the fewest moves that win, and undo is unlimited. "
                "Some puzzles have fish, which must all be eaten first, or planks: laying one "
                "beside the cat takes a turn, and it stays."),
    .setUp = setUpPursuit,
    .apply = applyInPursuit,
    .solve = solvePursuit,
    .hasChasers = true,
};

} // namespace gridchase
