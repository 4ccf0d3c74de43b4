#include "ui/art/drawings.h"

#include <numbers>

namespace gridchase {
namespace {

struct Bearing {
    QColor colour;
    Cell look;
    double sway;
    bool isScared;
};

// Fear widens the eye and shrinks its pupil.
void drawChaserEye(Easel& easel, QPointF centre, double radius, const Bearing& bearing) {
    if (!bearing.isScared) {
        easel.eye(centre, radius, bearing.look);
        return;
    }
    const double wide = radius + 0.025;
    easel.fill(Easel::oval(centre, wide + 0.03, wide * 1.15 + 0.03), easel.theme.outline);
    easel.fill(Easel::oval(centre, wide, wide * 1.15), Qt::white);
    easel.fill(Easel::oval(centre, wide * 0.3, wide * 0.3), easel.theme.outline);
}

void drawShivers(Easel& easel, double sway) {
    for (const double side : {-1.0, 1.0})
        easel.stroke(Easel::lines({{side * 0.5, -0.56},
                                   {side * 0.6, -0.48 + sway * 0.01},
                                   {side * 0.53, -0.38},
                                   {side * 0.63, -0.29}}),
                     easel.theme.fish, 0.055);
}

// Sight: little more than an eye.
void drawCyclops(Easel& easel, const Bearing& bearing) {
    const auto& [colour, look, sway, isScared] = bearing;
    constexpr int corners = 20;
    QPolygonF spikes;
    for (int corner = 0; corner <= corners; ++corner) {
        const double angle = (corner + sway * 0.25) * 2 * std::numbers::pi / corners;
        spikes.append(QPointF(std::sin(angle), -std::cos(angle)) * (corner % 2 == 0 ? 0.5 : 0.36));
    }
    QPainterPath shape;
    shape.addPolygon(spikes);
    easel.body({shape}, colour);
    drawChaserEye(easel, {0, 0}, 0.21, bearing);
    if (isScared)
        return;
    easel.fill(Easel::polygon({{-0.25, -0.24}, {0, -0.31}, {0.25, -0.24}, {0, -0.12}}), colour);
    easel.stroke(Easel::lines({{-0.22, -0.22}, {0, -0.12}, {0.22, -0.22}}), easel.theme.outline,
                 0.06);
}

// Axis: the ghost.
void drawGhost(Easel& easel, const Bearing& bearing) {
    const auto& [colour, look, sway, isScared] = bearing;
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
        drawChaserEye(easel, face + QPointF(side * 0.13, 0), 0.085, bearing);
    easel.fill(Easel::oval(face + QPointF(0, 0.25), 0.06, 0.085), easel.theme.outline);
}

// Path: a hound, which follows its nose.
void drawHound(Easel& easel, const Bearing& bearing) {
    const auto& [colour, look, sway, isScared] = bearing;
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
        drawChaserEye(easel, {side * 0.12, -0.14}, 0.078, bearing);
        easel.stroke(Easel::lines({{side * 0.2, -0.3}, {side * 0.05, isScared ? -0.37 : -0.23}}),
                     easel.theme.outline, 0.05);
        easel.stroke(Easel::curve({0, 0.16}, {0, 0.3}, {side * 0.1, 0.32}, {side * 0.16, 0.26}),
                     easel.theme.outline, 0.03);
    }
    easel.fill(Easel::oval({0, 0.11}, 0.1, 0.07), easel.theme.outline);
}

// Ambush: a spider, which waits where you are going.
void drawSpider(Easel& easel, const Bearing& bearing) {
    const auto& [colour, look, sway, isScared] = bearing;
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
        drawChaserEye(easel, {side * 0.11, 0.07}, 0.078, bearing);
}

// Pack: a masked fox, all ears and snout.
void drawFox(Easel& easel, const Bearing& bearing) {
    const auto& [colour, look, sway, isScared] = bearing;
    const QColor dark = mixed(colour, easel.theme.outline, 0.65);
    const auto half = [&](double side) {
        return Easel::polygon({{-side * 0.02, -0.27},
                               {side * 0.11, -0.28},
                               {side * (0.34 + bearing.sway * side * 0.025), -0.6},
                               {side * 0.38, -0.14},
                               {side * 0.56, 0.03},
                               {side * 0.4, 0.06},
                               {side * 0.45, 0.16},
                               {side * 0.19, 0.22},
                               {side * 0.06, 0.47},
                               {-side * 0.02, 0.47}});
    };
    easel.body({half(-1), half(1)}, colour);
    for (const double side : {-1.0, 1.0}) {
        easel.fill(
            Easel::polygon({{side * 0.19, -0.27}, {side * 0.305, -0.46}, {side * 0.32, -0.21}}),
            dark);
        easel.fill(Easel::polygon({{side * 0.55, 0.03},
                                   {side * 0.4, 0.06},
                                   {side * 0.45, 0.16},
                                   {side * 0.19, 0.22},
                                   {side * 0.06, 0.47},
                                   {side * 0.09, 0.12},
                                   {side * 0.3, 0}}),
                   Qt::white);
        easel.fill(Easel::polygon({{side * 0.03, 0.06},
                                   {side * 0.06, -0.09},
                                   {side * 0.36, -0.19},
                                   {side * 0.3, 0.04},
                                   {side * 0.15, 0.09}}),
                   dark);
        drawChaserEye(easel, {side * 0.17, -0.04}, 0.075, bearing);
        if (!isScared)
            easel.stroke(Easel::lines({{side * 0.3, -0.18}, {side * 0.07, -0.08}}),
                         easel.theme.outline, 0.055);
    }
    easel.fill(Easel::oval({0, 0.44}, 0.085, 0.07), easel.theme.outline);
}

// Remote: a tin robot with an aerial.
void drawRobot(Easel& easel, const Bearing& bearing) {
    const auto& [colour, look, sway, isScared] = bearing;
    const QPointF tip(sway * 0.06, -0.52);
    easel.limb(Easel::lines({{0, -0.3}, tip}), colour, 0.035);
    easel.body({Easel::oval(tip, 0.07, 0.07)}, easel.theme.danger);
    for (const double side : {-1.0, 1.0}) {
        easel.body({Easel::box({side * 0.2 - 0.1, 0.28 + sway * side * 0.025, 0.2, 0.15}, 0.04),
                    Easel::box({side * 0.41 - 0.06, -0.12, 0.12, 0.24}, 0.04)},
                   colour.darker(150));
    }
    easel.body({Easel::box({-0.36, -0.3, 0.72, 0.62}, 0.09)}, colour);
    for (const double side : {-1.0, 1.0})
        drawChaserEye(easel, {side * 0.16, -0.08}, 0.095, bearing);
    easel.fill(Easel::box({-0.2, 0.12, 0.4, 0.13}, 0.03), easel.theme.outline);
    for (const double left : {-0.165, -0.045, 0.075})
        easel.fill(Easel::box({left, 0.145, 0.09, 0.08}), Qt::white);
}

} // namespace

void drawChaser(Easel& easel, const Figure& figure) {
    constexpr std::array breeds{drawCyclops, drawGhost, drawHound, drawSpider, drawFox, drawRobot};
    const double sway = figure.pose == 0 ? 1 : -1;
    if (figure.isScared)
        drawShivers(easel, sway);
    const double size = figure.isScared ? 0.92 : 1.05;
    easel.painter.scale(size, size);
    easel.groundShadow();
    breeds[figure.breed % breeds.size()](
        easel, {colourOf(figure, easel.theme), figure.look, sway, figure.isScared});
}

} // namespace gridchase
