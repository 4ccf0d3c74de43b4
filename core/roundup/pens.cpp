#include "core/roundup/pens.h"

#include <vector>

namespace gridchase {

namespace {

bool holds(const Pen& pen, Cell cell) {
    return std::ranges::binary_search(pen.cells, cell, std::less{});
}

bool borders(const Plank& plank, const Pen& pen) {
    return std::ranges::any_of(directions,
                               [&](Direction way) { return holds(pen, plank.cell + way); });
}

void dazeChasers(State& state, int rats) {
    const RoundupRules& rules = state.roundup->rules;
    for (int& until : state.roundup->restsUntil)
        until = std::max(until, state.ticks +
                                    std::min(rules.longestDazeTicks, rats * rules.dazeTicksPerRat));
}

// `before` has the pens that there were.
void carryOver(State& state, Pen& pen, const RoundupState& before, Events& events) {
    QList<Cell> newcomers;
    int firstTimers = 0;
    for (const Rat& rat : std::as_const(state.rats)) {
        if (!holds(pen, rat.cell))
            continue;
        const Pen* old = penAt(before, rat.cell);
        if (old == nullptr) {
            newcomers.append(rat.cell);
            RoundupRat& extras = state.roundup->rats[rat.id];
            firstTimers += extras.cowered == 0 && !extras.hasBeenPenned ? 1 : 0;
            extras.hasBeenPenned = before.rules.dazesOncePerRat;
        } else {
            pen.eaten = std::max(pen.eaten, old->eaten);
            pen.shutAt = old->shutAt;
            pen.isStale = old->isStale;
        }
    }
    if (newcomers.isEmpty())
        return;
    pen.shutAt = state.ticks;
    renewFencesOf(state, pen);
    dazeChasers(state, firstTimers);
    events.push_back({Event::Kind::PenShut, newcomers.first(), 0, ratsIn(state, pen)});
}

} // namespace

std::optional<Pen> closedAreaAround(const State& state, Cell start, int mostCells) {
    const Grid& grid = state.grid;
    std::vector<bool> isSeen(grid.size().area());
    isSeen[grid.indexOf(start)] = true;
    std::vector<Cell> cells{start};
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Cell here = cells[next];
        if (std::ssize(cells) > mostCells || state.roundup->holes.contains(here))
            return std::nullopt;
        for (const Direction way : directions)
            if (grid.contains(here + way) && !isSeen[grid.indexOf(here + way)] &&
                grid.allowsWalk(here, way, Mover::Rat)) {
                isSeen[grid.indexOf(here + way)] = true;
                cells.push_back(here + way);
            }
    }
    std::ranges::sort(cells, std::less{});
    return Pen{{cells.begin(), cells.end()}};
}

const Pen* penAt(const RoundupState& roundup, Cell cell) {
    const auto found =
        std::ranges::find_if(roundup.pens, [&](const Pen& pen) { return holds(pen, cell); });
    return found != roundup.pens.end() ? &*found : nullptr;
}

int ratsIn(const State& state, const Pen& pen) {
    return static_cast<int>(
        std::ranges::count_if(state.rats, [&](const Rat& rat) { return holds(pen, rat.cell); }));
}

std::int64_t pointsForMore(const State& state, const Pen& pen, int rats) {
    const RoundupRules& rules = state.roundup->rules;
    return (rules.pointsForPen(pen.eaten + rats) - rules.pointsForPen(pen.eaten)) /
           (pen.isStale ? 2 : 1);
}

void renewFencesOf(State& state, const Pen& pen) {
    for (Plank& plank : state.fences)
        if (borders(plank, pen))
            plank.crumblesAt =
                std::max(plank.crumblesAt, state.ticks + state.roundup->rules.penTicks);
}

void retirePen(State& state, const Pen& pen) {
    QList<Pen> inUse = state.roundup->pens;
    inUse.removeIf([&](const Pen& other) { return ratsIn(state, other) == 0; });
    for (Plank& plank : state.fences)
        if (borders(plank, pen) &&
            std::ranges::none_of(inUse, [&](const Pen& other) { return borders(plank, other); }))
            plank.crumblesAt =
                std::min(plank.crumblesAt, state.ticks + state.roundup->rules.emptyPenTicks);
}

void findPens(State& state, Events& events) {
    const RoundupState before = *state.roundup;
    RoundupState& roundup = *state.roundup;
    roundup.pens.clear();
    for (const Plank& plank : std::as_const(state.fences))
        for (const Direction way : directions) {
            const Cell cell = plank.cell + way;
            if (!state.grid.admits(cell, Mover::Rat) || penAt(roundup, cell) != nullptr)
                continue;
            const std::optional<Pen> pen =
                closedAreaAround(state, cell, roundup.rules.mostPenCells);
            if (!pen)
                continue;
            // A pen at the foot of a gangway is part of the one that it leads down from.
            roundup.pens.removeIf(
                [&](const Pen& other) { return holds(*pen, other.cells.first()); });
            roundup.pens.append(*pen);
        }
    for (Pen& pen : roundup.pens)
        carryOver(state, pen, before, events);
}

} // namespace gridchase
