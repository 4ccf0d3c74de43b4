#pragma once

#include "ui/art/drawings.h"
#include "ui/art/tile_spec.h"

// Like figures, tiles are drawn in a cell of side 1 around the origin, but cannot reach past it.

namespace gridchase {

// The share of a wall's cell that its front takes up, anywhere but in World::None.
constexpr double wallFrontHeight = 0.34;

struct TileEasel : Easel {
    const TileSpec& spec;
    World world;
    const WorldPalette& palette;

    void flood(const QColor& colour) { fill(box({-1, -1, 2, 2}), colour); }
    // A colour of daylight, as it looks in this palette.
    QColor lit(const QColor& colour) const {
        return mixed(colour, palette.floor, palette.isDark() ? 0.24 : 0);
    }
};

// These cover the whole cell. The last two are patterns, with which a wall's shape is filled.
void drawFloor(TileEasel& easel);
void drawWallTop(TileEasel& easel);
void drawWallFront(TileEasel& easel);

void drawWater(TileEasel& easel);
void drawMud(TileEasel& easel);
void drawGangway(TileEasel& easel, Direction way);
void drawObstacle(TileEasel& easel);
void drawFlap(TileEasel& easel);
void drawGap(TileEasel& easel);

// Deeper mud is darker.
QColor mudColour(Tile mud, const QColor& floor);
void drawMudCost(Easel& easel, Tile mud, const QColor& ground);

// For the retro theme: a whole tile.
void paintBlockTile(QPainter& painter, const TileSpec& spec, const Theme& theme, int size);

} // namespace gridchase
