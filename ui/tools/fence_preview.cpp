#include "ui/tools/fence_preview.h"

#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"

namespace gridchase {
namespace {

// None if the rules refuse it.
std::optional<State> stateAfter(State state, command::Line line) {
    Events events;
    RouteCache routes;
    try {
        state.mode().apply(state, line, events, routes);
    } catch (const Error&) {
        return std::nullopt;
    }
    return state;
}

} // namespace

QList<Cell> tooLargeAreaBy(const State& state, const QList<Cell>& planks) {
    constexpr int mostCellsToCount = 600;
    // Neighbours share an area, so only the first of each row along the fence is searched from.
    QList<Cell> seen;
    for (const Cell plank : planks)
        for (const Direction way : directions) {
            const Cell cell = plank + way;
            if (!state.grid.isFloor(cell) || penAt(*state.roundup, cell) != nullptr)
                continue;
            const bool isKnown = std::ranges::any_of(
                directions, [&](Direction side) { return seen.contains(cell + side); });
            seen.append(cell);
            if (const auto area =
                    isKnown ? std::nullopt : closedAreaAround(state, cell, mostCellsToCount))
                return area->cells;
        }
    return {};
}

QString tooLargeText(const State& state, const QList<Cell>& area) {
    return Text::tr("Too large for a pen: %1 cells, and the limit is %2")
        .arg(area.size())
        .arg(state.roundup->rules.mostPenCells);
}

void previewFence(Highlights& highlights, const State& state, command::Line line) {
    const std::optional<State> after = stateAfter(state, line);
    if (!after)
        return;
    for (const Plank& plank : after->fences.mid(state.fences.size()))
        highlights.fence.append(plank.cell);
    if (!state.roundup)
        return;
    const RoundupRules& rules = state.roundup->rules;
    int rats = 0;
    qint64 points = 0;
    for (const Pen& pen : after->roundup->pens)
        if (std::ranges::count(state.roundup->pens, pen.cells, &Pen::cells) == 0) {
            highlights.pen += pen.cells;
            rats += ratsIn(*after, pen);
            points +=
                rules.pointsForPen(pen.eaten + ratsIn(*after, pen)) - rules.pointsForPen(pen.eaten);
        }
    if (!highlights.pen.isEmpty()) {
        highlights.penLabel =
            rats == 0 ? Text::tr("Empty pen")
                      : Text::tr("Pen of %1: +%2").arg(rats).arg(points * bellFactor(state));
        return;
    }
    highlights.tooLarge = tooLargeAreaBy(*after, highlights.fence);
    if (!highlights.tooLarge.isEmpty())
        highlights.penLabel = tooLargeText(state, highlights.tooLarge);
}

std::optional<command::Line> fenceThatPensTheCheese(const State& state) {
    RouteCache routes;
    for (const Cell cell : routeFrom(state, state.roundup->holes.first(), Piece::Rat, routes)) {
        const std::optional<command::Line> line = fenceAcross(state.grid, cell);
        const std::optional<State> after = line ? stateAfter(state, *line) : std::nullopt;
        if (after && penAt(*after->roundup, state.roundup->plates.first()) != nullptr)
            return line;
    }
    return std::nullopt;
}

} // namespace gridchase
