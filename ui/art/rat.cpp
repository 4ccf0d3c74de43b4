#include "ui/art/drawings.h"

namespace gridchase {
namespace {

constexpr QRgb ratNose = 0xe8618c;

// Draws the shadow, tail and hind feet, and leaves the easel turned the rat's way.
void startRat(Easel& easel, Cell look, double sway, double tailEnd) {
    easel.fill(Easel::oval({0, 0.08}, 0.3, 0.26), QColor(0, 0, 0, 35));
    easel.painter.setTransform(Easel::turnedTo(look), true);
    const QPainterPath tail = Easel::curve({-0.28, 0}, {-0.46, sway * 0.2},
                                           {0.16 - tailEnd, -sway * 0.2}, {-tailEnd, sway * 0.04});
    easel.stroke(tail, easel.theme.outline, 0.1);
    easel.stroke(tail, Easel::pink, 0.055);
    for (const double side : {-1.0, 1.0})
        easel.fill(Easel::oval({-0.16 + side * sway * 0.05, side * 0.25}, 0.07, 0.045),
                   Easel::pink);
}

QPainterPath ratSnout() {
    QPainterPath snout({0.05, -0.17});
    snout.quadTo({0.32, -0.16}, {0.47, 0});
    snout.quadTo({0.32, 0.16}, {0.05, 0.17});
    return snout;
}

void drawRatEar(Easel& easel, QPointF root, double radius, const QColor& fur) {
    easel.body({Easel::oval(root, radius, radius)}, fur);
    easel.fill(Easel::oval(root, radius * 0.65, radius * 0.65), Easel::pink);
}

void drawCrown(Easel& easel) {
    easel.body({Easel::polygon({{-0.16, 0.06},
                                {-0.22, -0.22},
                                {-0.09, -0.1},
                                {0, -0.28},
                                {0.09, -0.1},
                                {0.22, -0.22},
                                {0.16, 0.06}})},
               easel.theme.gold);
    easel.fill(Easel::box({-0.16, 0.01, 0.32, 0.05}), easel.theme.gold.darker(125));
    easel.fill(Easel::oval({0, -0.05}, 0.04, 0.045), QColor(0xd42a4c));
}

} // namespace

// Seen from above. A wary rat is thin and bristling, with great ears and staring eyes.
void drawRat(Easel& easel, const Figure& figure) {
    const bool isWary = figure.kind == Figure::Kind::WaryRat;
    const QColor fur = isWary ? easel.theme.waryRat : easel.theme.rat;
    const double sway = figure.pose == 0 ? 1 : -1;
    startRat(easel, figure.look, sway, 0.68);

    const QPainterPath bristling = Easel::polygon({{0.1, -0.14},
                                                   {-0.12, -0.25},
                                                   {-0.12, -0.16},
                                                   {-0.3, -0.21},
                                                   {-0.26, -0.1},
                                                   {-0.39, 0},
                                                   {-0.26, 0.1},
                                                   {-0.3, 0.21},
                                                   {-0.12, 0.16},
                                                   {-0.12, 0.25},
                                                   {0.1, 0.14}});
    easel.body({isWary ? bristling : Easel::oval({-0.08, 0}, 0.28, 0.215), ratSnout()}, fur);
    easel.fill(Easel::oval({-0.13, 0}, 0.15, isWary ? 0.04 : 0.1),
               isWary ? fur.darker(150) : fur.lighter(114));

    for (const double side : {-1.0, 1.0}) {
        const double ear = isWary ? 0.14 : 0.09;
        drawRatEar(easel, {0.08, side * (0.1 + ear)}, ear, fur);
        if (isWary)
            easel.eye({0.28, side * 0.08}, 0.06, {1, 0});
        else
            easel.fill(Easel::oval({0.28, side * 0.065}, 0.036, 0.036), easel.theme.outline);
    }
    easel.fill(Easel::oval({0.48, 0}, 0.05, 0.05), ratNose);
}

// Stocky and blunt, behind two teeth like chisels.
void drawGnawer(Easel& easel, const Figure& figure) {
    const QColor fur = easel.theme.gnawer;
    const double sway = figure.pose == 0 ? 1 : -1;
    startRat(easel, figure.look, sway, 0.62);
    for (const double side : {-1.0, 1.0})
        easel.body({Easel::box({0.28, side * 0.085 - 0.062, 0.3 + sway * 0.02, 0.124}, 0.02)},
                   Qt::white);
    easel.body({Easel::oval({-0.14, 0}, 0.27, 0.23), Easel::oval({0.17, -0.11}, 0.17, 0.17),
                Easel::oval({0.17, 0.11}, 0.17, 0.17)},
               fur);
    for (const double x : {-0.3, -0.2})
        easel.stroke(Easel::lines({{x + 0.04, -0.1}, {x - 0.02, 0}, {x + 0.04, 0.1}}),
                     fur.darker(145), 0.04);
    for (const double side : {-1.0, 1.0}) {
        easel.fill(Easel::oval({0.25, side * 0.1}, 0.085, 0.11), mixed(fur, Easel::cream, 0.55));
        drawRatEar(easel, {-0.02, side * 0.26}, 0.075, fur);
        easel.fill(Easel::oval({0.15, side * 0.11}, 0.042, 0.042), easel.theme.outline);
        easel.stroke(Easel::lines({{0.06, side * 0.16}, {0.12, side * 0.04}}), easel.theme.outline,
                     0.035);
    }
    easel.fill(Easel::oval({0.32, 0}, 0.05, 0.065), easel.theme.outline);
}

// His crown stays upright whichever way he runs.
void drawKing(Easel& easel, const Figure& figure) {
    const QColor fur = easel.theme.king;
    const QColor velvet(0xc92a4b);
    const double sway = figure.pose == 0 ? 1 : -1;
    easel.painter.save();
    easel.painter.scale(1.28, 1.28);
    startRat(easel, figure.look, sway, 0.53);
    QPainterPath cape({0.08, -0.2});
    cape.quadTo({-0.1, -0.34}, {-0.36, -0.33 + sway * 0.03});
    cape.quadTo({-0.46, 0}, {-0.36, 0.33 + sway * 0.03});
    cape.quadTo({-0.1, 0.34}, {0.08, 0.2});
    cape.closeSubpath();
    easel.body({cape}, Easel::cream);
    easel.fill(cape.intersected(Easel::oval({0.2, 0}, 0.52, 0.9)), velvet);
    for (const double y : {-0.21, -0.07, 0.07, 0.21}) {
        easel.fill(Easel::oval({-0.365 + std::abs(y) * 0.1, y}, 0.022, 0.016), easel.theme.outline);
        easel.stroke(Easel::lines({{-0.04, y * 0.6}, {-0.25, y}}), velvet.darker(130), 0.025);
    }
    easel.body({ratSnout(), Easel::oval({0.12, 0}, 0.15, 0.18)}, fur);
    for (const double side : {-1.0, 1.0}) {
        drawRatEar(easel, {0.1, side * 0.23}, 0.09, fur);
        easel.fill(Easel::oval({0.31, side * 0.065}, 0.04, 0.034), QColor(0xffe066));
        easel.fill(Easel::oval({0.32, side * 0.065}, 0.02, 0.02), easel.theme.outline);
    }
    easel.fill(Easel::oval({0.48, 0}, 0.05, 0.05), ratNose);
    easel.painter.restore();
    easel.painter.translate(figure.look.x * 0.1,
                            figure.look.y < 0 ? 0.03 : figure.look.y * 0.22 - 0.1);
    drawCrown(easel);
}

} // namespace gridchase
