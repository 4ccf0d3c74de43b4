#include "core/roundup/fences.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/roundup/pens.h"
#include "core/rules/chasers.h"
#include "core/rules/fences.h"

namespace gridchase {

namespace {

// Where a plank of this fence pushes what is in its cell: that way if it can.
std::optional<Cell> wayOut(const Grid& grid, Cell cell, Direction first, const QList<Cell>& fence) {
    for (const Direction way :
         {first, Direction::Up, Direction::Down, Direction::Left, Direction::Right})
        if (grid.allowsWalk(cell, way, Mover::Rat) && !fence.contains(cell + way))
            return cell + way;
    return std::nullopt;
}

bool hasRoomForPlank(const State& state, Cell cell, const QList<Cell>& fence) {
    const RoundupState& roundup = *state.roundup;
    const bool mustPush =
        roundup.cheese.contains(cell) || std::ranges::count(state.rats, cell, &Rat::cell) > 0;
    return !chaserAt(state, cell) && !roundup.holes.contains(cell) &&
           !roundup.plates.contains(cell) &&
           (!mustPush || wayOut(state.grid, cell, Direction::Up, fence));
}

// A fence across a line of rats would nearly always have a gap, so rats and wedges make way.
void clearCell(State& state, Cell cell, const QList<Cell>& fence) {
    for (Rat& rat : state.rats)
        if (rat.cell == cell) {
            rat.stepTo(wayOut(state.grid, cell, rat.facing, fence).value());
            rat.energy = 0;
        }
    for (Cell& wedge : state.roundup->cheese)
        if (wedge == cell)
            wedge = wayOut(state.grid, cell, Direction::Up, fence).value();
    std::ranges::sort(state.roundup->cheese, std::less{});
}

void raiseLowFence(State& state, const QList<Cell>& cells, const QList<Cell>& wanted,
                   Events& events) {
    for (const Cell cell : cells)
        clearCell(state, cell, wanted);
    raisePlanks(state, cells, state.roundup->rules.fenceTicks, events);
    findPens(state, events);
}

} // namespace

void buildLowFence(State& state, const QList<Cell>& wanted, Events& events) {
    if (state.roundup->planks == 0)
        throw Error(Text::tr("No planks left: eat a rat, or wait a moment"));
    const QList<Cell> cells = affordableCells(
        state, wanted, [&](Cell cell) { return hasRoomForPlank(state, cell, wanted); });
    raiseLowFence(state, cells, wanted, events);
    state.roundup->planks -= static_cast<int>(cells.size());
    state.status = Status::Playing; // nothing is built while time stands still
}

bool buildFreeFence(State& state, const QList<Cell>& wanted, Events& events) {
    QList<Cell> cells;
    for (const Cell cell : wanted)
        if (state.grid.isFloor(cell) && !cells.contains(cell) &&
            hasRoomForPlank(state, cell, wanted))
            cells.append(cell);
    if (!cells.isEmpty())
        raiseLowFence(state, cells, wanted, events);
    return !cells.isEmpty();
}

std::optional<command::Line> fenceAcross(const Grid& grid, Cell cell) {
    constexpr int widestCorridor = 7;
    if (!grid.isFloor(cell))
        return std::nullopt;
    const auto endOfFloor = [&](Direction way) {
        Cell end = cell;
        while (grid.isFloor(end + way) && axisDistance(cell, end) < widestCorridor)
            end = end + way;
        return end;
    };
    const auto width = [](command::Line line) { return axisDistance(line.from, line.to) + 1; };
    const command::Line narrowest =
        std::ranges::min({command::Line{endOfFloor(Direction::Up), endOfFloor(Direction::Down)},
                          command::Line{endOfFloor(Direction::Left), endOfFloor(Direction::Right)}},
                         {}, width);
    return width(narrowest) <= widestCorridor ? std::optional(narrowest) : std::nullopt;
}

QList<Cell> laneBehindCat(const State& state) {
    const int reach = state.roundup->rules.droppedFenceReach;
    const Cell ahead = offset(state.cat.facing);
    const Cell behind = state.cat.cell - ahead;
    const auto isOpen = [&](Cell cell) { return state.grid.admits(cell, Mover::Cat); };
    QList<Cell> cells{behind};
    for (const Cell side : {Cell{ahead.y, ahead.x}, Cell{-ahead.y, -ahead.x}})
        for (int step = 1; step <= reach && isOpen(behind) && isOpen(behind + side * step); ++step)
            cells.append(behind + side * step);
    return cells;
}

void gnaw(State& state, Cell cell, Bite bite, Events& events) {
    for (Plank& plank : state.fences)
        if (plank.cell == cell)
            plank.crumblesAt = std::clamp(plank.crumblesAt - bite.hastens, state.ticks,
                                          state.ticks + bite.fallsWithin);
    events.push_back({Event::Kind::Gnawed, cell});
}

void tickFences(State& state, Events& events) {
    const qsizetype standing = state.fences.size();
    crumbleFences(state, state.ticks, events);
    if (state.fences.size() != standing)
        findPens(state, events);
    RoundupState& roundup = *state.roundup;
    if (state.ticks % roundup.rules.ticksPerFreePlank == 0 &&
        roundup.planks < roundup.rules.mostFreePlanks)
        ++roundup.planks;
}

Grid withoutCells(Grid grid, const QList<Cell>& cells) {
    for (const Cell cell : cells)
        grid.set(cell, Tile::Wall);
    return grid;
}

Grid withoutLowFences(const State& state) {
    Grid ground = state.grid;
    for (const Plank& plank : state.fences)
        if (ground.at(plank.cell) == Tile::LowFence)
            ground.set(plank.cell, Tile::Floor);
    return ground;
}

} // namespace gridchase
