#include "ui/art/terrain.h"

#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace gridchase {
namespace {

// What lies under the walls and their shadows, and all there is to see of a tiny cell.
QColor groundOf(Tile tile, const Theme& theme, bool isAlternate) {
    switch (tile) {
    case Tile::Floor:
    case Tile::Wall:
    default: break;
    }
    return isAlternate ? theme.floorAlt : theme.floor;
}

// Draws a cell together with its neighbours, so that walls run on from tile to tile. Straight
// edges lie on whole pixels, which is why no seam can show.
class TilePainter {
public:
    TilePainter(const Grid& grid, Cell centre, int size)
        : grid_(grid), centre_(centre), size_(size) {}

    bool isWall(Cell offset) const {
        return grid_.contains(centre_ + offset) && grid_.at(centre_ + offset) == Tile::Wall;
    }

    QImage paint(const Theme& theme, const QColor& floor) const {
        QImage image(size_, size_, QImage::Format_RGB32);
        image.fill(floor);
        QPainter painter(&image);
        if (theme.blocks) {
            paintBlock(painter, theme);
            return image;
        }
        painter.setRenderHint(QPainter::Antialiasing);
        const int depth = pixels(0.22);
        painter.translate(pixels(0.1), pixels(0.14));
        paintWalls(painter, theme.shadow, 0, 0);
        painter.resetTransform();
        paintWalls(painter, theme.wallSide, 0, 0);
        paintWalls(painter, theme.wallRim, 0, depth);
        paintWalls(painter, theme.wallTop, pixels(0.06), depth);
        return image;
    }

private:
    int pixels(double share) const { return std::max(1, qRound(size_ * share)); }
    // Cells further off are unknown to this tile, and must not make a difference to it.
    bool seemsWall(Cell offset) const { return axisDistance(offset, {}) > 1 || isWall(offset); }

    void paintBlock(QPainter& painter, const Theme& theme) const {
        if (!isWall({}))
            return;
        const int edge = pixels(0.08);
        painter.fillRect(0, 0, size_, size_, theme.wallSide);
        painter.fillRect(0, 0, size_ - edge, size_ - edge, theme.wallRim);
        painter.fillRect(edge, edge, size_ - 2 * edge, size_ - 2 * edge, theme.wallTop);
    }

    QPainterPath shapeOf(Cell cell, int topInset, int bottomInset) const {
        const QRectF box = QRectF(cell.x * size_, cell.y * size_, size_, size_)
                               .adjusted(0, seemsWall(cell + Direction::Up) ? 0 : topInset, 0,
                                         seemsWall(cell + Direction::Down) ? 0 : -bottomInset);
        QPainterPath shape;
        constexpr std::array<Cell, 4> corners{{{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}};
        for (const Cell way : corners) {
            const QPointF tip(way.x < 0 ? box.left() : box.right(),
                              way.y < 0 ? box.top() : box.bottom());
            const bool isFree =
                !seemsWall(cell + Cell{way.x, 0}) && !seemsWall(cell + Cell{0, way.y});
            const double radius = isFree ? size_ * 0.27 : 0;
            QPointF in = tip - QPointF(0, way.y * radius);
            QPointF out = tip - QPointF(way.x * radius, 0);
            if (way.x != way.y)
                std::swap(in, out);
            if (way == corners.front())
                shape.moveTo(in);
            shape.lineTo(in);
            shape.quadTo(tip, out);
        }
        return shape;
    }

    void paintWalls(QPainter& painter, const QColor& colour, int topInset, int bottomInset) const {
        for (int y = -1; y <= 1; ++y)
            for (int x = -1; x <= 1; ++x) {
                const Cell cell{x, y};
                if (!isWall(cell))
                    continue;
                painter.fillPath(shapeOf(cell, topInset, bottomInset), colour);
                // Nothing passes between walls that touch at a corner, so they are drawn joined.
                for (const int side : {-1, 1})
                    if (const Cell other = cell + Cell{side, 1};
                        !seemsWall({other.x, y}) && !seemsWall({x, other.y}) && isWall(other)) {
                        const QPointF middle(size_ / 2.0, (size_ + topInset - bottomInset) / 2.0);
                        const double width = size_ * 0.62 - (topInset + bottomInset) * 0.7;
                        painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::FlatCap));
                        painter.drawLine(QPointF(x, y) * size_ + middle,
                                         QPointF(other.x, other.y) * size_ + middle);
                    }
            }
    }

    const Grid& grid_;
    Cell centre_;
    int size_;
};

} // namespace

const QImage& TerrainPainter::tileAt(const Grid& grid, Cell cell) {
    const TilePainter tile(grid, cell, static_cast<int>(cellSize_));
    const bool isAlternate = (cell.x + cell.y) % 2 == 1;
    const bool isRim = grid.onEdge(cell) && tile.isWall({}); // its round corners show the backdrop
    const Tile terrain = terrainOf(grid.at(cell));
    unsigned key =
        static_cast<unsigned>(terrain) << 2U | (isRim ? 2U : 0U) | (isAlternate ? 1U : 0U);
    for (const Cell offset : neighbourOffsets)
        key = key << 1U | (tile.isWall(offset) ? 1U : 0U);
    QImage& image = tiles_[key];
    if (image.isNull())
        image =
            tile.paint(*theme_, isRim ? theme_->backdrop : groundOf(terrain, *theme_, isAlternate));
    return image;
}

QImage TerrainPainter::paintPlain(const Grid& grid, QRect part) const {
    QImage image(part.size(), QImage::Format_RGB32);
    std::array<QRgb, 128> colours{}; // by letter
    for (const TileKind& kind : tileKinds)
        colours[static_cast<std::size_t>(kind.tile)] =
            (kind.tile == Tile::Wall ? theme_->wallTop : groundOf(kind.tile, *theme_, false)).rgb();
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
            painter.drawImage(QPoint(x, y) * size - part.topLeft(), tileAt(grid, {x, y}));
    return image;
}

} // namespace gridchase
