#include "ui/art/drawings.h"

#include <numbers>

namespace gridchase {
namespace {

// Sight: little more than an eye.
void drawCyclops(Easel& easel, const QColor& colour, Cell look, double sway) {
    constexpr int corners = 20;
    QPolygonF spikes;
    for (int corner = 0; corner <= corners; ++corner) {
        const double angle = (corner + sway * 0.25) * 2 * std::numbers::pi / corners;
        spikes.append(QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 0.5 : 0.36));
    }
    QPainterPath shape;
    shape.addPolygon(spikes);
    easel.body({shape}, colour);
    easel.eye({0, 0}, 0.21, look);
    easel.fill(Easel::polygon({{-0.25, -0.24}, {0, -0.31}, {0.25, -0.24}, {0, -0.12}}), colour);
    easel.stroke(Easel::lines({{-0.22, -0.22}, {0, -0.12}, {0.22, -0.22}}), easel.theme.outline,
                 0.06);
}

// Axis: the ghost.
void drawGhost(Easel& easel, const QColor& colour, Cell look, double sway) {
    QPainterPath sheet({-0.33, 0.05});
    sheet.cubicTo({-0.42, -0.66}, {0.42, -0.66}, {0.33, 0.05});
    sheet.quadTo({0.34, 0.25}, {0.42 + sway * 0.03, 0.4});
    sheet.quadTo({0.26, 0.44}, {0.17, 0.31});
    sheet.quadTo({sway * 0.07, 0.58}, {-0.17, 0.31});
    sheet.quadTo({-0.26, 0.44}, {-0.42 + sway * 0.03, 0.4});
    sheet.quadTo({-0.34, 0.25}, {-0.33, 0.05});
    easel.body({sheet, Easel::oval({-0.39, 0.02 + sway * 0.04}, 0.11, 0.07),
                Easel::oval({0.39, 0.02 - sway * 0.04}, 0.11, 0.07)},
               colour);
    const QPointF face(look.x * 0.05, look.y * 0.03 - 0.14);
    for (const double side : {-1.0, 1.0})
        easel.eye(face + QPointF(side * 0.13, 0), 0.085, look);
    easel.fill(Easel::oval(face + QPointF(0, 0.25), 0.06, 0.085), easel.theme.outline);
}

// Path: a hound, which follows its nose.
void drawHound(Easel& easel, const QColor& colour, Cell look, double sway) {
    QPainterPath head;
    head.addRoundedRect(QRectF(-0.3, -0.44, 0.6, 0.74), 0.24, 0.24);
    const QPainterPath muzzle = Easel::oval({0, 0.2}, 0.25, 0.19);
    easel.body({Easel::oval({sway * 0.03, 0.4}, 0.075, 0.1)}, Easel::pink);
    easel.body({head, muzzle}, colour);
    easel.fill(muzzle, mixed(colour, Qt::white, 0.7));
    for (const double side : {-1.0, 1.0}) {
        QPainterPath ear({side * 0.2, -0.42});
        ear.cubicTo({side * 0.58, -0.46}, {side * (0.64 + sway * 0.04), 0.2}, {side * 0.42, 0.2});
        ear.quadTo({side * 0.28, 0.1}, {side * 0.2, -0.42});
        easel.body({ear}, colour.darker(150));
        easel.eye({side * 0.12, -0.14}, 0.078, look);
        easel.stroke(Easel::lines({{side * 0.2, -0.3}, {side * 0.05, -0.23}}), easel.theme.outline,
                     0.05);
        easel.stroke(Easel::curve({0, 0.16}, {0, 0.3}, {side * 0.1, 0.32}, {side * 0.16, 0.26}),
                     easel.theme.outline, 0.03);
    }
    easel.fill(Easel::oval({0, 0.11}, 0.1, 0.07), easel.theme.outline);
}

// Ambush: a spider, which waits where you are going.
void drawSpider(Easel& easel, const QColor& colour, Cell look, double sway) {
    for (const double side : {-1.0, 1.0})
        for (int leg = 0; leg < 3; ++leg) {
            const double y = -0.2 + leg * 0.2;
            const double lift = sway * side * (leg % 2 == 0 ? 0.04 : -0.04);
            easel.limb(Easel::lines({{side * 0.15, y * 0.6 + 0.05},
                                     {side * (0.44 - leg * 0.04), y - 0.14 + lift},
                                     {side * (0.56 - leg * 0.06), y + 0.16 + lift}}),
                       colour, 0.05);
        }
    for (const double side : {-1.0, 1.0})
        easel.body(
            {Easel::polygon({{side * 0.03, 0.28}, {side * 0.15, 0.26}, {side * 0.07, 0.43}})},
            Qt::white);
    easel.body({Easel::oval({0, -0.2}, 0.22, 0.24), Easel::oval({0, 0.08}, 0.28, 0.23)}, colour);
    easel.fill(Easel::polygon({{0, -0.38}, {0.08, -0.27}, {0, -0.16}, {-0.08, -0.27}}),
               colour.darker(170));
    for (const double side : {-1.0, 1.0})
        easel.eye({side * 0.11, 0.07}, 0.078, look);
}

} // namespace

void drawChaser(Easel& easel, const Figure& figure) {
    constexpr std::array breeds{drawCyclops, drawGhost, drawHound, drawSpider};
    easel.painter.scale(1.05, 1.05);
    easel.groundShadow();
    breeds[figure.breed % breeds.size()](easel, easel.theme.chasers.value(figure.breed),
                                         figure.look, figure.pose == 0 ? 1 : -1);
}

} // namespace gridchase
