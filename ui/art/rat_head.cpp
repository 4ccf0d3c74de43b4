#include "ui/art/rat_head.h"

namespace gridchase {
namespace {

QPainterPath ratSkull(Aspect aspect) {
    if (aspect == Aspect::Back)
        return Easel::oval({}, 0.27, 0.23);
    QPainterPath skull({0, -0.23});
    if (aspect == Aspect::Side) {
        skull.cubicTo({0.2, -0.23}, {0.26, -0.06}, {0.45, 0.03});
        skull.cubicTo({0.46, 0.18}, {0.2, 0.24}, {0, 0.23});
        skull.cubicTo({-0.34, 0.22}, {-0.34, -0.23}, {0, -0.23});
    } else {
        skull.cubicTo({0.2, -0.23}, {0.29, -0.08}, {0.29, 0.04});
        skull.cubicTo({0.27, 0.16}, {0.12, 0.26}, {0, 0.27});
        skull.cubicTo({-0.12, 0.26}, {-0.27, 0.16}, {-0.29, 0.04});
        skull.cubicTo({-0.29, -0.08}, {-0.2, -0.23}, {0, -0.23});
    }
    return skull;
}

// Around the origin. Its outer corner is to the right.
void drawRatEye(Easel& easel, const RatHead& head, bool isLeft) {
    const QColor& ink = easel.theme.outline;
    const auto ball = [&](double radius, const QColor& white, double pupil) {
        easel.fill(Easel::oval({}, radius + 0.016, radius * 1.12 + 0.016), ink);
        easel.fill(Easel::oval({}, radius, radius * 1.12), white);
        easel.fill(Easel::oval({-0.008, 0.012}, pupil, pupil * 1.15), ink);
    };
    const auto lid = [&](double inner, double outer) {
        easel.fill(Easel::polygon({{-0.085, inner}, {-0.07, -0.1}, {0.06, -0.1}, {0.085, outer}}),
                   head.fur);
        easel.stroke(Easel::lines({{-0.075, inner}, {0.075, outer}}), ink, 0.035);
    };
    switch (head.look) {
    case RatLook::Plain: easel.fill(Easel::oval({}, 0.045, 0.055), ink); break;
    case RatLook::Glad:
        easel.stroke(Easel::curve({-0.055, 0.025}, {-0.04, -0.06}, {0.04, -0.06}, {0.055, 0.025}),
                     ink, 0.04);
        break;
    case RatLook::Haughty:
        ball(0.062, 0xffe98a, 0.03);
        lid(-0.01, -0.02);
        break;
    case RatLook::Fierce:
    case RatLook::Furious:
        ball(0.066, head.look == RatLook::Furious ? 0xff4a3d : 0xffe98a, 0.026);
        lid(0, -0.075);
        break;
    case RatLook::Worried: ball(0.075, Qt::white, 0.026); break;
    case RatLook::Haggard:
        easel.fill(Easel::oval({0, 0.035}, 0.085, 0.085), head.fur.darker(160));
        ball(isLeft ? 0.085 : 0.05, Qt::white, 0.02);
        break;
    case RatLook::Dazed:
        ball(0.07, Qt::white, 0);
        for (const double y : {-0.04, 0.04})
            easel.stroke(Easel::lines({{-0.04, y}, {0.04, -y}}), ink, 0.03);
        break;
    }
}

void drawRatSnout(Easel& easel, const RatHead& head) {
    const QColor& ink = easel.theme.outline;
    const QPointF lip(head.turn() * 0.28, 0.19);
    if (head.look == RatLook::Furious || head.look == RatLook::Glad) {
        const QPainterPath mouth = Easel::oval(lip + QPointF(-head.turn() * 0.04, 0.04), 0.125,
                                               head.look == RatLook::Glad ? 0.07 : 0.1);
        easel.stroke(mouth, ink, 0.05);
        easel.fill(mouth, QColor(0x9c2240));
    }
    if (head.look == RatLook::Dazed)
        easel.body({Easel::box({lip + QPointF(0.05, 0.02), QSizeF(0.07, 0.13)}, 0.035)},
                   Easel::pink);
    for (const double x : {-0.052, 0.004}) {
        const bool isChipped = head.look == RatLook::Haggard && x > 0;
        const QPainterPath tooth =
            Easel::box({lip + QPointF(x, -0.01), QSizeF(0.048, isChipped ? 0.05 : 0.1)}, 0.01);
        easel.stroke(tooth, ink, 0.035);
        easel.fill(tooth, Qt::white);
    }
    easel.fill(Easel::oval(head.nose(), 0.072, 0.058), ink);
    easel.fill(Easel::oval(head.nose(), 0.054, 0.04), QColor(0xf0709a));
}

} // namespace

void drawRatHead(Easel& easel, const RatHead& head) {
    const double turn = head.turn();
    for (const double side : {1.0, -1.0}) {
        const QPointF ear(side * (0.26 - turn * 0.09) - turn * 0.06, -0.2 - turn * 0.02);
        easel.body({Easel::oval(ear, head.earRadius, head.earRadius)}, head.fur);
        if (head.aspect != Aspect::Back)
            easel.fill(Easel::oval(ear, head.earRadius * 0.66, head.earRadius * 0.66), Easel::pink);
    }
    drawSolid(easel, {ratSkull(head.aspect)}, head.fur);
    if (head.aspect == Aspect::Back)
        return;
    easel.fill(Easel::oval({turn * 0.23, 0.14 - turn * 0.02}, 0.16 + turn * 0.02, 0.085),
               mixed(head.fur, Easel::cream, 0.55));
    for (const double side : {-1.0, 1.0}) {
        easel.painter.save();
        easel.painter.translate(turn * 0.09 + side * (0.12 - turn * 0.03), -0.02 - turn * 0.02);
        easel.painter.scale(side, 1);
        drawRatEye(easel, head, side < 0);
        easel.painter.restore();
    }
    drawRatSnout(easel, head);
}

void drawRatTail(Easel& easel, double swing) {
    const QPainterPath tail =
        Easel::curve({}, {-0.3, 0.06}, {-0.06, -0.24}, {-0.24, -0.3 + swing * 0.06});
    easel.stroke(tail, easel.theme.outline, 0.11);
    easel.stroke(tail, Easel::pink, 0.05);
}

} // namespace gridchase
