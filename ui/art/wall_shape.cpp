#include "ui/art/wall_shape.h"

namespace gridchase {

bool WallShape::isWall(Cell offset) const {
    return offset == Cell{} ? isWalling(spec_.tile) : hasNeighbour(spec_.walls, offset);
}

// Cells further off are unknown to this tile, and must not make a difference to it.
bool WallShape::seemsWall(Cell offset) const {
    return axisDistance(offset, {}) > 1 || isWall(offset);
}

QRectF WallShape::boxOf(Cell cell, QMargins inset) const {
    const auto where = [&](Direction side, int pixels) {
        return seemsWall(cell + side) ? 0 : pixels;
    };
    return QRectF(cell.x * size_, cell.y * size_, size_, size_)
        .adjusted(where(Direction::Left, inset.left()), where(Direction::Up, inset.top()),
                  -where(Direction::Right, inset.right()), -where(Direction::Down, inset.bottom()));
}

void WallShape::addCorner(QPainterPath& shape, Cell cell, Cell way, QMargins inset) const {
    const QRectF box = boxOf(cell, inset);
    const QPointF tip(way.x < 0 ? box.left() : box.right(), way.y < 0 ? box.top() : box.bottom());
    const bool isBeside = seemsWall(cell + Cell{way.x, 0});
    const bool isAhead = seemsWall(cell + Cell{0, way.y});
    // In an inner corner, the insets of the two arms meet in a notch.
    const bool isNotched = isBeside && isAhead && !seemsWall(cell + way) && inset.left() > 0;
    QPointF cut;
    if (isNotched)
        cut = QPointF(way.x * inset.left(), way.y < 0 ? -inset.top() : inset.bottom());
    else if (!isBeside && !isAhead)
        cut = QPointF(way.x, way.y) * (size_ * 0.27 - inset.left() * 0.6);
    QPointF in = tip - QPointF(0, cut.y());
    QPointF out = tip - QPointF(cut.x(), 0);
    if (way.x != way.y)
        std::swap(in, out);
    if (way == Cell{-1, -1})
        shape.moveTo(in);
    shape.lineTo(in);
    if (isNotched) {
        shape.lineTo(tip - cut);
        shape.lineTo(out);
    } else {
        shape.quadTo(tip, out);
    }
}

// Nothing passes between walls that touch at a corner, so they are drawn joined.
void WallShape::joinDiagonals(QPainter& painter, const QBrush& brush, Cell cell,
                              QMargins inset) const {
    for (const int side : {-1, 1}) {
        const Cell other = cell + Cell{side, 1};
        if (seemsWall({other.x, cell.y}) || seemsWall({cell.x, other.y}) || !isWall(other))
            continue;
        const QPointF middle(size_ / 2.0, (size_ + inset.top() - inset.bottom()) / 2.0);
        const double width = size_ * 0.62 - (inset.top() + inset.bottom()) * 0.7 - inset.left();
        painter.setPen(QPen(brush, std::max(width, 1.0), Qt::SolidLine, Qt::FlatCap));
        painter.drawLine(QPointF(cell.x, cell.y) * size_ + middle,
                         QPointF(other.x, other.y) * size_ + middle);
    }
}

void WallShape::fill(QPainter& painter, const QBrush& brush, QMargins inset) const {
    for (int y = -1; y <= 1; ++y)
        for (int x = -1; x <= 1; ++x) {
            if (!isWall({x, y}))
                continue;
            QPainterPath shape;
            for (const Cell way : {Cell{-1, -1}, {1, -1}, {1, 1}, {-1, 1}})
                addCorner(shape, {x, y}, way, inset);
            painter.fillPath(shape, brush);
            joinDiagonals(painter, brush, {x, y}, inset);
        }
}

} // namespace gridchase
