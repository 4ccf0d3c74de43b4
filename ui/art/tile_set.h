#pragma once

#include "ui/art/nightfall.h"
#include "ui/art/tile_spec.h"
#include "ui/settings/theme.h"

#include <QBrush>
#include <QHash>
#include <QImage>

namespace gridchase {

struct TileEasel;

// The tiles of one place at one size. Each is painted when it is first wanted.
class TileSet {
public:
    TileSet(const Theme& theme, World world, Hour hour, int size);

    const QImage& at(const Grid& grid, const WallPlan& plan, Cell cell);

private:
    using Drawing = void (*)(TileEasel&);
    using Images = QHash<quint64, QImage>; // by the key of a TileSpec

    int pixels(double share) const { return std::max(1, qRound(size_ * share)); }
    QImage paint(const TileSpec& spec);
    void paintWalls(QImage& image, const TileSpec& spec);
    void paintObstacle(QImage& image, const TileSpec& spec) const;
    void drawOn(QImage& image, const TileSpec& spec, Drawing drawing) const;
    QImage surface(Images& cache, TileSpec spec, Drawing drawing) const;
    QBrush shadowOver(QImage ground, const TileSpec& spec, QPoint shift) const;

    const Theme* theme_;
    World world_;
    Hour hour_;
    WorldPalette palette_;
    int size_;
    Images tiles_;
    Images grounds_, wallTops_, wallFronts_; // slow to draw, and shared by many tiles
};

} // namespace gridchase
