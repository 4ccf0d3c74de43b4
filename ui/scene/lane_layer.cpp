#include "ui/scene/lane_layer.h"

#include "core/night/boss.h"
#include "ui/art/drawings.h"

#include <cmath>

namespace gridchase {

LaneLayer::Lane LaneLayer::laneNow() const {
    constexpr double fillingTicks = 160; // a shorter aim begins partly filled
    if (!state().night || !state().night->boss || !state().isInPlay())
        return {};
    const Boss& ram = *state().night->boss;
    if (!threatensLane(ram))
        return {};
    // In steps, so that it is not painted anew on every frame.
    const double steps = scenery().look.reducedMotion ? 4 : 50;
    const double left = std::clamp((ram.until - state().ticks) / fillingTicks, 0.0, 1.0);
    return {ram.cell + ram.facing, ram.facing, static_cast<int>(laneOf(state().grid, ram).size()),
            std::round((1 - left) * steps) / steps};
}

QRect LaneLayer::rectOf(const Lane& lane) const {
    if (lane.length == 0)
        return {};
    const Cell way = offset(lane.way);
    const Cell last = lane.first + Cell{way.x * (lane.length - 1), way.y * (lane.length - 1)};
    return (camera().rectOf(lane.first) | camera().rectOf(last)).toAlignedRect();
}

QRegion LaneLayer::refresh() {
    const Lane before = std::exchange(lane_, laneNow());
    return before == lane_ ? QRegion() : QRegion(rectOf(before)) + rectOf(lane_);
}

void LaneLayer::draw(QPainter& painter, QRect exposed) {
    if (!rectOf(lane_).intersects(exposed))
        return;
    const QColor red(0xf0263c);
    const double length = lane_.length;
    painter.save();
    painter.setClipRect(rectOf(lane_));
    painter.translate(camera().centreOf(lane_.first));
    painter.scale(camera().cellSize(), camera().cellSize());
    painter.setTransform(Easel::turnedTo(offset(lane_.way)), true);
    painter.fillRect(QRectF(-0.5, -0.5, length, 1), faded(red, 0.28));
    painter.fillRect(QRectF(-0.5, -0.5, length * lane_.filled, 1), faded(red, 0.75));
    for (const double y : {-0.5, 0.42})
        painter.fillRect(QRectF(-0.5, y, length, 0.08), red);
    painter.setRenderHint(QPainter::Antialiasing, !theme().blocks);
    Easel easel{painter, theme()};
    const QPainterPath chevron = Easel::polygon(
        {{-0.24, -0.28}, {-0.02, -0.28}, {0.24, 0}, {-0.02, 0.28}, {-0.24, 0.28}, {0.02, 0}});
    for (int cell = 0; cell < lane_.length; ++cell)
        easel.fill(chevron.translated(cell, 0),
                   cell + 0.5 < length * lane_.filled ? QColor(Qt::white) : red);
    painter.restore();
}

} // namespace gridchase
