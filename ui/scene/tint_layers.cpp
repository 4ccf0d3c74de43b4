#include "ui/scene/tint_layers.h"

#include "core/roundup/pens.h"

#include <QPainter>

namespace gridchase {

// It flashes white as it shuts.
QColor PenLayer::colourOf(const Pen& pen) const {
    constexpr double flashTicks = 35;
    const double flash = scenery().look.reducedMotion || !state().isInPlay()
                             ? 0
                             : std::max(0.0, 1 - (state().ticks - pen.shutAt) / flashTicks);
    return faded(mixed(theme().exit, Qt::white, flash), 0.3 + 0.65 * flash);
}

QRegion PenLayer::refresh() {
    QList<Tint> now;
    for (const Pen& pen : state().roundup ? state().roundup->pens : QList<Pen>())
        if (ratsIn(state(), pen) > 0)
            now.append({pen.cells, colourOf(pen)});
    if (!stage().highlights.pen.isEmpty())
        now.append({stage().highlights.pen, faded(theme().gold, 0.45)});
    if (now == tints_)
        return {};
    QRectF changed;
    for (const Tint& tint : std::exchange(tints_, now) + now)
        for (const Cell cell : tint.cells)
            changed |= camera().rectOf(cell);
    return changed.toAlignedRect();
}

void PenLayer::draw(QPainter& painter, QRect exposed) {
    for (const Tint& tint : std::as_const(tints_))
        for (const Cell cell : tint.cells)
            if (const QRectF rect = camera().rectOf(cell); rect.intersects(exposed))
                painter.fillRect(rect, tint.colour);
}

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
