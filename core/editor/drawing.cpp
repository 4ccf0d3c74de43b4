#include "core/editor/drawing.h"

#include "core/base/error.h"
#include "core/base/functional.h"
#include "core/editor/painting.h"
#include "core/generators/generators.h"
#include "core/model/mode.h"
#include "core/roundup/level.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

// A map need not have a border, and then the brush may use the edge.
bool isBorder(const Grid& grid, Cell cell) {
    return !grid.contains(cell) || (grid.onEdge(cell) && grid.at(cell) == Tile::Wall);
}

Cell clampedInside(const Grid& grid, Cell cell) {
    const auto clamp = [](int value, int side) {
        return side > 2 ? std::clamp(value, 1, side - 2) : 0;
    };
    return {clamp(cell.x, grid.width()), clamp(cell.y, grid.height())};
}

// Chasers that the options name go round the map's in reading order, as in every mode.
void applyChosenChasers(Drawing& drawing) {
    if (drawing.options.chasers.contains(&remoteStrategy))
        throw Error(Text::tr("A map cannot ask for remote chasers"));
    if (!drawing.options.chasers.isEmpty())
        drawing.map.header.chasers = drawing.options.chasers;
}

template <class Change>
void changeMap(Drawing& drawing, Change change) {
    const Size before = drawing.map.grid.size();
    change(drawing.map);
    applyChosenChasers(drawing);
    drawing.edits = std::min(limits::counter, drawing.edits + 1);
    if (drawing.map.grid.size() == before)
        return;
    Sketch& sketch = drawing.sketch;
    sketch.brush = clampedInside(drawing.map.grid, sketch.brush);
    for (Cell& point : sketch.points)
        point = clampedInside(drawing.map.grid, point);
}

void moveBrush(Drawing& drawing, Cell cell) {
    if (!isBorder(drawing.map.grid, cell))
        drawing.sketch.brush = cell;
}

void setPoint(Drawing& drawing, edit::SetPoint point) {
    const Cell cell = point.cell.value_or(drawing.sketch.brush);
    requireOnBoard(drawing.map.grid, cell);
    drawing.sketch.points[static_cast<std::size_t>(point.endpoint)] = cell;
}

void drawLine(Drawing& drawing) {
    changeMap(drawing, [&](Map& map) { paintCells(map, Tile::Wall, drawing.sketch.cells()); });
}

void drawStroke(Drawing& drawing, const edit::Stroke& stroke) {
    QList<Cell> cells;
    for (const Cell cell : stroke.through) {
        requireOnBoard(drawing.map.grid, cell);
        cells += cells.isEmpty() ? QList{cell} : line(cells.last(), cell);
    }
    if (stroke.strategy != nullptr)
        drawing.options.chasers = {};
    changeMap(drawing, [&](Map& map) { paintCells(map, stroke.paint, cells, stroke.strategy); });
}

void setHeader(Drawing& drawing, const MapHeader& header) {
    drawing.options.chasers = {};
    changeMap(drawing, [&](Map& map) { map.header = header; });
}

} // namespace

QList<Cell> Sketch::cells() const {
    QList<Cell> cells = line(points[0], points[1]);
    if (includesFirstPoint)
        cells.prepend(points[0]);
    return cells;
}

Drawing startDrawing(Options options) {
    // A map's own strategies belong to its chasers, and stay with them.
    if (options.map && options.chasers == options.map->header.chasers)
        options.chasers = {};
    Random random = randomFor(options);
    Drawing drawing{options, options.map.value_or(Map{})};
    Grid& grid = drawing.map.grid;
    if (!options.map)
        grid = Grid::room(options.size.value_or(randomSquare(random)));
    applyChosenChasers(drawing);

    const auto randomCell = [&] {
        return clampedInside(
            grid, {random.between(1, grid.width() - 1), random.between(1, grid.height() - 1)});
    };
    drawing.sketch.brush = drawing.map.cat().value_or(randomCell());
    for (Cell& point : drawing.sketch.points)
        point = randomCell();
    return drawing;
}

void applyEdit(Drawing& drawing, const Edit& edit) {
    std::visit(Cases{
                   [&](edit::MoveBrush move) { moveBrush(drawing, move.cell); },
                   [&](edit::SetPoint point) { setPoint(drawing, point); },
                   [&](edit::IncludeFirstPoint first) {
                       drawing.sketch.includesFirstPoint = first.included;
                   },
                   [&](edit::DrawLine) { drawLine(drawing); },
                   [&](const edit::Stroke& stroke) { drawStroke(drawing, stroke); },
                   [&](edit::Resize resize) {
                       changeMap(drawing, [&](Map& map) { resizeMap(map, resize.size); });
                   },
                   [&](edit::Clear) { changeMap(drawing, clearMap); },
                   [&](const edit::SetHeader& set) { setHeader(drawing, set.header); },
               },
               edit);
    drawing.isTouched = true;
}

void applyCommand(Drawing& drawing, const Command& command) {
    std::visit(Cases{
                   [&](command::Tap tap) {
                       drawing.sketch.facing = tap.direction;
                       moveBrush(drawing, drawing.sketch.brush + tap.direction);
                   },
                   [&](command::Line line) {
                       setPoint(drawing, {Endpoint::First, line.from});
                       setPoint(drawing, {Endpoint::Second, line.to});
                       drawLine(drawing);
                   },
                   [&](const auto&) { refuseIn(*drawing.options.mode); },
               },
               command);
    drawing.isTouched = true;
}

State boardOf(const Drawing& drawing) {
    const Map& map = drawing.map;
    State board;
    board.options = drawing.options;
    board.status = drawing.isTouched ? Status::Playing : Status::Ready;
    board.moves = drawing.edits;
    board.grid = map.grid;
    board.cat.standAt(map.cat().value_or(Cell{}));
    board.fish = map.cellsOf(Role::Fish);
    board.exit = map.exit();
    addRatsOf(map, board);
    setChasers(board, map.cellsOf(Role::Chaser), shownChasers(map));
    addRoundupPiecesOf(map, board);
    return board;
}

Options optionsOf(const Drawing& drawing) {
    Options options = drawing.options;
    if (drawing.edits > 0)
        options.map = drawing.map;
    options.chasers = drawing.map.header.chasers;
    return options;
}

} // namespace gridchase
