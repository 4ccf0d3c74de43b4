#include "ui/scene/camera.h"

#include "ui/art/terrain.h"

#include <QtMath>

namespace gridchase {
namespace {

// Cell sizes, before the screen's scale.
constexpr double legibleCell = 10;
constexpr double closeUpCell = 28;
constexpr double largestCell = 120;

} // namespace

void Camera::frame(QRect area, Size board, double pixelRatio) {
    if (area == area_ && board == board_ && pixelRatio == pixelRatio_)
        return;
    if (board != board_ && zoom_ == Zoom::Chosen)
        zoom_ = Zoom::Automatic;
    area_ = area;
    board_ = board;
    pixelRatio_ = pixelRatio;
    settle(area_.center());
}

QRect Camera::boardRect() const {
    return {origin_, QSize(qRound(board_.width * cellSize_), qRound(board_.height * cellSize_))};
}

Cell Camera::cellAt(QPointF pixel) const {
    const QPointF place = (pixel - origin_) / cellSize_;
    return {qFloor(place.x()), qFloor(place.y())};
}

QRect Camera::cellsIn(QRect pixels) const {
    const Cell first = cellAt(pixels.topLeft());
    const Cell last = cellAt(QRectF(pixels).bottomRight());
    return {QPoint(first.x, first.y), QPoint(last.x, last.y)};
}

double Camera::fittingSize() const {
    return std::min({std::max(1.0, 1.0 * area_.width()) / board_.width,
                     std::max(1.0, 1.0 * area_.height()) / board_.height,
                     largestCell * pixelRatio_});
}

void Camera::settle(QPointF fixedPixel) {
    double size = fittingSize();
    if (zoom_ == Zoom::Chosen)
        size = std::max(size, chosenSize_);
    else if (zoom_ == Zoom::Automatic && size < legibleCell * pixelRatio_)
        size = closeUpCell * pixelRatio_;
    if (size >= smallestTile)
        size = std::floor(size);

    origin_ = (fixedPixel - (fixedPixel - origin_) * (size / cellSize_)).toPoint();
    cellSize_ = size;
    panBy({});
}

void Camera::zoomAutomatically() {
    zoom_ = Zoom::Automatic;
    settle(area_.center());
}

void Camera::zoomToWhole() {
    zoom_ = Zoom::Whole;
    settle(area_.center());
}

void Camera::zoomBy(double factor, QPointF fixedPixel) {
    const double before = zoom_ == Zoom::Chosen ? chosenSize_ : cellSize_;
    chosenSize_ = std::min(before * factor, largestCell * pixelRatio_);
    zoom_ = chosenSize_ <= fittingSize() ? Zoom::Whole : Zoom::Chosen;
    settle(fixedPixel);
}

void Camera::lookAs(const Camera& other) {
    if (board_ != other.board_)
        return;
    zoom_ = other.zoom_;
    chosenSize_ = other.chosenSize_;
    cellSize_ = other.cellSize_;
    origin_ = other.origin_;
    panBy({});
}

void Camera::panBy(QPoint pixels) {
    const auto confine = [](int wanted, int start, int room, int length) {
        return length <= room ? start + (room - length) / 2
                              : std::clamp(wanted, start + room - length, start);
    };
    const QRect board = boardRect().translated(pixels);
    origin_ = {confine(board.x(), area_.x(), area_.width(), board.width()),
               confine(board.y(), area_.y(), area_.height(), board.height())};
}

void Camera::follow(QPointF place) {
    constexpr double slack = 0.1; // of the view, each way
    const QPointF away = centreOf(place) - area_.center();
    const auto excess = [](double offset, int room) {
        return qRound(offset - std::clamp(offset, -room * slack, room * slack));
    };
    panBy({-excess(away.x(), area_.width()), -excess(away.y(), area_.height())});
}

} // namespace gridchase
