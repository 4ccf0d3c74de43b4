#include "core/rules/drawing.h"

#include "core/bounds.h"
#include "core/error.h"
#include "core/rules/placement.h"
#include "core/strategies/strategy.h"

#include <set>

namespace gridchase {
namespace {

template <class Test>
void removePiecesWhere(Map& map, Test test) {
    for (std::optional<Cell>* piece : {&map.cat, &map.exit})
        if (*piece && test(**piece))
            piece->reset();
    map.rats.removeIf([&](const MapRat& rat) { return test(rat.cell); });
    map.chasers.removeIf(test);
    map.fish.removeIf(test);
}

bool hasClosedBorder(const Grid& grid) {
    Grid closed = grid;
    closed.setBorder(Tile::Wall);
    return closed == grid;
}

} // namespace

Map drawnMap(const State& state) {
    Map map = state.options.map.value_or(Map{}); // for its name and comments
    map.grid = state.grid;
    map.cat = state.sketch.cat;
    map.fish = state.fish;
    map.exit = state.exit;
    map.rats.clear();
    for (const Rat& rat : state.rats)
        map.rats.append({rat.cell, rat.wary});
    map.chasers.clear();
    for (const Chaser& chaser : state.chasers)
        map.chasers.append(chaser.cell);
    return map;
}

void showMap(State& state, const Map& map) {
    const Map before = drawnMap(state);
    state.grid = map.grid;
    state.sketch.cat = map.cat;
    state.exit = map.exit;
    // Unchanged lists stay shared with the states in the history.
    if (map.fish != before.fish)
        state.fish = map.fish;
    if (map.rats != before.rats) {
        state.rats.clear();
        for (const MapRat& rat : map.rats)
            addRat(state, rat.cell, rat.wary);
    }
    const Pack& chosen = state.options.chasers;
    setChasers(state, map.chasers, chosen.isEmpty() ? Pack{&sightStrategy} : chosen);
}

QList<Cell> sketchedLine(const Sketch& sketch) {
    QList<Cell> cells = line(sketch.points[0], sketch.points[1]);
    if (sketch.includesFirstPoint)
        cells.prepend(sketch.points[0]);
    return cells;
}

void paintCells(Map& map, Paint paint, const QList<Cell>& cells) {
    if (cells.isEmpty())
        return;
    const bool isOnlyOne = paint == Paint::Cat || paint == Paint::Exit;
    const std::set<Cell> painted(isOnlyOne ? cells.end() - 1 : cells.begin(), cells.end());
    removePiecesWhere(map, [&](Cell cell) { return painted.contains(cell); });
    for (const Cell cell : painted) {
        map.grid.set(cell, paint == Paint::Wall ? Tile::Wall : Tile::Floor);
        putPiece(map, paint, cell);
    }
    if (hasTooManyPieces(map))
        throw Error(pieceLimitMessage());
    std::ranges::sort(map.rats, std::less{}, &MapRat::cell);
    std::ranges::sort(map.chasers, std::less{});
    std::ranges::sort(map.fish, std::less{});
}

void resizeMap(Map& map, Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::side)
        throw Error(Text::tr("A side must be from 1 to %1 cells").arg(limits::side));
    const bool bordered = hasClosedBorder(map.grid);
    const int margin = bordered ? 1 : 0;
    Grid resized(size, Tile::Floor);
    for (int y = 0; y < map.grid.height() - margin; ++y)
        for (int x = 0; x < map.grid.width() - margin; ++x)
            resized.set({x, y}, map.grid.at({x, y}));
    if (bordered)
        resized.setBorder(Tile::Wall);
    map.grid = resized;
    removePiecesWhere(map, [&](Cell cell) { return !resized.isOpen(cell); });
}

} // namespace gridchase
