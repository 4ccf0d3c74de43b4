#include "ui/tools/fence_tool.h"

#include "core/base/text.h"
#include "core/roundup/feeding.h"
#include "core/roundup/pens.h"
#include "core/rules/fences.h"

namespace gridchase {
namespace {

// Builds it on a copy, and marks what comes of it.
void previewFence(Highlights& highlights, const State& state, command::Line line) {
    State after = state;
    Events events;
    RouteCache routes;
    try {
        state.mode().apply(after, line, events, routes);
    } catch (const Error&) {
        return;
    }
    for (const Plank& plank : after.fences.mid(state.fences.size()))
        highlights.fence.append(plank.cell);

    if (!state.roundup)
        return;
    const RoundupRules& rules = state.roundup->rules;
    int rats = 0;
    qint64 points = 0;
    for (const Pen& pen : std::as_const(after.roundup->pens))
        if (std::ranges::count(state.roundup->pens, pen.cells, &Pen::cells) == 0) {
            highlights.pen += pen.cells;
            rats += ratsIn(after, pen);
            points +=
                rules.pointsForPen(pen.eaten + ratsIn(after, pen)) - rules.pointsForPen(pen.eaten);
        }
    highlights.penLabel =
        rats == 0 ? Text::tr("Empty pen")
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
    Highlights& highlights = stage.highlights;
    highlights.pointer = followsKeys_ ? aim() : pointer;
    highlights.pointer = highlights.pointer ? highlights.pointer : start_;
    if (!start_ || !highlights.pointer)
        return;
    highlights.fenceStart = start_;
    previewFence(highlights, stage.state, {*start_, *highlights.pointer});
    highlights.pointerLabel =
        Text::tr("Costs %1 of %2 planks").arg(highlights.fence.size()).arg(planksLeft(stage.state));
}

} // namespace gridchase
