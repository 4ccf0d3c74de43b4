#include "core/rules/fences.h"

#include "core/base/error.h"
#include "core/rules/chasers.h"

namespace gridchase {
namespace {

constexpr int largestPen = 30; // cells

bool isOccupied(const State& state, Cell cell) {
    return cell == state.cat.cell || chaserAt(state, cell) ||
           std::ranges::any_of(state.rats, [&](const Rat& rat) { return rat.cell == cell; });
}

} // namespace

QList<Cell> affordableCells(const State& state, const QList<Cell>& wanted,
                            const std::function<bool(Cell)>& hasRoom) {
    QList<Cell> cells;
    for (const Cell cell : wanted)
        if (cells.size() < planksLeft(state) && state.grid.isFloor(cell) && hasRoom(cell))
            cells.append(cell);
    if (cells.isEmpty())
        throw Error(Text::tr("A fence needs free floor"));
    return cells;
}

void raisePlanks(State& state, const QList<Cell>& cells, int lifeTicks, Events& events) {
    for (const Cell cell : cells) {
        state.grid.set(cell, fenceTileOf(state.mode()));
        state.fences.append({cell, state.ticks + lifeTicks});
        events.push_back({Event::Kind::FenceBuilt, cell});
    }
    withdrawSteps(state);
}

int highPlanksLeft(const State& state) {
    const int supply = state.mode().isChasePuzzle() ? state.options.planks : plankSupply;
    return std::max(0, supply - static_cast<int>(state.fences.size()));
}

QList<Cell> threeCellsBehindCat(const State& state) {
    const Cell ahead = offset(state.cat.facing);
    const Cell behind = state.cat.cell - ahead;
    const Cell across{ahead.y, ahead.x};
    // The middle comes first, so that a last plank goes where it helps most.
    return {behind, behind - across, behind + across};
}

void buildHighFence(State& state, const QList<Cell>& wanted, Events& events) {
    if (planksLeft(state) == 0)
        throw Error(Text::tr("No planks left: they come back when a fence crumbles"));
    const auto isFree = [&](Cell cell) { return !isOccupied(state, cell); };
    raisePlanks(state, affordableCells(state, wanted, isFree), fenceTicks, events);
}

void crumbleFences(State& state, int tick, Events& events) {
    const auto isDue = [&](const Plank& plank) { return plank.crumblesAt <= tick; };
    for (const Plank& plank : std::as_const(state.fences))
        if (isDue(plank)) {
            state.grid.set(plank.cell, Tile::Floor);
            events.push_back({Event::Kind::FenceCrumbled, plank.cell});
        }
    if (state.fences.removeIf(isDue) > 0)
        withdrawSteps(state);
}

bool isPenned(const State& state, Cell rat, Cell cat) {
    if (state.fences.isEmpty())
        return false;
    bool touchesFence = false;
    QList<Cell> pen{rat};
    for (int next = 0; next < pen.size(); ++next) {
        if (pen.size() > largestPen)
            return false;
        for (const Direction direction : directions) {
            const Cell cell = pen[next] + direction;
            touchesFence = touchesFence || state.grid.at(cell) == Tile::Fence;
            if (state.grid.allowsWalk(pen[next], direction, Mover::Rat) && cell != cat &&
                !pen.contains(cell))
                pen.append(cell);
        }
    }
    return touchesFence;
}

} // namespace gridchase
