#include "ui/art/drawings.h"

namespace gridchase {
namespace {

void drawCatTail(Easel& easel, Cell look, double wag) {
    QPainterPath tail =
        Easel::curve({-0.28, 0.24}, {-0.66, 0.3}, {-0.44 + wag, -0.02}, {-0.55 + wag, -0.16});
    if (look.y < 0)
        tail = Easel::curve({0, 0.3}, {0.02, 0.62}, {0.26, 0.58}, {0.36 + wag, 0.46 + wag});
    easel.limb(tail, easel.theme.cat, 0.11);
    easel.fill(Easel::oval(tail.currentPosition(), 0.06, 0.06), Easel::cream);
}

void drawCatMouth(Easel& easel, const QPainterPath& head, Cell look, double gape) {
    const QPointF hinge = look.x != 0 ? QPointF(0.1, 0.15) : QPointF(0, look.y > 0 ? 0.15 : -0.1);
    const QTransform place =
        Easel::turnedTo(look) * QTransform::fromTranslate(hinge.x(), hinge.y());
    const QPainterPath mouth =
        place.map(Easel::polygon({{0, 0}, {0.5, -gape}, {0.5, gape}})).intersected(head);
    easel.fill(mouth, QColor(0x7a1f35));
    easel.fill(place.map(Easel::oval({0.28, 0}, 0.12, gape * 0.3)).intersected(mouth), Easel::pink);
    for (const double side : {-1.0, 1.0})
        easel.fill(place
                       .map(Easel::polygon({{0.13, side * gape * 0.26},
                                            {0.25, side * gape * 0.5},
                                            {0.21, side * (gape * 0.42 - 0.09)}}))
                       .intersected(mouth),
                   Qt::white);
    easel.stroke(mouth, easel.theme.outline, 0.035);
}

void drawCatFace(Easel& easel, Cell look, bool isCaught) {
    const QPointF middle(look.x * 0.09, look.x != 0 ? -0.09 : -0.06);
    for (const double side : {-1.0, 1.0}) {
        const QPointF eye = middle + QPointF(side * (look.y < 0 ? 0.22 : 0.155), 0);
        if (isCaught) {
            for (const QPointF arm : {QPointF(0.07, 0.07), QPointF(0.07, -0.07)})
                easel.stroke(Easel::lines({eye - arm, eye + arm}), easel.theme.outline, 0.05);
        } else {
            easel.eye(eye, 0.092, look);
        }
        if (look.x != 0 && side > 0)
            continue; // that cheek is all mouth
        const double root = look.x != 0 ? 0.13 : 0.25;
        for (const double droop : {0.0, 0.09})
            easel.stroke(Easel::lines({{side * root, 0.12 + droop * 0.6},
                                       {side * (root + 0.22), 0.08 + droop * 1.5}}),
                         easel.theme.outline, 0.022);
    }
    if (look.y > 0)
        easel.fill(Easel::polygon({{-0.055, 0.06}, {0.055, 0.06}, {0, 0.13}}), QColor(0xd9486e));
}

} // namespace

void drawCat(Easel& easel, const Figure& figure) {
    const bool isCaught = figure.kind == Figure::Kind::CaughtCat;
    Cell look = isCaught ? Cell{0, 1} : figure.look;
    easel.painter.scale(look.x < 0 ? -1.1 : 1.1, 1.1); // left is right in a mirror
    look.x = std::abs(look.x);
    const double stride = figure.pose == 0 ? 0.03 : -0.03;

    easel.groundShadow();
    drawCatTail(easel, look, stride);
    for (const double side : {-1.0, 1.0})
        easel.body({Easel::oval({side * 0.18, 0.39 + side * stride}, 0.1, 0.065)}, Easel::cream);

    const QPainterPath head = Easel::oval({0, 0.02}, 0.43, 0.38);
    const auto ear = [](double side) {
        return Easel::polygon({{side * 0.4, -0.1}, {side * 0.37, -0.55}, {side * 0.08, -0.33}});
    };
    easel.body({ear(-1), ear(1), head}, easel.theme.cat);
    for (const double side : {-1.0, 1.0})
        easel.fill(
            Easel::polygon({{side * 0.33, -0.26}, {side * 0.32, -0.44}, {side * 0.19, -0.33}}),
            Easel::pink);
    if (look.y >= 0)
        easel.fill(Easel::oval({look.x * 0.18, 0.25}, 0.28, 0.19).intersected(head), Easel::cream);
    for (const double x : {-0.09, 0.0, 0.09}) {
        const double y = look.y < 0 ? 0.25 : -0.33;
        easel.stroke(Easel::lines({{x, y}, {x, y + 0.08}}), easel.theme.cat.darker(135), 0.04);
    }
    drawCatMouth(easel, head, look, figure.pose == 0 && !isCaught ? 0.28 : 0.11);
    drawCatFace(easel, look, isCaught);
}

} // namespace gridchase
