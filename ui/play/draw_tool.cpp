#include "ui/play/draw_tool.h"

#include "core/error.h"
#include "core/rules/drawing.h"

namespace gridchase {
namespace {

// Nothing if the rules refuse it.
std::optional<State> stateAfter(State state, const Command& command) {
    try {
        Events none;
        state.mode().apply(state, command, none);
        return state;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

const std::array<DrawTool::Kind, 9> DrawTool::kinds{{
    {QT_TRANSLATE_NOOP("Text", "Line"), std::nullopt},
    {QT_TRANSLATE_NOOP("Text", "Pencil"), Paint::Wall},
    {QT_TRANSLATE_NOOP("Text", "Eraser"), Paint::Floor},
    {QT_TRANSLATE_NOOP("Text", "Cat"), Paint::Cat},
    {QT_TRANSLATE_NOOP("Text", "Rat"), Paint::Rat},
    {QT_TRANSLATE_NOOP("Text", "Wary rat"), Paint::WaryRat},
    {QT_TRANSLATE_NOOP("Text", "Chaser"), Paint::Chaser},
    {QT_TRANSLATE_NOOP("Text", "Fish"), Paint::Fish},
    {QT_TRANSLATE_NOOP("Text", "Exit"), Paint::Exit},
}};

int lastK(const Sketch& sketch) {
    return qRound(distance(sketch.points[0], sketch.points[1]));
}

void DrawTool::setKind(int kind) {
    cancel();
    kind_ = kind % static_cast<int>(kinds.size());
}

void DrawTool::drawLine() {
    const Sketch& sketch = play().state().sketch;
    // With another tool the line is not in view, so it is shown before it is drawn.
    if (std::exchange(kind_, 0) == 0)
        edit(command::Line{sketch.points[0], sketch.points[1]});
    else
        play().requestFrame();
}

// An edit that changes nothing is not worth an undo step.
void DrawTool::edit(const Command& command) {
    const std::optional<State> after = stateAfter(play().state(), command);
    if (!after || drawnMap(*after) != drawnMap(play().state()))
        play().apply(command);
}

void DrawTool::useAtBrush() {
    if (const std::optional<Paint>& chosen = kinds[kind_].paint)
        edit(command::Stroke{*chosen, {play().state().cat.cell}});
    else
        drawLine();
}

void DrawTool::putDown(Cell cell) {
    if (const std::optional<Carry> carry = std::exchange(carry_, std::nullopt)) {
        if (carry->isNewLine)
            play().apply(command::SetPoint{Endpoint::First, carry->pickedAt});
        play().apply(command::SetPoint{carry->endpoint, cell});
    }
}

void DrawTool::press(Cell cell) {
    const std::array<Cell, 2>& points = play().state().sketch.points;
    if (const std::optional<Paint>& chosen = kinds[kind_].paint)
        stroke_ = command::Stroke{*chosen, {cell}};
    else if (carry_)
        putDown(cell);
    else if (cell == points[0] && cell != points[1])
        carry_ = Carry{Endpoint::First, cell};
    else
        carry_ = Carry{Endpoint::Second, cell, cell != points[1]};
}

void DrawTool::drag(Cell cell) {
    if (stroke_ && stroke_->through.last() != cell)
        stroke_->through.append(cell);
}

void DrawTool::release(Cell cell) {
    drag(cell);
    if (const std::optional<command::Stroke> stroke = std::exchange(stroke_, std::nullopt))
        edit(*stroke);
    else if (carry_ && cell != carry_->pickedAt)
        putDown(cell);
    else if (carry_)
        carry_ = Carry{Endpoint::Second, cell, true}; // a plain click: a second one ends the line
}

bool DrawTool::cancel() {
    const bool wasBusy = carry_ || stroke_;
    carry_.reset();
    stroke_.reset();
    return wasBusy;
}

void DrawTool::preview(Stage& stage, std::optional<Cell> pointer) const {
    if (stroke_)
        stage.state = stateAfter(stage.state, *stroke_).value_or(stage.state);
    Sketch& sketch = stage.state.sketch;
    if (carry_ && carry_->isNewLine)
        sketch.points[0] = carry_->pickedAt;
    if (carry_)
        sketch.points[static_cast<std::size_t>(carry_->endpoint)] =
            pointer.value_or(carry_->pickedAt);
    stage.marks.pointer = pointer;
    stage.marks.showsBrush = true;
    stage.marks.showsLine = drawsLines();
    stage.marks.k = std::min(k_, lastK(sketch));
}

} // namespace gridchase
