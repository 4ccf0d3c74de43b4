#include "core/formats/saved_json.h"

#include "core/base/bounds.h"
#include "core/base/error.h"
#include "core/model/mode.h"
#include "core/roundup/fences.h"
#include "core/rules/chasers.h"
#include "core/rules/fences.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

void requireHome(const State& state, Cell cell, Mover mover) {
    if (!isFence(state.grid.at(cell)))
        requireRoomFor(state.grid, cell, mover);
}

void requireFits(bool fits, const char* field) {
    if (!fits)
        throw Error(Text::tr("“%1” does not fit the rest of the game").arg(QLatin1String(field)));
}

void checkActor(const State& state, const Actor& actor, Mover mover) {
    if (mover != Mover::Chaser || state.grid.at(actor.cell) != Tile::LowFence)
        requireRoomFor(state.grid, actor.cell, mover);
    requireFits(axisDistance(actor.from, actor.cell) <= 1, "from");
}

void checkFences(const State& state) {
    if (state.mode().isChasePuzzle())
        requireFits(state.fences.size() <= state.options.planks &&
                        std::ranges::is_sorted(state.fences, std::less{}, &Plank::cell),
                    "fences");
    else if (!state.mode().hasFences)
        requireFits(state.fences.isEmpty(), "fences");
    Grid bare = state.grid;
    for (const Plank& plank : state.fences) {
        requireFits(bare.at(plank.cell) == fenceTileOf(state.mode()), "fences");
        bare.set(plank.cell, Tile::Floor);
    }
    requireFits(!bare.has(fenceTileOf(state.mode())), "fences");
}

void checkRoundup(const State& state, const RoundupState& roundup) {
    requireFits(std::max(state.grid.width(), state.grid.height()) <= limits::roundupSide, "walls");
    requireFits(state.speeds.rat > 0, "speeds");
    requireFits(!roundup.holes.isEmpty() && roundup.holes.size() <= limits::roundupPieces, "holes");
    requireFits(!roundup.plates.isEmpty() && roundup.plates.size() <= limits::roundupPieces,
                "plates");
    requireFits(roundup.cheese.size() <= roundup.cheeseAtStart(), "cheese");
    requireFits(roundup.wavesBegun <= roundup.waves.size(), "wavesBegun");
    qsizetype ratsInAll = roundup.rats.size() + roundup.queue.size();
    for (qsizetype index = 0; index < roundup.waves.size(); ++index)
        for (const RatGroup& group : roundup.waves[index]) {
            requireFits(group.hole >= 1 && group.hole <= roundup.holes.size(), "waves");
            ratsInAll += index >= roundup.wavesBegun ? group.count : 0;
        }
    requireFits(ratsInAll <= limits::rats && state.rats.size() <= roundup.rats.size(), "ratsSent");
    for (const Rat& rat : state.rats)
        requireFits(rat.id < roundup.rats.size(), "ratsSent");
    for (const Cell cell : roundup.holes + roundup.plates + roundup.cheese)
        requireRoomFor(state.grid, cell, Mover::Rat);
    for (const Cell cell : roundup.bell ? roundup.catnip + QList{*roundup.bell} : roundup.catnip)
        requireOnBoard(state.grid, cell);
    for (const QueuedRat& queued : roundup.queue)
        requireFits(roundup.holes.contains(queued.hole), "lurkers");
    for (const Pen& pen : roundup.pens) {
        requireFits(!pen.cells.isEmpty() && pen.cells.size() <= roundup.rules.mostPenCells, "pens");
        for (const Cell cell : pen.cells)
            requireOnBoard(state.grid, cell);
    }
}

void checkRemoteChasers(const State& state) {
    for (const Chaser& chaser : state.chasers)
        if (const std::optional<Cell> to = chaser.sentTo)
            requireFits(isRemote(chaser) && axisDistance(chaser.cell, *to) <= 1 &&
                            withoutLowFences(state).allowsStep(chaser.cell, *to, Mover::Chaser),
                        "sentTo");
    if (const std::optional<int> index = state.awaited)
        requireFits(state.status == Status::Playing && *index < state.chasers.size() &&
                        isRemote(state.chasers[*index]),
                    "awaited");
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
    const bool isAfterFish = mode.isChasePuzzle() && state.options.goal == Goal::Fish;
    requireFits(mode.hasFish || state.fish.isEmpty() ||
                    (isAfterFish && std::ranges::is_sorted(state.fish, std::less{})),
                "fish");
    requireFits(mode.hasChasers || state.chasers.isEmpty(), "chasers");
    requireFits(mode.isChasePuzzle() || !state.exit, "exit");
    checkPieces(state);
    checkFences(state);
    checkRemoteChasers(state);
    for (const MarkedCell& mark : state.notes.marks)
        requireOnBoard(state.grid, mark.cell);
    for (const CellValue& value : state.notes.values)
        requireOnBoard(state.grid, value.cell);
    if (state.roundup)
        checkRoundup(state, *state.roundup);
}

} // namespace gridchase
