#include "ui/scene/mark_layer.h"

namespace gridchase {

QRegion MarkLayer::refresh() {
    const QList<MarkedCell>& now = state().notes.marks;
    return std::exchange(marks_, now) == now ? QRegion() : scenery().view;
}

void MarkLayer::draw(QPainter& painter, QRect exposed) {
    // A gap between them lets the cells be counted.
    const QMarginsF gap = QMarginsF() + std::floor(camera().cellSize() / 12);
    for (const MarkedCell& mark : std::as_const(marks_))
        if (const QRectF rect = camera().rectOf(mark.cell); rect.intersects(exposed))
            painter.fillRect(rect - gap, faded(QColor(static_cast<QRgb>(mark.colour)), 0.6));
}

} // namespace gridchase
