#include "ui/tools/fence_preview.h"

#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"
#include "core/rules/fences.h"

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

void previewPens(Highlights& highlights, const State& before, const State& after) {
    int rats = 0;
    qint64 points = 0;
    bool losesKing = false;
    bool paysHalf = false;
    for (const Pen& pen : after.roundup->pens) {
        if (std::ranges::count(before.roundup->pens, pen.cells, &Pen::cells) > 0)
            continue;
        const auto held = static_cast<int>(std::ranges::count_if(after.rats, [&](const Rat& rat) {
            return pen.cells.contains(rat.cell) && canHold(after, pen, rat);
        }));
        highlights.pen += pen.cells;
        rats += held;
        points += pointsForMore(after, pen, held);
        paysHalf = paysHalf || pen.isStale;
        losesKing = losesKing || held < ratsIn(after, pen);
    }
    if (highlights.pen.isEmpty())
        return;
    QStringList parts;
    if (rats > 0)
        parts << Text::tr("Pen of %1: +%2").arg(rats).arg(points * bellFactor(before));
    if (losesKing)
        parts << Text::tr("Too large to hold the King");
    if (parts.isEmpty())
        parts << Text::tr("Empty pen");
    if (paysHalf)
        parts << Text::tr("Old feast site: half points");
    if (cheeseLeft(after) < cheeseLeft(before))
        parts << Text::tr("Costs a wedge");
    highlights.penLabel = parts.join(QStringLiteral(" · "));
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

int previewFence(Highlights& highlights, const State& state, command::Line line) {
    const std::optional<State> after = stateAfter(state, line);
    if (!after)
        return 0;
    for (const Plank& plank : after->fences)
        if (state.grid.at(plank.cell) != after->grid.at(plank.cell))
            highlights.fence.append(plank.cell);
    if (state.roundup)
        previewPens(highlights, state, *after);
    if (state.roundup && highlights.pen.isEmpty()) {
        highlights.tooLarge = tooLargeAreaBy(*after, highlights.fence);
        if (!highlights.tooLarge.isEmpty())
            highlights.penLabel = tooLargeText(state, highlights.tooLarge);
    }
    return std::max(0, planksLeft(state) - planksLeft(*after));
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
