#include "ui/art/drawings.h"
#include "ui/scene/highlight_layer.h"
#include "ui/scene/props.h"

#include <QPainter>

namespace gridchase {

void HighlightLayer::drawFencePreview(QPainter& painter) const {
    const Highlights& highlights = subject_.highlights;
    if (highlights.fenceStart && highlights.pointer) {
        painter.setPen(pen(faded(theme().text, 0.5), 0.04, Qt::DotLine));
        drawLongLine(painter, {camera().centreOf(*highlights.fenceStart),
                               camera().centreOf(*highlights.pointer)});
        frameCell(painter, *highlights.fenceStart, pen(theme().accent, 0.06));
    }
    Grid fenced = state().grid;
    for (const Cell cell : highlights.fence)
        fenced.set(cell, Tile::Fence);
    painter.setOpacity(highlights.fenceStart ? 0.65 : 0.4);
    for (const Cell cell : highlights.fence)
        drawFigure(painter, plankFigure(fenced, cell), theme(), camera().centreOf(cell),
                   camera().cellSize());
    painter.setOpacity(1);

    const bool isTooLarge = highlights.pen.isEmpty();
    const QList<Cell>& area = isTooLarge ? highlights.tooLarge : highlights.pen;
    if (area.isEmpty())
        return;
    QPointF sum;
    for (const Cell cell : area) {
        sum += placeOf(cell);
        if (isTooLarge)
            painter.fillRect(camera().rectOf(cell), faded(theme().danger, 0.16));
    }
    const QPointF top(sum.x() / static_cast<double>(area.size()), area.first().y - 0.8);
    drawTag(painter, camera().centreOf(top), highlights.penLabel,
            isTooLarge ? theme().danger : theme().accent, isTooLarge ? 14 : 17);
}

// The pointer rests at the end until the clock runs, so that a board at rest needs no frames.
double HighlightLayer::gestureProgress() const {
    constexpr int loopTicks = 160;
    constexpr double dragShare = 0.6; // of each loop
    if (scenery().look.reducedMotion || state().status != Status::Playing)
        return 1;
    return std::min(1.0, state().ticks % loopTicks / (loopTicks * dragShare));
}

QRect HighlightLayer::gestureRect(const Gesture& gesture) const {
    return (camera().rectOf(gesture.from) | camera().rectOf(gesture.to))
        .marginsAdded(QMarginsF() + 1.5 * camera().cellSize())
        .toAlignedRect();
}

void HighlightLayer::drawGesture(QPainter& painter, const Gesture& gesture) const {
    const double size = camera().cellSize();
    const QLineF drag(camera().centreOf(gesture.from), camera().centreOf(gesture.to));
    const QPointF tip = drag.pointAt(gestureProgress_);
    for (const auto& [colour, width] : {std::pair(theme().window, 0.26), {theme().accent, 0.14}}) {
        painter.setPen(pen(colour, width));
        painter.drawLine(drag.p1(), tip);
        painter.setPen(pen(colour, width + 0.24));
        painter.drawPoint(drag.p1());
    }
    painter.save();
    painter.translate(tip);
    painter.scale(size, size);
    Easel{painter, theme()}.body({Easel::polygon({{0, 0},
                                                  {0, 0.72},
                                                  {0.18, 0.56},
                                                  {0.31, 0.85},
                                                  {0.44, 0.79},
                                                  {0.31, 0.51},
                                                  {0.54, 0.5}})},
                                 Qt::white);
    painter.restore();
    const QPointF top =
        std::min(drag.p1(), drag.p2(), [](QPointF a, QPointF b) { return a.y() < b.y(); });
    drawTag(painter, top - QPointF(0, size), gesture.label, theme().accent, 14);
}

// Each figure stands in a gap that is left for it before its word.
void HighlightLayer::drawFigureTag(QPainter& painter, QPointF centre, const Tag& tag) const {
    constexpr double fontSize = 14;
    const double side = scenery().scaled(30);
    const QFontMetricsF metrics(scenery().font(fontSize));
    const QStringList words = tag.text.split(u' ');
    QRectF plate(0, 0, side / 3, side);
    for (const QString& word : words)
        plate.setWidth(plate.width() + side * 1.1 + metrics.horizontalAdvance(word));
    plate.moveCenter(centre);
    plate.moveTo(std::max(0.0, std::min(plate.left(), scenery().view.width() - plate.width())),
                 std::max(0.0, plate.top()));
    painter.setPen(QPen(theme().text, scenery().scaled(1.5)));
    painter.setBrush(theme().window);
    painter.drawRoundedRect(plate, side / 2, side / 2);
    painter.setFont(scenery().font(fontSize));
    for (int index = 0; index < words.size(); ++index) {
        drawFigure(painter, tag.figures.value(index), theme(),
                   {plate.left() + side * 0.65, plate.center().y()}, side * 0.75);
        plate.setLeft(plate.left() + side * 1.1);
        painter.drawText(plate, Qt::AlignVCenter, words[index]);
        plate.setLeft(plate.left() + metrics.horizontalAdvance(words[index]));
    }
}

} // namespace gridchase
