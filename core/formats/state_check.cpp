#include "core/formats/state_check.h"

#include "core/base/bounds.h"
#include "core/base/error.h"
#include "core/model/mode.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

void requireHome(const State& state, Cell cell, Mover mover) {
    if (state.grid.at(cell) != Tile::Fence)
        requireRoomFor(state.grid, cell, mover);
}

void requireFits(bool fits, const char* field) {
    if (!fits)
        throw Error(Text::tr("“%1” does not fit the rest of the game").arg(QLatin1String(field)));
}

void checkActor(const State& state, const Actor& actor, Mover mover) {
    requireRoomFor(state.grid, actor.cell, mover);
    requireFits(axisDistance(actor.from, actor.cell) <= 1, "from");
}

void checkFences(const State& state) {
    requireFits(state.mode().hasFences || state.fences.isEmpty(), "fences");
    if (!state.mode().hasFences)
        return;
    Grid bare = state.grid;
    for (const Plank& plank : state.fences) {
        requireFits(bare.at(plank.cell) == Tile::Fence, "fences");
        bare.set(plank.cell, Tile::Floor);
    }
    for (const QByteArray& row : bare.rows())
        requireFits(!row.contains(static_cast<char>(Tile::Fence)), "fences");
}

void checkPieces(const State& state) {
    checkActor(state, state.cat, Mover::Cat);
    requireHome(state, state.cat.home, Mover::Cat);
    for (const Rat& rat : state.rats)
        checkActor(state, rat, Mover::Rat);
    for (const Chaser& chaser : state.chasers) {
        checkActor(state, chaser, Mover::Chaser);
        requireHome(state, chaser.home, Mover::Chaser);
        for (const Cell cell : chaser.trail)
            requireOnBoard(state.grid, cell);
    }
    for (const Cell fish : state.fish)
        requireRoomFor(state.grid, fish, Mover::Cat);
    if (state.exit)
        requireRoomFor(state.grid, *state.exit, Mover::Cat);
}

} // namespace

void requireRoomFor(const Grid& grid, Cell cell, Mover mover) {
    requireOnBoard(grid, cell);
    if (!grid.admits(cell, mover))
        throw Error(Text::tr("a piece stands in the wall at %1").arg(describe(cell)));
}

void checkState(const State& state) {
    const Mode& mode = state.mode();
    const int mostLives = mode.isTimed ? 9 : 1;
    requireFits(state.firstLevel >= 1 && state.firstLevel <= limits::level, "firstLevel");
    requireFits(state.lives <= mostLives && (state.lives == 0) == (state.status == Status::Over),
                "lives");
    requireFits(mode.isTimed || state.status != Status::Caught, "status");
    requireFits(mode.isGame(), "mode");
    requireFits(state.ticks < limits::counter || !state.isInPlay(), "ticks");
    requireFits(mode.hasRats || state.rats.isEmpty(), "rats");
    requireFits(mode.hasFish || state.fish.isEmpty(), "fish");
    requireFits(mode.hasChasers || state.chasers.isEmpty(), "chasers");
    requireFits(mode.isChasePuzzle() || !state.exit, "exit");
    checkPieces(state);
    checkFences(state);
}

} // namespace gridchase
