#include "ui/art/chasers.h"

#include <cmath>
#include <numbers>

// The chasers that do not run on four legs.

namespace gridchase {
namespace {

// Two legs that take turns, from hips at this height.
void drawTwoLegs(Easel& easel, const Bearing& bearing, double hips, double corner) {
    const Gait gait = bearing.gait();
    const double turn = bearing.turn();
    for (const double side : {1.0, -1.0}) {
        const double step = side * gait.swing;
        const QPointF foot(side * (0.17 - turn * 0.08) + turn * step * 0.22,
                           0.41 + gait.bob * 0.5 - std::max(0.0, -step) * 0.11);
        const QColor colour = bearing.colour.darker(turn * side > 0 ? 160 : 135);
        easel.limb(Easel::lines({{side * (0.13 - turn * 0.07), hips + gait.bob}, foot}), colour,
                   0.07);
        easel.body(
            {Easel::box({foot + QPointF(turn * 0.04 - 0.1, -0.04), QSizeF(0.2, 0.09)}, corner)},
            colour);
    }
}

QPainterPath ghostSheet(double turn, double swing) {
    const double trail = -turn * 0.17;
    QPainterPath sheet({-0.31, -0.05});
    sheet.cubicTo({-0.36 + turn * 0.1, -0.72}, {0.4 + turn * 0.06, -0.72}, {0.31, -0.05});
    sheet.quadTo({0.31, 0.14}, {0.39 + trail + swing * 0.03, 0.3});
    sheet.quadTo({0.24 + trail, 0.35}, {0.16 + trail, 0.22 - swing * 0.03});
    sheet.quadTo({swing * 0.09 + trail, 0.48}, {-0.16 + trail, 0.22 + swing * 0.03});
    sheet.quadTo({-0.24 + trail, 0.35}, {-0.39 + trail + swing * 0.03, 0.28 - turn * 0.08});
    sheet.quadTo({-0.33, 0.14}, {-0.31, -0.05});
    return sheet;
}

void drawSpiderLegs(Easel& easel, const Bearing& bearing) {
    const Gait gait = bearing.gait();
    for (int leg = 0; leg < 4; ++leg)
        for (const double side : {-1.0, 1.0}) {
            const double step = gait.swing * side * (leg % 2 == 0 ? 1 : -1);
            const QPointF foot(side * (0.6 - leg * leg * 0.035) + bearing.turn() * step * 0.07,
                               0.06 + leg * 0.125 - std::max(0.0, step) * 0.1);
            const QPointF knee(side * (0.44 - leg * leg * 0.012), foot.y() - 0.36 + leg * 0.04);
            const QPainterPath path = Easel::lines({{side * 0.1, 0.08 + gait.bob}, knee, foot});
            easel.stroke(path, easel.theme.outline, 0.105);
            easel.stroke(path, bearing.colour.darker(130 - leg * 10), 0.045);
        }
}

} // namespace

// Sight: a burr with one great eye, on two quick legs.
void drawCyclops(Easel& easel, const Bearing& bearing) {
    constexpr int corners = 22;
    const Gait gait = bearing.gait();
    drawShadowUnder(easel, Aspect::Front, gait);
    drawTwoLegs(easel, bearing, 0.15, 0.045);
    easel.painter.translate(0, gait.bob - 0.12);
    const auto burr = [&](double outer, double inner) {
        QPolygonF spikes;
        for (int corner = 0; corner <= corners; ++corner) {
            const double angle = (corner + gait.swing * 0.3) * 2 * std::numbers::pi / corners;
            spikes.append(QPointF(std::sin(angle), -std::cos(angle)) *
                          (corner % 2 == 0 ? outer : inner));
        }
        QPainterPath shape;
        shape.addPolygon(spikes);
        return shape;
    };
    drawSolid(easel, {burr(0.45, 0.33)}, bearing.colour);
    if (bearing.aspect == Aspect::Back) {
        easel.fill(burr(0.28, 0.18), bearing.colour.darker(130));
        easel.fill(burr(0.13, 0.08), bearing.colour);
        return;
    }
    easel.painter.translate(bearing.turn() * 0.12, 0);
    drawChaserEye(easel, {0, -0.02}, 0.17, 0, bearing);
    if (!bearing.isFierce())
        return;
    easel.fill(Easel::polygon({{-0.18, -0.21}, {0, -0.27}, {0.16, -0.21}, {0, -0.12}}),
               bearing.colour);
    easel.stroke(Easel::lines({{-0.19, -0.21}, {0, -0.12}, {0.18, -0.21}}), easel.theme.outline,
                 0.06);
}

// Axis: the ghost, which floats with its arms out.
void drawGhost(Easel& easel, const Bearing& bearing) {
    const Gait gait = bearing.gait();
    const double turn = bearing.turn();
    easel.fill(Easel::oval({0, 0.46}, 0.3, 0.08), QColor(0, 0, 0, 45));
    easel.painter.translate(0, gait.bob * 0.6);
    const double reach = bearing.aspect == Aspect::Back ? -0.2 : -0.04;
    const auto arm = [&](double side) {
        return Easel::oval({turn > 0 ? 0.42 : side * 0.39, reach + side * gait.swing * 0.05}, 0.12,
                           0.065);
    };
    drawSolid(easel, {ghostSheet(turn, gait.swing), arm(-1), arm(1)}, bearing.colour);
    for (const double x : {-0.15, 0.15})
        easel.stroke(Easel::lines({{x - turn * 0.1, 0.08}, {x - turn * 0.17, 0.2}}),
                     bearing.colour.darker(125), 0.03);
    if (bearing.aspect == Aspect::Back)
        return;
    const QPointF face(turn * 0.12, -0.24);
    for (const double side : {-1.0, 1.0})
        drawChaserEye(easel, face + QPointF(side * (0.125 - turn * 0.02), 0), 0.078, side, bearing);
    easel.fill(Easel::oval(face + QPointF(0, 0.22), 0.06, 0.075), easel.theme.outline);
}

// Ambush: a spider, which waits where you are going.
void drawSpider(Easel& easel, const Bearing& bearing) {
    const double turn = bearing.turn();
    const bool isAway = bearing.aspect == Aspect::Back;
    easel.fill(Easel::oval({0, 0.3}, 0.46, 0.17), QColor(0, 0, 0, 50));
    drawSpiderLegs(easel, bearing);
    easel.painter.translate(0, bearing.gait().bob * 0.6);
    const QPointF head = isAway ? QPointF(0, -0.24) : QPointF(turn * 0.2, 0.09 - turn * 0.04);
    const QPointF belly = isAway ? QPointF(0, 0.05) : QPointF(-turn * 0.17, -0.22 + turn * 0.1);
    const auto drawHead = [&] {
        for (const double side : {-1.0, 1.0}) {
            const double way = isAway ? -1 : 1;
            easel.body({Easel::polygon({{side * 0.04, way * 0.15},
                                        {side * 0.13, way * 0.13},
                                        {side * 0.06, way * 0.29}})
                            .translated(head + QPointF(turn * 0.05, 0))},
                       Qt::white);
        }
        drawSolid(easel, {Easel::oval(head, isAway ? 0.19 : 0.235, 0.185)}, bearing.colour);
    };
    if (isAway)
        drawHead();
    drawSolid(easel, {Easel::oval(belly, 0.27, 0.26)}, bearing.colour);
    easel.fill(Easel::polygon({{-0.09, -0.18}, {0.09, -0.18}, {-0.08, 0.07}, {0.08, 0.07}})
                   .translated(belly),
               bearing.colour.darker(190));
    if (isAway)
        return;
    drawHead();
    for (const double side : {-1.0, 1.0})
        drawChaserEye(easel, head + QPointF(turn * 0.05 + side * 0.1, 0), 0.068, side, bearing);
}

// Random: a bat, which flutters.
void drawBat(Easel& easel, const Bearing& bearing) {
    const Gait gait = bearing.gait();
    const double turn = bearing.turn();
    easel.fill(Easel::oval({0, 0.46}, 0.26, 0.07), QColor(0, 0, 0, 45));
    easel.painter.translate(0, gait.bob - 0.06);
    for (const double side : {-1.0, 1.0}) {
        const double lift = gait.swing * 0.14;
        const double span = side * (1 - turn * (0.15 + side * 0.15));
        QPainterPath wing({0, -0.1});
        wing.quadTo({span * 0.3, -0.42 - lift}, {span * 0.64, -0.26 - lift});
        wing.quadTo({span * 0.56, -0.1 - lift}, {span * 0.6, 0.12 - lift * 0.7});
        wing.quadTo({span * 0.46, -lift * 0.5}, {span * 0.38, 0.2 - lift * 0.4});
        wing.quadTo({span * 0.26, 0.06}, {0, 0.22});
        easel.body({wing}, bearing.colour.darker(140));
    }
    const auto ear = [&](double side) {
        return Easel::polygon(
            {{side * 0.04, -0.2}, {side * 0.2 - turn * 0.05, -0.48}, {side * 0.22, -0.1}});
    };
    drawSolid(easel, {Easel::oval({0, 0}, 0.24, 0.27), ear(-1), ear(1)}, bearing.colour);
    if (bearing.aspect == Aspect::Back)
        return;
    easel.painter.translate(turn * 0.07, 0);
    for (const double side : {-1.0, 1.0}) {
        drawChaserEye(easel, {side * 0.1, -0.05}, 0.068, side, bearing);
        easel.fill(Easel::polygon({{side * 0.03, 0.12}, {side * 0.11, 0.11}, {side * 0.07, 0.23}}),
                   Qt::white);
    }
    easel.stroke(Easel::lines({{-0.12, 0.1}, {0, 0.125}, {0.12, 0.1}}), easel.theme.outline, 0.035);
}

// Remote: a tin robot with an aerial.
void drawRobot(Easel& easel, const Bearing& bearing) {
    const Gait gait = bearing.gait();
    const double turn = bearing.turn();
    const QColor dark = bearing.colour.darker(150);
    drawShadowUnder(easel, Aspect::Front, gait);
    drawTwoLegs(easel, bearing, 0.2, 0.01);
    easel.painter.translate(0, gait.bob * 0.5);
    const QPointF tip(gait.swing * 0.06 - turn * 0.06, -0.56);
    easel.limb(Easel::lines({{0, -0.4}, tip}), bearing.colour, 0.03);
    easel.body({Easel::oval(tip, 0.055, 0.055)}, easel.theme.danger);
    for (const double side : {-1.0, 1.0}) {
        const double step = side * gait.swing;
        const QPointF hand = turn > 0 ? QPointF(0.38 + side * 0.05, 0.12 + step * 0.08)
                                      : QPointF(side * 0.38, 0.19 + step * 0.08);
        easel.limb(Easel::lines({{turn > 0 ? 0.1 : side * 0.2, 0.08}, hand}), dark, 0.06);
        easel.body({Easel::oval(hand, 0.055, 0.055)}, bearing.colour);
    }
    drawSolid(easel, {Easel::box({-0.21, 0, 0.42, 0.26}, 0.04)}, bearing.colour);
    drawSolid(easel, {Easel::box({-0.33, -0.41, 0.66, 0.42}, 0.07)}, bearing.colour);
    if (bearing.aspect == Aspect::Back) {
        for (const double y : {-0.29, -0.2, -0.11})
            easel.stroke(Easel::lines({{-0.17, y}, {0.17, y}}), dark, 0.04);
        return;
    }
    if (turn > 0)
        easel.fill(Easel::oval({-0.22, -0.2}, 0.055, 0.08), dark);
    easel.painter.translate(turn * 0.1, 0);
    easel.fill(Easel::oval({0, 0.15}, 0.05, 0.05), easel.theme.danger);
    for (const double side : {-1.0, 1.0})
        drawChaserEye(easel, {side * (0.15 - turn * 0.04), -0.25}, 0.078, 0, bearing);
    easel.fill(Easel::box({-0.16, -0.115, 0.32, 0.095}, 0.02), easel.theme.outline);
    for (const double left : {-0.135, -0.038, 0.06})
        easel.fill(Easel::box({left, -0.095, 0.075, 0.055}), Qt::white);
}

} // namespace gridchase
