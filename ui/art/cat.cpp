#include "ui/art/drawings.h"

namespace gridchase {
namespace {

void drawCatTail(Easel& easel, const QPainterPath& tail) {
    easel.limb(tail, easel.theme.cat, 0.11);
    easel.fill(Easel::oval(tail.currentPosition(), 0.06, 0.06), Easel::cream);
}

void drawCatMouth(Easel& easel, const QPainterPath& head, Cell look, double gape) {
    const QPointF hinge = look.x != 0 ? QPointF(0.1, 0.15) : QPointF(0, 0.15);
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
        const QPointF eye = middle + QPointF(side * 0.155, 0);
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

void drawCatPaws(Easel& easel, double stride) {
    for (const double side : {-1.0, 1.0})
        easel.body({Easel::oval({side * 0.18, 0.39 + side * stride}, 0.1, 0.065)}, Easel::cream);
}

// From behind and above: no eyes, and the jaws jut out beyond the head, between the ears.
void drawCatBack(Easel& easel, double stride, bool isGaping) {
    const QColor stripe = easel.theme.cat.darker(135);
    const double reach = isGaping ? 0.22 : 0.12;
    easel.body({Easel::oval({0, -0.36}, 0.2, reach + 0.03)}, Easel::cream);
    easel.fill(Easel::oval({0, -0.36}, 0.16, reach - 0.015), QColor(0x7a1f35));
    for (const double side : {-1.0, 1.0}) {
        easel.fill(
            Easel::polygon(
                {{side * 0.13, -0.34}, {side * 0.03, -0.34}, {side * 0.085, -0.39 - reach * 0.5}}),
            Qt::white);
        for (const double droop : {0.0, 0.11})
            easel.stroke(
                Easel::lines({{side * 0.3, -0.04 + droop * 0.5}, {side * 0.57, -0.06 + droop}}),
                easel.theme.outline, 0.022);
    }
    drawCatPaws(easel, stride);
    const auto ear = [](double side) {
        return Easel::polygon({{side * 0.41, 0}, {side * 0.46, -0.49}, {side * 0.14, -0.26}});
    };
    easel.body({ear(-1), ear(1), Easel::oval({0, 0.04}, 0.43, 0.36)}, easel.theme.cat);
    for (const double side : {-1.0, 1.0})
        easel.fill(
            Easel::polygon({{side * 0.43, -0.25}, {side * 0.455, -0.48}, {side * 0.29, -0.365}}),
            stripe);
    for (const auto& [y, half] : {std::pair(-0.16, 0.13), {-0.02, 0.22}, {0.12, 0.17}})
        easel.fill(
            Easel::polygon({{-half, y + 0.04}, {0, y - 0.04}, {half, y + 0.04}, {0, y + 0.045}}),
            stripe);
    drawCatTail(easel,
                Easel::curve({0, 0.3}, {0.02, 0.58}, {0.26, 0.56}, {0.38 + stride, 0.42 + stride}));
    easel.fill(Easel::oval({0, 0.27}, 0.12, 0.075), easel.theme.cat);
}

} // namespace

void drawCat(Easel& easel, const Figure& figure) {
    const bool isCaught = figure.kind == Figure::Kind::CaughtCat;
    Cell look = isCaught ? Cell{0, 1} : figure.look;
    easel.painter.scale(look.x < 0 ? -1.1 : 1.1, 1.1); // left is right in a mirror
    look.x = std::abs(look.x);
    const double stride = figure.pose == 0 ? 0.03 : -0.03;

    easel.groundShadow();
    if (look.y < 0) {
        drawCatBack(easel, stride, figure.pose == 0);
        return;
    }
    drawCatTail(easel, Easel::curve({-0.28, 0.24}, {-0.66, 0.3}, {-0.44 + stride, -0.02},
                                    {-0.55 + stride, -0.16}));
    drawCatPaws(easel, stride);

    const QPainterPath head = Easel::oval({0, 0.02}, 0.43, 0.38);
    const auto ear = [](double side) {
        return Easel::polygon({{side * 0.4, -0.1}, {side * 0.37, -0.55}, {side * 0.08, -0.33}});
    };
    easel.body({ear(-1), ear(1), head}, easel.theme.cat);
    for (const double side : {-1.0, 1.0})
        easel.fill(
            Easel::polygon({{side * 0.33, -0.26}, {side * 0.32, -0.44}, {side * 0.19, -0.33}}),
            Easel::pink);
    easel.fill(Easel::oval({look.x * 0.18, 0.25}, 0.28, 0.19).intersected(head), Easel::cream);
    for (const double x : {-0.09, 0.0, 0.09})
        easel.stroke(Easel::lines({{x, -0.33}, {x, -0.25}}), easel.theme.cat.darker(135), 0.04);
    drawCatMouth(easel, head, look, figure.pose == 0 && !isCaught ? 0.28 : 0.11);
    drawCatFace(easel, look, isCaught);
}

void drawMouthful(Easel& easel, Cell look) {
    if (look.x < 0)
        easel.painter.scale(-1, 1);
    QPainterPath tail = Easel::curve({0.36, 0.17}, {0.72, 0.08}, {0.46, 0.48}, {0.66, 0.56});
    if (look.y > 0)
        tail = Easel::curve({0, 0.35}, {-0.04, 0.76}, {0.26, 0.48}, {0.4, 0.65});
    else if (look.y < 0)
        tail = Easel::curve({0, -0.48}, {0.02, -0.8}, {0.18, -0.56}, {0.34, -0.67});
    easel.limb(tail, Easel::pink, 0.065);
    easel.body({Easel::oval(tail.pointAtPercent(0), 0.1, 0.085)}, easel.theme.rat);
}

} // namespace gridchase
