#pragma once

#include "core/grid/grid.h"
#include "core/model/world.h"
#include "ui/art/plot_set.h"
#include "ui/art/tile_set.h"

namespace gridchase {

// Below this many pixels a cell is plain colour, and its size need not be whole.
constexpr int smallestTile = 6;

// Paints the tiles and, in a world, its furniture and light.
class TerrainPainter {
public:
    TerrainPainter(const Theme& theme, double cellSize, World world = World::None,
                   const Lighting& lighting = {});

    bool isFor(const Theme& theme, double cellSize, World world = World::None,
               const Lighting& lighting = {}) const {
        return theme_ == &theme && cellSize_ == cellSize && world_ == shownIn(theme, world) &&
               (world_ == World::None || lighting_ == lighting);
    }
    double cellSize() const { return cellSize_; }
    // World::None in a theme that keeps to the plain look.
    World world() const { return world_; }
    Hour hour() const { return lighting_.hour; }

    // A part of the board, given in pixels from its top left corner.
    QImage paint(const Grid& grid, QRect part);
    // The cells that may look different once these have changed.
    QRect affectedBy(QRect changed) const;

private:
    static World shownIn(const Theme& theme, World world) {
        return theme.worlds.contains(world) ? world : World::None;
    }

    QImage paintPlain(const Grid& grid, QRect part) const;
    void paintPlots(QImage& image, const QList<Plot>& plots, QRect part);

    const Theme* theme_;
    double cellSize_;
    World world_;
    Lighting lighting_;
    TileSet tiles_;
    PlotSet plots_;
};

} // namespace gridchase
