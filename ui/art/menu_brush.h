#pragma once

#include <QPainter>
#include <QPainterPath>

namespace gridchase {

// A painter with the few flat shapes that the menus' landscapes are made of.
struct LandscapeBrush {
    QPainter& painter;

    // A number from 0 to 1 that looks random, and is the same every time.
    static double scatter(int item, int salt = 0) {
        auto bits = static_cast<unsigned>(item * 7919 + salt * 104'729 + 13) * 2'654'435'761U;
        bits = (bits ^ (bits >> 15U)) * 2'246'822'519U;
        return (bits >> 22U) / 1024.0;
    }

    void box(QRectF rect, const QColor& colour, double corner = 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        if (corner > 0)
            painter.drawRoundedRect(rect, corner, corner);
        else
            painter.fillRect(rect, colour);
    }
    void oval(QPointF centre, double radiusX, double radiusY, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawEllipse(centre, radiusX, radiusY);
    }
    void disc(QPointF centre, double radius, const QColor& colour) {
        oval(centre, radius, radius, colour);
    }
    void shape(std::initializer_list<QPointF> points, const QColor& colour) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(points.begin(), static_cast<int>(points.size()));
    }
    // From the top down.
    void fade(QRectF rect, const QGradientStops& stops) {
        QLinearGradient gradient(rect.topLeft(), rect.bottomLeft());
        gradient.setStops(stops);
        painter.fillRect(rect, gradient);
    }
    void glow(QPointF centre, double radius, QColor colour) {
        QRadialGradient gradient(centre, radius);
        gradient.setColorAt(0, colour);
        colour.setAlpha(0);
        gradient.setColorAt(1, colour);
        painter.fillRect(QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius),
                         gradient);
    }
    void stars(QRectF sky, int count, double radius) {
        for (int star = 0; star < count; ++star)
            disc(sky.topLeft() +
                     QPointF(scatter(star, 1) * sky.width(), scatter(star, 2) * sky.height()),
                 radius * (0.5 + scatter(star, 3)), QColor(255, 250, 220, 200));
    }
    void moon(QPointF centre, double radius) {
        glow(centre, radius * 2.4, QColor(255, 240, 190, 120));
        disc(centre, radius, 0xfff3c9);
        for (const QPointF crater : {QPointF(-0.4, -0.3), {0.35, -0.5}, {0.3, 0.3}})
            disc(centre + crater * radius, radius * (0.2 + crater.y() / 6), 0xf0dca4);
    }
    // A row of houses with lit windows, standing on the bottom of this strip.
    void town(QRectF strip, const QColor& colour, int salt) {
        const double unit = strip.height();
        double left = strip.left() - unit * 0.2;
        for (int house = 0; left < strip.right(); ++house) {
            const double width = unit * (0.6 + 0.5 * scatter(house, salt));
            const double eaves = strip.bottom() - unit * (0.3 + 0.4 * scatter(house, salt + 1));
            box({left, eaves, width, strip.bottom() - eaves}, colour);
            shape({{left - unit * 0.06, eaves + unit * 0.02},
                   {left + width / 2, eaves - unit * 0.3},
                   {left + width + unit * 0.06, eaves + unit * 0.02}},
                  colour);
            box({left + width * 0.68, eaves - unit * 0.3, unit * 0.1, unit * 0.3}, colour);
            for (const int pane : {1, 3})
                if (scatter(house, salt + pane + 2) > 0.45)
                    box({left + width * (0.05 + 0.19 * pane), eaves + unit * 0.07, unit * 0.09,
                         unit * 0.12},
                        0xffd873);
            left += width + unit * 0.12;
        }
    }
};

} // namespace gridchase
