#pragma once

#include "ui/art/tile_spec.h"

#include <QMargins>
#include <QPainter>
#include <QPainterPath>

namespace gridchase {

// The walls of a cell and its neighbours, which run on from tile to tile. Straight edges lie on
// whole pixels, which is why no seam can show.
class WallShape {
public:
    WallShape(const TileSpec& spec, int size) : spec_(spec), size_(size) {}

    // The inset, in pixels, applies only where a wall ends.
    void fill(QPainter& painter, const QBrush& brush, QMargins inset = {}) const;

private:
    bool isWall(Cell offset) const;
    bool seemsWall(Cell offset) const;
    QRectF boxOf(Cell cell, QMargins inset) const;
    void addCorner(QPainterPath& shape, Cell cell, Cell way, QMargins inset) const;
    void joinDiagonals(QPainter& painter, const QBrush& brush, Cell cell, QMargins inset) const;

    TileSpec spec_;
    int size_;
};

} // namespace gridchase
