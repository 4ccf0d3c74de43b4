#pragma once

#include "core/grid/grid.h"
#include "core/model/world.h"
#include "ui/art/tile_set.h"

namespace gridchase {

// Below this many pixels a cell is plain colour, and its size need not be whole.
constexpr int smallestTile = 6;

// Paints the tiles.
class TerrainPainter {
public:
    TerrainPainter(const Theme& theme, double cellSize, World world = World::None)
        : theme_(&theme), cellSize_(cellSize), world_(world),
          tiles_(theme, world, static_cast<int>(cellSize)) {}

    bool isFor(const Theme& theme, double cellSize, World world = World::None) const {
        return theme_ == &theme && cellSize_ == cellSize && world_ == world;
    }

    // A part of the board, given in pixels from its top left corner.
    QImage paint(const Grid& grid, QRect part);

private:
    QImage paintPlain(const Grid& grid, QRect part) const;

    const Theme* theme_;
    double cellSize_;
    World world_;
    TileSet tiles_;
};

} // namespace gridchase
