#include "app/library/simulation.h"

#include "core/rules/chasers.h"
#include "core/rules/level.h"
#include "core/strategies/strategy.h"

#include <QHash>

namespace gridchase {
namespace {

void runToNextDecision(Simulation& game, Events& events, RouteCache& routes) {
    State& state = game.state;
    while (game.running && !state.awaited && !game.running->isOver(state)) {
        for (const Command& command : game.running->commandsDue(state))
            applyCommand(state, command, events, routes);
        state.mode().tick(state, events, routes);
        game.running->count({tickMs});
    }
    if (!state.awaited)
        game.running.reset();
}

// Without all that only tells how the game got here.
Simulation withoutPast(Simulation game) {
    State& state = game.state;
    const Mode& mode = state.mode();
    if (game.running)
        game.running = game.running->countedFrom(state);
    state.moves = 0;
    if (!mode.hasRats && !mode.hasFences && !state.deadline)
        state.ticks = 0;
    if (!mode.isTimed && state.status == Status::Ready)
        state.status = Status::Playing;
    state.notes = {};
    state.cat.from = state.cat.cell;
    bool facingMatters = mode.isTimed;
    for (Chaser& chaser : state.chasers) {
        chaser.from = chaser.cell;
        chaser.trail.clear();
        facingMatters = facingMatters || chaser.strategy->readsFacing;
    }
    if (!facingMatters)
        state.cat.facing = Direction::Right;
    return game;
}

} // namespace

Simulation Simulation::fromCopy(const QString& text) {
    const GameCopy copy = parseCopy(text);
    return {copy.game.state(), copy.running};
}

QString Simulation::copy() const {
    return copyText(Game(Attempt{state}), running);
}

void Simulation::step(Move move, Events& events, RouteCache& routes) {
    requireInPlay(state);
    requireNoneAwaited(state);
    const Direction* way = std::get_if<Direction>(&move);
    if (state.mode().isTimed) {
        running = RunningCommand::step(way != nullptr ? std::optional(*way) : std::nullopt);
        runToNextDecision(*this, events, routes);
    } else if (way != nullptr || state.mode().hasChasers) {
        applyCommand(state, commandFor(move), events, routes);
    }
}

void Simulation::apply(const Command& command, Events& events, RouteCache& routes) {
    applyCommand(state, command, events, routes);
    runToNextDecision(*this, events, routes);
}

bool Simulation::operator==(const Simulation& other) const {
    const Simulation first = withoutPast(*this);
    const Simulation second = withoutPast(other);
    return first.running == second.running && first.state == second.state;
}

std::size_t Simulation::hash() const {
    std::size_t hash = qHashMulti(0, state.cat.cell.x, state.cat.cell.y, state.cat.energy,
                                  state.score, state.awaited.value_or(-1), state.random.bits);
    for (const Chaser& chaser : state.chasers)
        hash = qHashMulti(hash, chaser.cell.x, chaser.cell.y, chaser.energy);
    for (const Plank& plank : state.fences)
        hash = qHashMulti(hash, plank.cell.x, plank.cell.y);
    return qHashBits(state.fish.constData(), state.fish.size() * sizeof(Cell), hash);
}

unsigned openWays(const Grid& grid, Cell from) {
    unsigned bits = 0;
    for (std::size_t index = 0; index < directions.size(); ++index)
        bits |= grid.allowsWalk(from, directions[index], Mover::Cat) ? 1U << index : 0;
    return bits;
}

unsigned openSteps(const Grid& grid, Cell from) {
    unsigned bits = 0;
    for (std::size_t index = 0; index < neighbourOffsets.size(); ++index)
        bits |=
            grid.allowsStep(from, from + neighbourOffsets[index], Mover::Chaser) ? 1U << index : 0;
    return bits;
}

} // namespace gridchase
