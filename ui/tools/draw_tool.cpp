#include "ui/tools/draw_tool.h"

#include "core/base/error.h"

namespace gridchase {
namespace {

// Nothing if the editor refuses it.
std::optional<Drawing> drawingAfter(Drawing drawing, const Edit& edit) {
    try {
        applyEdit(drawing, edit);
        return drawing;
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

const std::vector<DrawTool::Kind>& DrawTool::kinds() {
    static const std::vector<Kind> all = [] {
        std::vector<Kind> kinds{std::nullopt};
        std::ranges::copy_if(allPaints(), std::back_inserter(kinds), [](Paint paint) {
            const Tile* tile = std::get_if<Tile>(&paint);
            return tile == nullptr || !isMud(*tile) || *tile == Tile::LightestMud;
        });
        std::stable_partition(kinds.begin() + 1, kinds.end(),
                              [](Kind kind) { return !isForRoundup(*kind); });
        return kinds;
    }();
    return all;
}

bool DrawTool::isForRoundup(Paint paint) {
    if (const Piece* piece = std::get_if<Piece>(&paint))
        return *piece > Piece::Exit;
    return paint != Paint(Tile::Wall) && paint != Paint(Tile::Floor);
}

int lastK(const Sketch& sketch) {
    return qRound(distance(sketch.points[0], sketch.points[1]));
}

void DrawTool::setKind(int kind) {
    cancel();
    kind_ = kind % static_cast<int>(kinds().size());
}

void DrawTool::drawLine() {
    // With another tool the line is not in view, so it is shown before it is drawn.
    if (std::exchange(kind_, 0) == 0)
        submitIfItChanges(edit::DrawLine{});
}

// An edit that changes nothing is not worth an undo step.
void DrawTool::submitIfItChanges(const Edit& edit) {
    const std::optional<Drawing> after = drawingAfter(document_.drawing(), edit);
    if (!after || after->map != document_.drawing().map)
        document_.submit(edit);
}

edit::Stroke DrawTool::strokeFrom(Cell cell) const {
    return {paint().value(), {cell}, paint() == Paint(Piece::Chaser) ? strategy_ : nullptr};
}

void DrawTool::useAtBrush() {
    if (drawsLines())
        drawLine();
    else
        submitIfItChanges(strokeFrom(document_.drawing().sketch.brush));
}

void DrawTool::putDown(Cell cell) {
    if (const std::optional<Carry> carry = std::exchange(carry_, std::nullopt)) {
        if (carry->isNewLine)
            document_.submit(edit::SetPoint{Endpoint::First, carry->pickedAt});
        document_.submit(edit::SetPoint{carry->endpoint, cell});
    }
}

void DrawTool::press(Cell cell) {
    const std::array<Cell, 2>& points = document_.drawing().sketch.points;
    if (!drawsLines())
        stroke_ = strokeFrom(cell);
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
    if (const std::optional<edit::Stroke> stroke = std::exchange(stroke_, std::nullopt))
        submitIfItChanges(*stroke);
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
    if (const auto stroked = stroke_ ? drawingAfter(document_.drawing(), *stroke_) : std::nullopt) {
        stage.state = stageOf(*stroked).state;
        stage.hasCat = stroked->map.has(Role::Cat);
    }
    Sketch& sketch = stage.highlights.sketch.value();
    if (carry_ && carry_->isNewLine)
        sketch.points[0] = carry_->pickedAt;
    if (carry_)
        sketch.points[static_cast<std::size_t>(carry_->endpoint)] =
            pointer.value_or(carry_->pickedAt);
    stage.highlights.pointer = pointer;
    stage.highlights.showsLine = drawsLines();
    if (showsK_)
        stage.highlights.k = std::min(k_, lastK(sketch));
}

} // namespace gridchase
