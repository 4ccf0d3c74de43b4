#pragma once

#include "core/grid/grid.h"
#include "core/model/place.h"
#include "ui/art/tile_set.h"

namespace gridchase {

// Below this many pixels a cell is plain colour, and its size need not be whole.
constexpr int smallestTile = 6;

// Paints the tiles.
class TerrainPainter {
public:
    TerrainPainter(const Theme& theme, double cellSize, Place place = Place::Nowhere)
        : theme_(&theme), cellSize_(cellSize), place_(place),
          tiles_(theme, place, static_cast<int>(cellSize)) {}

    bool isFor(const Theme& theme, double cellSize, Place place = Place::Nowhere) const {
        return theme_ == &theme && cellSize_ == cellSize && place_ == place;
    }

    // A part of the board, given in pixels from its top left corner.
    QImage paint(const Grid& grid, QRect part);

private:
    QImage paintPlain(const Grid& grid, QRect part) const;

    const Theme* theme_;
    double cellSize_;
    Place place_;
    TileSet tiles_;
};

} // namespace gridchase
