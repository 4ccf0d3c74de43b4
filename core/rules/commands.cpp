#include "core/rules/commands.h"

#include "core/rules/level.h"
#include "core/rules/remote.h"

namespace gridchase {
namespace {

// A colour's cells give way to those of a later moment, so a program need not wipe the last step's.
void paintMarks(State& state, const command::Mark& mark) {
    QList<MarkedCell> marks;
    for (const Cell cell : mark.cells) {
        requireOnBoard(state.grid, cell);
        marks.append({cell, mark.colour.value(), state.moment()});
    }
    for (const MarkedCell& old : std::as_const(state.notes.marks))
        if (old.colour != mark.colour.value_or(old.colour) ||
            (old.moment == state.moment() && !mark.cells.isEmpty()))
            marks.append(old);
    // Stable, so that of two on one cell the new one comes first, and stays.
    std::ranges::stable_sort(marks, std::less{}, &MarkedCell::cell);
    QList<MarkedCell> kept;
    for (const MarkedCell& each : std::as_const(marks))
        if (kept.isEmpty() || kept.last().cell != each.cell)
            kept.append(each);
    if (kept.size() > limits::markedCells)
        throw Error(Text::tr("At most %1 cells can be marked").arg(limits::markedCells));
    state.notes.marks = kept;
}

} // namespace

void applyCommand(State& state, const Command& command, Events& events, RouteCache& routes) {
    if (const auto* mark = std::get_if<command::Mark>(&command)) {
        paintMarks(state, *mark);
    } else if (const auto* say = std::get_if<command::Say>(&command)) {
        state.notes.caption = say->text;
    } else {
        if (!isOneOf<command::ChaserStep, command::Release>(command))
            requireNoneAwaited(state);
        state.mode().apply(state, command, events, routes);
    }
}

} // namespace gridchase
