#pragma once

#include "ui/art/figure.h"

#include <QLinearGradient>
#include <QPainter>
#include <QPainterPath>

// Drawings are made in a cell of side 1 around the origin. Their numbers are coordinates.

namespace gridchase {

// A painter with the few strokes that all the drawings use.
struct Easel {
    static constexpr double outlineWidth = 0.045;
    static constexpr QRgb pink = 0xf79ab0;
    static constexpr QRgb cream = 0xfff6e3;

    QPainter& painter;
    const Theme& theme;

    // In pixels: Qt cuts a curve of less than one unit into tiny lines, and takes ten times as
    // long.
    void paint(const QPainterPath& shape, const QBrush& brush) {
        const QTransform toPixels = painter.worldTransform();

        painter.setWorldTransform({});
        painter.fillPath(toPixels.map(shape), brush);
        painter.setWorldTransform(toPixels);
    }
    // From the top of this box to its bottom, as `paint` needs it. An upright gradient is quickest.
    QLinearGradient gradientDown(const QRectF& box, const QGradientStops& stops) const {
        const QRectF pixels = painter.worldTransform().mapRect(box);
        QLinearGradient gradient(pixels.topLeft(), pixels.bottomLeft());
        gradient.setStops(stops);
        return gradient;
    }
    void fill(const QPainterPath& shape, const QColor& colour) { paint(shape, colour); }
    void stroke(const QPainterPath& path, const QPen& pen) {
        paint(QPainterPathStroker(pen).createStroke(path), pen.brush());
    }
    void stroke(const QPainterPath& path, const QColor& colour, double width) {
        stroke(path, QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    // Filled, inside an outline. Parts that overlap merge into one silhouette.
    void body(std::initializer_list<QPainterPath> parts, const QColor& colour) {
        for (const QPainterPath& part : parts)
            stroke(part, theme.outline, 2 * outlineWidth);
        for (const QPainterPath& part : parts)
            fill(part, colour);
    }
    void limb(const QPainterPath& path, const QColor& colour, double width) {
        stroke(path, theme.outline, width + 2 * outlineWidth);
        stroke(path, colour, width);
    }
    void eye(QPointF centre, double radius, Cell look) {
        fill(oval(centre, radius + 0.02, radius * 1.15 + 0.02), theme.outline);
        fill(oval(centre, radius, radius * 1.15), Qt::white);
        const QPointF pupil = centre + QPointF(look.x, look.y) * radius * 0.36;
        fill(oval(pupil, radius * 0.58, radius * 0.72), theme.outline);
        fill(oval(pupil - QPointF(radius, radius * 1.3) * 0.2, radius * 0.2, radius * 0.2),
             Qt::white);
    }
    void groundShadow() { fill(oval({0, 0.43}, 0.38, 0.1), QColor(0, 0, 0, 55)); }

    static QPainterPath oval(QPointF centre, double radiusX, double radiusY) {
        QPainterPath path;
        path.addEllipse(centre, radiusX, radiusY);
        return path;
    }
    static QPainterPath box(QRectF rect, double radius = 0) {
        QPainterPath path;
        path.addRoundedRect(rect, radius, radius);
        return path;
    }
    static QPainterPath lines(std::initializer_list<QPointF> points) {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points)));
        return path;
    }
    static QPainterPath polygon(std::initializer_list<QPointF> points) {
        QPainterPath path = lines(points);
        path.closeSubpath();
        return path;
    }
    static QPainterPath curve(QPointF from, QPointF pull, QPointF push, QPointF to) {
        QPainterPath path(from);
        path.cubicTo(pull, push, to);
        return path;
    }
    // Turns what is drawn facing right to face this way.
    static QTransform turnedTo(Cell way) {
        return {qreal(way.x), qreal(way.y), qreal(-way.y), qreal(way.x), 0, 0};
    }
};

// Also a caught one, and its portrait.
void drawCat(Easel& easel, const Figure& figure);
void drawRat(Easel& easel, const Figure& figure);
void drawGnawer(Easel& easel, const Figure& figure);
void drawKing(Easel& easel, const Figure& figure);
void drawChaser(Easel& easel, const Figure& figure);
void drawPlank(Easel& easel, const Figure& figure);
void drawFallingPost(Easel& easel);

// What lies on the floor.
void drawPostHole(Easel& easel);
void drawFish(Easel& easel);
void drawExit(Easel& easel, bool isShut);
void drawHole(Easel& easel, bool hasEyes);
void drawCatnip(Easel& easel);
void drawBell(Easel& easel);
void drawPlate(Easel& easel);
void drawCheese(Easel& easel, int wedges);

// What is drawn over another figure.
void drawWedge(Easel& easel);
void drawWornBell(Easel& easel, const Figure& cat);
void drawMouthful(Easel& easel, const Figure& cat);
void drawAlarm(Easel& easel);
void drawFright(Easel& easel);
void drawDaze(Easel& easel, int pose);

QPainterPath fivePointedStar(QPointF centre, double radius);
void drawStar(Easel& easel, bool isWon);
void drawMedal(Easel& easel, const Figure& figure);
void drawTrack(Easel& easel, const Figure& figure);

// For the retro theme.
void drawBlock(Easel& easel, const Figure& figure);

} // namespace gridchase
