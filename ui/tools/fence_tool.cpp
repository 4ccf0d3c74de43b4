#include "ui/tools/fence_tool.h"

#include "core/base/text.h"
#include "core/rules/fences.h"

namespace gridchase {

void FenceTool::build(Cell end) {
    if (const std::optional<Cell> start = std::exchange(start_, std::nullopt))
        play_.submit(command::Line{*start, end});
}

void FenceTool::press(Cell cell) {
    if (!play_.state().isInPlay())
        return;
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
    marks.pointer = pointer ? pointer : start_;
    if (!start_ || !marks.pointer)
        return;
    marks.fenceStart = start_;
    marks.fence = fenceCells(stage.state, *start_, *marks.pointer);
    marks.pointerLabel =
        Text::tr("Costs %1 of %2 planks").arg(marks.fence.size()).arg(planksLeft(stage.state));
}

} // namespace gridchase
