#pragma once

#include "core/grid/geometry.h"

#include <QRect>

namespace gridchase {

// Where the board lies in the view. All lengths are device pixels, and a drawn cell is a whole
// number of them, so that tiles meet exactly at any screen scale.
class Camera {
public:
    bool operator==(const Camera&) const = default;

    // `area` is the part of the view that the board may use.
    void frame(QRect area, Size board, double pixelRatio);

    double cellSize() const { return cellSize_; }
    QRect area() const { return area_; }
    QRect boardRect() const;
    bool showsWholeBoard() const { return area_.contains(boardRect()); }

    // `place` is in cells, and may lie between them.
    QPointF centreOf(QPointF place) const {
        return origin_ + (place + QPointF(0.5, 0.5)) * cellSize_;
    }
    QPointF centreOf(Cell cell) const { return centreOf(QPointF(cell.x, cell.y)); }
    QRectF rectOf(Cell cell) const {
        return {origin_ + QPointF(cell.x, cell.y) * cellSize_, QSizeF(cellSize_, cellSize_)};
    }
    Cell cellAt(QPointF pixel) const;
    // Some of them may lie beyond the board.
    QRect cellsIn(QRect pixels) const;

    // Fits the board if its cells are then legible, and otherwise comes closer.
    void zoomAutomatically();
    void zoomToWhole();
    void zoomBy(double factor, QPointF fixedPixel);
    // The same part of the board, at the same size.
    void lookAs(const Camera& other);
    void panBy(QPoint pixels);
    // Pans just enough to keep this place near the middle.
    void follow(QPointF place);

private:
    enum class Zoom : std::uint8_t { Automatic, Whole, Chosen };

    double fittingSize() const;
    void settle(QPointF fixedPixel);

    QRect area_;
    Size board_{1, 1};
    double pixelRatio_ = 1;
    Zoom zoom_ = Zoom::Automatic;
    double chosenSize_ = 0;
    double cellSize_ = 1;
    QPoint origin_;
};

} // namespace gridchase
