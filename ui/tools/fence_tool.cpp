#include "ui/tools/fence_tool.h"

#include "core/base/text.h"
#include "core/raid/feeding.h"
#include "core/raid/pens.h"
#include "core/rules/fences.h"

namespace gridchase {
namespace {

// Builds it on a copy, and marks what comes of it.
void previewFence(Marks& marks, const State& state, command::Line line) {
    State after = state;
    Events events;
    RouteCache routes;
    try {
        state.mode().apply(after, line, events, routes);
    } catch (const Error&) {
        return;
    }
    for (const Plank& plank : after.fences.mid(state.fences.size()))
        marks.fence.append(plank.cell);

    int rats = 0;
    qint64 points = 0;
    for (const Pen& pen : std::as_const(after.raid.pens))
        if (std::ranges::count(state.raid.pens, pen.cells, &Pen::cells) == 0) {
            marks.pen += pen.cells;
            rats += ratsIn(after, pen);
            points += pointsForPen(pen.eaten + ratsIn(after, pen)) - pointsForPen(pen.eaten);
        }
    marks.penLabel = rats == 0
                         ? Text::tr("Empty pen")
                         : Text::tr("Pen of %1: +%2").arg(rats).arg(points * bellFactor(state));
}

} // namespace

bool FenceTool::cancel() {
    aim_.reset();
    const bool wasAiming = std::exchange(followsKeys_, false);
    return std::exchange(start_, std::nullopt) || wasAiming;
}

void FenceTool::moveAim(Direction direction) {
    if (play_.state().grid.contains(aim() + direction))
        aim_ = aim() + direction;
    followsKeys_ = true;
}

void FenceTool::placeAtAim(Endpoint endpoint) {
    if (endpoint == Endpoint::First) {
        start_ = aim();
        followsKeys_ = true;
        return;
    }
    start_ = start_.value_or(play_.state().cat.cell);
    build(aim());
    cancel();
}

void FenceTool::build(Cell end) {
    // A drag that a catch has cut short needs no complaint.
    if (const std::optional<Cell> start = std::exchange(start_, std::nullopt);
        start && play_.state().isInPlay())
        play_.submit(command::Line{*start, end});
}

void FenceTool::press(Cell cell) {
    if (!play_.state().isInPlay())
        return;
    if (followsKeys_)
        cancel();
    const bool isSecondClick = start_.has_value();
    start_ = start_.value_or(cell);
    isDrag_ = false;
    // A paused game refuses at the first click, and says why.
    if (isSecondClick || play_.isHalted())
        build(cell);
}

void FenceTool::release(Cell cell) {
    if (isDrag_)
        build(cell);
}

void FenceTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    if (play_.isHalted() || !stage.state.isInPlay())
        return;
    Marks& marks = stage.marks;
    marks.pointer = followsKeys_ ? aim() : pointer;
    marks.pointer = marks.pointer ? marks.pointer : start_;
    if (!start_ || !marks.pointer)
        return;
    marks.fenceStart = start_;
    previewFence(marks, stage.state, {*start_, *marks.pointer});
    marks.pointerLabel =
        Text::tr("Costs %1 of %2 planks").arg(marks.fence.size()).arg(planksLeft(stage.state));
}

} // namespace gridchase
