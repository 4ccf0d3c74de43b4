#pragma once

#include "core/command.h"
#include "core/state.h"

namespace gridchase {

// The map on the editor's board, and the way back.
Map drawnMap(const State& state);
void showMap(State& state, const Map& map);

// The cells that the line between the two points turns into wall.
QList<Cell> sketchedLine(const Sketch& sketch);

// A cell holds one thing, so paint replaces whatever was there. Throws past a limit on pieces.
void paintCells(Map& map, Paint paint, const QList<Cell>& cells);

// Keeps the top left of the drawing. A closed border moves with the edge.
void resizeMap(Map& map, Size size);

} // namespace gridchase
