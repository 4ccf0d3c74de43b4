#pragma once

#include "core/model/map.h"

namespace gridchase {

// Changes to a map. Each chaser that is left keeps its strategy.

// A cell holds one thing, so paint replaces whatever was there. Chasers that are painted get
// `strategy`, if there is one. Throws past a limit on pieces.
void paintCells(Map& map, Paint paint, const QList<Cell>& cells,
                const Strategy* strategy = nullptr);

// Keeps the top left of the map. A closed border moves with the edge.
void resizeMap(Map& map, Size size);

// Leaves only a border.
void clearMap(Map& map);

// The strategies that go round the map's chasers while no mode has a say.
StrategyList shownChasers(const Map& map);

// The map's header, with each group of rats still at the hole that it had among `holesBefore`. One
// whose hole has gone takes the holes in turn.
MapHeader withHolesFollowed(const Map& map, const QList<Cell>& holesBefore);

} // namespace gridchase
