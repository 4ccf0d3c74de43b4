#include "ui/art/plot_easel.h"

namespace gridchase {

QList<QRectF> partsOf(QRectF area, double width, double height) {
    const int columns = std::max(1, qRound(area.width() / width));
    const int rows = std::max(1, qRound(area.height() / height));
    const QSizeF size(area.width() / columns, area.height() / rows);
    QList<QRectF> parts;
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column)
            parts.append(
                {area.topLeft() + QPointF(column * size.width(), row * size.height()), size});
    return parts;
}

QList<QRectF> columnsOf(QRectF area, double width) {
    return partsOf(area, width, area.height());
}

QList<QRectF> rowsOf(QRectF area, double height) {
    return partsOf(area, area.width(), height);
}

QRectF shrunk(QRectF area, double margin) {
    return area.adjusted(margin, margin, -margin, -margin);
}

QRectF centredAt(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

QPointF pointIn(QRectF area, double across, double down) {
    return area.topLeft() + QPointF(area.width() * across, area.height() * down);
}

QPainterPath archIn(QRectF area) {
    QPainterPath path(area.bottomLeft());
    path.arcTo(QRectF(area.topLeft(), QSizeF(area.width(), std::min(area.width(), area.height()))),
               180, -180);
    path.lineTo(area.bottomRight());
    path.closeSubpath();
    return path;
}

QColor PlotEasel::lit(const QColor& colour) const {
    return palette.isDark() ? faded(mixed(colour, palette.floor, 0.2), colour.alphaF()) : colour;
}

void PlotEasel::rect(QRectF area, const QColor& colour, double radius) {
    if (radius > 0 && isDetailed)
        shape(box(area, radius), colour);
    else
        painter.fillRect(area, lit(colour));
}

void PlotEasel::disc(QPointF centre, double radius, const QColor& colour, double squash) {
    if (isDetailed || radius > 0.15)
        shape(oval(centre, radius, radius * squash), colour);
    else
        rect(centredAt(centre, radius * 1.7, radius * squash * 1.7), colour);
}

void PlotEasel::line(QPointF from, QPointF to, const QColor& colour, double thickness) {
    if (!isDetailed)
        return;
    painter.setPen(QPen(lit(colour), thickness)); // round ends take many times as long
    painter.drawLine(from, to);
}

void PlotEasel::outlined(const QPainterPath& path, const QColor& colour) {
    if (isDetailed)
        painter.strokePath(path, QPen(theme.outline, 0.06));
    shape(path, colour);
}

void PlotEasel::uprightLines(QRectF area, double spacing, const QColor& colour, double thickness) {
    if (isDetailed)
        for (const QRectF& part : columnsOf(area, spacing).mid(1))
            rect({part.left() - thickness / 2, part.top(), thickness, part.height()}, colour);
}

void PlotEasel::levelLines(QRectF area, double spacing, const QColor& colour, double thickness) {
    if (isDetailed)
        for (const QRectF& part : rowsOf(area, spacing).mid(1))
            rect({part.left(), part.top() - thickness / 2, part.width(), thickness}, colour);
}

void PlotEasel::masonry(QRectF area, QSizeF stone, const QColor& colour) {
    rect(area, colour.darker(isDetailed ? 135 : 105));
    if (!isDetailed)
        return;
    bool isShifted = false;
    for (const QRectF& course : rowsOf(area, stone.height())) {
        const double overhang = isShifted ? stone.width() / 2 : 0;
        for (const QRectF& part :
             columnsOf(course.adjusted(-overhang, 0, overhang, 0), stone.width()))
            rect(shrunk(part, 0.013) & area, colour.lighter(92 + scatterOf({++picks, 0}, 4) * 6));
        isShifted = !isShifted;
    }
}

Faces PlotEasel::cuboid(QRectF area, double frontHeight, const QColor& top, const QColor& front) {
    const Faces faces{area.adjusted(0, 0, 0, -frontHeight),
                      area.adjusted(0, area.height() - frontHeight, 0, 0)};
    fill(box(shrunk(area, -0.04), isDetailed ? 0.07 : 0), theme.outline);
    rect(area, front, 0.04);
    rect(faces.top, top.lighter(118), 0.04);
    rect(faces.top.adjusted(0.035, 0.035, -0.035, -0.045), top);
    rect({faces.front.topLeft(), QSizeF(area.width(), 0.05)}, front.darker(140));
    return faces;
}

void PlotEasel::shine(const QPainterPath& path, const QColor& colour) {
    lights.sources.append({path, colour});
}

void PlotEasel::glow(QPointF centre, double radius, double strength) {
    lights.cast.append(lampPool(centre, radius, strength));
}

void PlotEasel::litWindow(QRectF area) {
    rect(shrunk(area, -0.04), iron);
    const QColor colour = pickOf({lampYellow, lampYellow, 0xffbe5c, 0xffe9a8});
    for (const QRectF& pane : partsOf(area, area.width() / 2, area.height() / 2))
        shine(box(shrunk(pane, 0.014)), colour);
}

void PlotEasel::lantern(QPointF centre, double reach) {
    shape(polygon({centre + QPointF(-0.17, -0.12), centre + QPointF(0, -0.27),
                   centre + QPointF(0.17, -0.12), centre + QPointF(0.11, 0.19),
                   centre + QPointF(-0.11, 0.19)}),
          iron);
    shine(oval(centre, 0.36, 0.36), faded(lampYellow, 0.14));
    shine(oval(centre, 0.25, 0.25), faded(lampYellow, 0.18));
    shine(polygon({centre + QPointF(-0.11, -0.1), centre + QPointF(0.11, -0.1),
                   centre + QPointF(0.07, 0.14), centre + QPointF(-0.07, 0.14)}),
          lampYellow);
    shine(oval(centre + QPointF(0, 0.03), 0.035, 0.07), Qt::white);
    glow(centre + QPointF(0, reach * 0.25), reach);
}

} // namespace gridchase
