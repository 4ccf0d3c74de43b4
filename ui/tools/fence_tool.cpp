#include "ui/tools/fence_tool.h"

#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/rules/fences.h"
#include "ui/tools/fence_preview.h"

namespace gridchase {

void FenceTool::setStart(std::optional<Cell> start) {
    start_ = start;
    isDrag_ = isDrag_ && start;
    play_.slowMotion().setPlacing(start_ || aimer_ == Aimer::Keys);
}

bool FenceTool::cancel() {
    const bool wasPlacing = start_ || aimer_ == Aimer::Keys;
    aim_.reset();
    aimer_ = Aimer::Mouse;
    setStart(std::nullopt);
    return wasPlacing;
}

void FenceTool::build(command::Line line) {
    if (aimer_ == Aimer::Keys)
        cancel();
    setStart(std::nullopt);
    // A drag that a catch has cut short needs no complaint.
    if (play_.state().isInPlay())
        play_.submit(line);
}

void FenceTool::buildAcross(Cell cell) {
    build(fenceAcross(play_.state().grid, cell).value_or(command::Line{cell, cell}));
}

void FenceTool::moveAim(Direction direction) {
    moveStickAim(offset(direction));
    aimer_ = Aimer::Keys;
    setStart(start_);
}

void FenceTool::moveStickAim(Cell step) {
    const Grid& grid = play_.state().grid;
    const Cell moved = aim() + step;
    aim_ = {std::clamp(moved.x, 0, grid.width() - 1), std::clamp(moved.y, 0, grid.height() - 1)};
    aimer_ = Aimer::Stick;
    setStart(start_);
}

void FenceTool::placeAtAim(Endpoint endpoint) {
    aimer_ = aimer_ == Aimer::Mouse ? Aimer::Keys : aimer_;
    if (endpoint == Endpoint::First)
        setStart(aim());
    else
        build({start_.value_or(play_.state().cat.cell), aim()});
}

bool FenceTool::buildAtAim() {
    if (aimer_ == Aimer::Mouse)
        return false;
    if (start_.value_or(aim()) == aim())
        buildAcross(aim());
    else
        build({*start_, aim()});
    return true;
}

void FenceTool::press(Cell cell) {
    if (!play_.state().isInPlay())
        return;
    if (aimer_ != Aimer::Mouse)
        cancel();
    isDrag_ = isRunningToPointer_ = false;
    hasBuiltAcross_ = start_ == cell;
    if (hasBuiltAcross_) // as the preview shows
        buildAcross(cell);
    else if (start_ || play_.isHalted()) // a paused game refuses at once, and says why
        build({start_.value_or(cell), cell});
    else
        setStart(cell);
}

// The first half of a double click may have built the fence already.
void FenceTool::pressAgain(Cell cell) {
    if (!hasBuiltAcross_)
        press(cell);
}

void FenceTool::release(Cell cell) {
    if (isDrag_ && start_)
        build({*start_, cell});
}

void FenceTool::pressRight(Cell cell) {
    isRunningToPointer_ = !cancel() && runsCat_;
    dragRight(cell);
}

void FenceTool::dragRight(Cell cell) {
    if (isRunningToPointer_)
        play_.runner().runTo(cell);
}

void FenceTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    if (play_.isHalted() || !stage.state.isInPlay())
        return;
    Highlights& highlights = stage.highlights;
    highlights.runTarget = play_.runner().target();
    highlights.pointer = aimer_ == Aimer::Mouse ? pointer : aim();
    highlights.pointer = highlights.pointer ? highlights.pointer : start_;
    if (!highlights.pointer)
        return;
    const Cell end = *highlights.pointer;
    highlights.fenceStart = start_;
    const auto across =
        start_.value_or(end) == end && !isDrag_ ? fenceAcross(stage.state.grid, end) : std::nullopt;
    if (!across && !start_)
        return;

    const int cost = previewFence(highlights, stage.state,
                                  across.value_or(command::Line{start_.value_or(end), end}));
    // The pointer is nearly always over some corridor, so merely pointing says little.
    if (!start_ && ratsIn(stage.state, {highlights.tooLarge}) == 0)
        highlights.tooLarge.clear();
    if (across && aimer_ == Aimer::Mouse && (start_ || !highlights.pen.isEmpty()))
        highlights.pointerLabel = start_ ? Text::tr("Click again") : Text::tr("Double-click");
    else if (start_)
        highlights.pointerLabel =
            Text::tr("Costs %1 of %2 planks").arg(cost).arg(planksLeft(stage.state));
}

} // namespace gridchase
