#include "ui/art/terrain.h"

#include <QPainter>

namespace gridchase {
namespace {

// All there is to see of a tiny cell.
QColor plainColourOf(const TileKind& kind, const Theme& theme, const WorldPalette& palette) {
    switch (kind.tile) {
    case Tile::Wall: return palette.wallTop;
    case Tile::Prop: return mixed(palette.wallTop, palette.wallRim, 0.5);
    case Tile::Water: return palette.water;
    case Tile::Flap: return mixed(palette.wallTop, theme.cat, 0.6);
    case Tile::Gap: return mixed(palette.wallTop, palette.floor, 0.5);
    default: return kind.way ? mixed(palette.floor, theme.wood, 0.6) : palette.floor;
    }
}

} // namespace

QImage TerrainPainter::paintPlain(const Grid& grid, QRect part) const {
    QImage image(part.size(), QImage::Format_RGB32);
    const WorldPalette palette = theme_->paletteIn(world_);
    std::array<QRgb, 128> colours{}; // by letter
    for (const TileKind& kind : tileKinds)
        colours[static_cast<std::size_t>(kind.tile)] = plainColourOf(kind, *theme_, palette).rgb();
    const auto cellOf = [&](int pixel) { return static_cast<int>((pixel + 0.5) / cellSize_); };
    for (int y = 0; y < part.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < part.width(); ++x)
            row[x] = colours[static_cast<std::size_t>(
                grid.at({cellOf(part.x() + x), cellOf(part.y() + y)}))];
    }
    return image;
}

QImage TerrainPainter::paint(const Grid& grid, QRect part) {
    if (cellSize_ < smallestTile)
        return paintPlain(grid, part);
    QImage image(part.size(), QImage::Format_RGB32);
    QPainter painter(&image);
    const int size = static_cast<int>(cellSize_);
    for (int y = part.top() / size; y <= part.bottom() / size; ++y)
        for (int x = part.left() / size; x <= part.right() / size; ++x)
            painter.drawImage(QPoint(x, y) * size - part.topLeft(), tiles_.at(grid, {x, y}));
    return image;
}

} // namespace gridchase
