#include "core/formats/state_check.h"

#include "core/bounds.h"
#include "core/error.h"
#include "core/modes/mode.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

void requireOpen(const State& state, Cell cell) {
    requireOnBoard(state, cell);
    if (!state.grid.isOpen(cell))
        throw Error(Text::tr("a piece stands in the wall at %1").arg(describe(cell)));
}

void requireHome(const State& state, Cell cell) {
    if (state.grid.at(cell) != Tile::Fence)
        requireOpen(state, cell);
}

void requireFits(bool fits, const char* field) {
    if (!fits)
        throw Error(Text::tr("“%1” does not fit the rest of the game").arg(QLatin1String(field)));
}

void checkActor(const State& state, const Actor& actor) {
    requireOpen(state, actor.cell);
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
    if (state.mode().isEditor) {
        requireOnBoard(state, state.cat.cell);
        requireOnBoard(state, state.cat.from);
    } else {
        checkActor(state, state.cat);
        requireHome(state, state.cat.home);
    }
    for (const Rat& rat : state.rats)
        checkActor(state, rat);
    for (const Chaser& chaser : state.chasers) {
        checkActor(state, chaser);
        requireHome(state, chaser.home);
        for (const Cell cell : chaser.trail)
            requireOnBoard(state, cell);
    }
    for (const Cell fish : state.fish)
        requireOpen(state, fish);
    for (const std::optional<Cell>& piece : {state.exit, state.sketch.cat})
        if (piece)
            requireOpen(state, *piece);
    for (const Cell point : state.sketch.points)
        requireOnBoard(state, point);
}

} // namespace

void checkState(const State& state) {
    const Mode& mode = state.mode();
    const int mostLives = mode.isTimed ? 9 : 1;
    requireFits(state.firstLevel >= 1 && state.firstLevel <= limits::level, "firstLevel");
    requireFits(state.lives <= mostLives && (state.lives == 0) == (state.status == Status::Over),
                "lives");
    requireFits(mode.isTimed || state.status != Status::Caught, "status");
    requireFits(!mode.isEditor || state.isInPlay(), "status");
    requireFits(state.ticks < limits::counter || !state.isInPlay(), "ticks");
    requireFits(mode.hasRats || mode.isEditor || state.rats.isEmpty(), "rats");
    requireFits(mode.hasFish || mode.isEditor || state.fish.isEmpty(), "fish");
    requireFits(mode.hasChasers || mode.isEditor || state.chasers.isEmpty(), "chasers");
    requireFits(mode.isChasePuzzle() || mode.isEditor || !state.exit, "exit");
    requireFits(mode.isEditor || state.sketch == Sketch{}, "sketch");
    checkPieces(state);
    checkFences(state);
}

} // namespace gridchase
