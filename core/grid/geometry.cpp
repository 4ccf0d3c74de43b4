#include "core/grid/geometry.h"

#include "core/base/parsing.h"

#include <QString>

#include <cmath>

namespace gridchase {

std::optional<Direction> directionNamed(const QString& name) {
    for (const Direction direction : directions)
        if (name == QLatin1String(nameOf(direction)))
            return direction;
    return std::nullopt;
}

double distance(Cell a, Cell b) {
    // Unlike hypot, sqrt is rounded the same way on every platform.
    return std::sqrt(static_cast<double>(squaredDistance(a, b)));
}

Point exactApproach(Cell a, Cell b, int k) {
    const double d = a == b ? 1 : distance(a, b);
    return {a.x + k * (b.x - a.x) / d, a.y + k * (b.y - a.y) / d};
}

Cell approach(Cell a, Cell b, int k) {
    // No exact half can occur, so rounding the sum is the same as rounding the offset.
    const Point exact = exactApproach(a, b, k);
    return {static_cast<int>(std::lround(exact.x)), static_cast<int>(std::lround(exact.y))};
}

QList<Cell> line(Cell a, Cell b) {
    QList<Cell> cells;
    Cell last = a;
    for (int k = 1; last != b; ++k) {
        const Cell next = approach(a, b, k);
        if (next != last)
            cells.append(next);
        last = next;
    }
    return cells;
}

QString describe(Cell cell) {
    return QStringLiteral("(%1, %2)").arg(cell.x).arg(cell.y);
}

Cell parseCell(const QString& x, const QString& y, Size board) {
    return {parseInt("x", x, 0, board.width - 1), parseInt("y", y, 0, board.height - 1)};
}

QString describeLength(double cells) {
    return QString::number(cells, 'f', 2);
}

} // namespace gridchase
