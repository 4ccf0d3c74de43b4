#include "core/boards/maze.h"
#include "core/modes/mode.h"
#include "core/rules/drawing.h"
#include "core/rules/level.h"

namespace gridchase {
namespace {

// A map need not have a border, and then the brush may use the edge.
bool isBorder(const Grid& grid, Cell cell) {
    return !grid.contains(cell) || (grid.onEdge(cell) && !grid.isOpen(cell));
}

Cell clampedInside(const Grid& grid, Cell cell) {
    const auto clamp = [](int value, int side) {
        return side > 2 ? std::clamp(value, 1, side - 2) : 0;
    };
    return {clamp(cell.x, grid.width()), clamp(cell.y, grid.height())};
}

void setUpLines(State& state) {
    const Options& options = state.options;
    Map blank;
    if (!options.map)
        blank.grid = Grid::room(options.size.value_or(randomSquare(state.random)));
    showMap(state, options.map.value_or(blank));

    const auto randomCell = [&] {
        return clampedInside(state.grid, {state.random.between(1, state.grid.width() - 1),
                                          state.random.between(1, state.grid.height() - 1)});
    };
    state.cat.standAt(state.sketch.cat.value_or(randomCell()));
    for (Cell& point : state.sketch.points)
        point = randomCell();
}

void edit(State& state, const std::function<void(Map&)>& change) {
    Map map = drawnMap(state);
    change(map);
    const bool resized = map.grid.size() != state.grid.size();
    showMap(state, map);
    countMove(state);
    if (!resized)
        return;
    state.cat.standAt(clampedInside(state.grid, state.cat.cell));
    for (Cell& point : state.sketch.points)
        point = clampedInside(state.grid, point);
}

void moveBrush(State& state, Cell cell) {
    if (!isBorder(state.grid, cell))
        state.cat.standAt(cell);
}

void drawLine(State& state, command::Line line) {
    requireOnBoard(state, line.from);
    requireOnBoard(state, line.to);
    state.sketch.points = {line.from, line.to};
    edit(state, [&](Map& map) { paintCells(map, Paint::Wall, sketchedLine(state.sketch)); });
}

void drawStroke(State& state, const command::Stroke& stroke) {
    QList<Cell> cells;
    for (const Cell cell : stroke.through) {
        requireOnBoard(state, cell);
        cells += cells.isEmpty() ? QList{cell} : line(cells.last(), cell);
    }
    edit(state, [&](Map& map) { paintCells(map, stroke.paint, cells); });
}

void clearMap(Map& map) {
    Map cleared;
    cleared.grid = Grid::room(map.grid.size());
    map = cleared;
}

void applyInLines(State& state, const Command& command, Events& /*none*/) {
    std::visit(Cases{
                   [&](command::Tap tap) {
                       state.cat.facing = tap.direction;
                       moveBrush(state, state.cat.mouth());
                   },
                   [&](command::MoveBrush move) { moveBrush(state, move.cell); },
                   [&](command::SetPoint point) {
                       requireOnBoard(state, point.cell);
                       state.sketch.points[static_cast<std::size_t>(point.endpoint)] = point.cell;
                   },
                   [&](command::IncludeFirstPoint first) {
                       state.sketch.includesFirstPoint = first.included;
                   },
                   [&](command::Line line) { drawLine(state, line); },
                   [&](const command::Stroke& stroke) { drawStroke(state, stroke); },
                   [&](command::Resize resize) {
                       edit(state, [&](Map& map) { resizeMap(map, resize.size); });
                   },
                   [&](command::Clear) { edit(state, clearMap); },
                   [&](const auto&) { refuseInThisMode(state); },
               },
               command);
    state.status = Status::Playing;
}

} // namespace

const Mode linesMode{
    .name = "lines",
    .title = QT_TRANSLATE_NOOP("Text", "Lines"),
    .tagline = QT_TRANSLATE_NOOP("Text", "See how a line is drawn, and make maps of your own."),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "Put points 1 and 2 on the board, with the brush or the mouse, and turn the line "
                "between them into wall. The slider shows how each cell of the line is found. The "
                "other tools draw walls and place pieces, and you can play the map in any mode."),
    .setUp = setUpLines,
    .apply = applyInLines,
    .isEditor = true,
};

} // namespace gridchase
