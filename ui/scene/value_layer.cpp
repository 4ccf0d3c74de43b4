#include "ui/scene/value_layer.h"

#include "core/rules/chasers.h"
#include "ui/art/drawings.h"

#include <QPainter>

#include <cmath>

namespace gridchase {
namespace {

// In at most five characters or so, which is all that a cell has room for.
QString shortValue(double number) {
    const double size = std::abs(number);
    if (size >= 100'000)
        return QString::number(number, 'e', 0);
    if (size >= 100 || number == std::round(number))
        return QString::number(qRound(number));
    return QString::number(number, 'f', size < 10 ? 2 : 1);
}

} // namespace

QRegion ValueLayer::refresh() {
    const QList<CellValue>& now = state().notes.values;
    if (std::exchange(values_, now) == now)
        return {};
    largest_ = 0;
    for (const CellValue& value : now)
        largest_ = std::max(largest_, std::abs(value.number.value_or(0)));
    return scenery().view;
}

void ValueLayer::drawArrowhead(QPainter& painter, Cell cell, Direction way) const {
    const QTransform toScene = Easel::turnedTo(offset(way)) *
                               QTransform::fromScale(camera().cellSize(), camera().cellSize());
    const QPainterPath head = Easel::polygon({{0.48, 0}, {0.33, -0.12}, {0.33, 0.12}});
    painter.fillPath(toScene.map(head).translated(camera().centreOf(cell)), theme().text);
}

void ValueLayer::drawNumber(QPainter& painter, Cell cell, double number) const {
    constexpr double smallestNumberedCell = 30;
    if (camera().cellSize() < scenery().scaled(smallestNumberedCell))
        return;
    const double fontSize = camera().cellSize() / scenery().pixelRatio * 0.2;
    if (cell == state().cat.cell || chaserAt(state(), cell)) {
        drawTag(painter, camera().centreOf(cell), shortValue(number), theme().text, fontSize);
        return;
    }
    painter.setPen(theme().text);
    painter.setFont(scenery().font(fontSize));
    painter.drawText(camera().rectOf(cell), Qt::AlignCenter, shortValue(number));
}

void ValueLayer::draw(QPainter& painter, QRect exposed) {
    constexpr QColor good{0x2e, 0xc2, 0x6b};
    constexpr QColor bad{0xf0, 0x43, 0x3a};
    painter.setRenderHint(QPainter::Antialiasing, part_ == Part::Figures);
    for (const auto& [cell, number, way] : std::as_const(values_)) {
        const QRectF rect = camera().rectOf(cell);
        if (!rect.intersects(exposed))
            continue;
        if (part_ == Part::Tints && number && largest_ > 0)
            painter.fillRect(rect,
                             faded(*number > 0 ? good : bad, 0.55 * std::abs(*number) / largest_));
        if (part_ == Part::Figures && number)
            drawNumber(painter, cell, *number);
        if (part_ == Part::Figures && way)
            drawArrowhead(painter, cell, *way);
    }
}

} // namespace gridchase
