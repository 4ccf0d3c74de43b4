#include "ui/art/drawings.h"

#include <QtMath>

namespace gridchase {
namespace {

constexpr double wheelRadius = 0.43;
constexpr double wheelSquash = 0.62; // it is seen at a slant
constexpr double wheelHeight = 0.27;

// On the top of the wheel, counter-clockwise from the right.
QPointF onWheel(double degrees, double share = 1) {
    const double angle = qDegreesToRadians(degrees);
    return QPointF(std::cos(angle), -std::sin(angle) * wheelSquash) * wheelRadius * share;
}

QColor cheeseHoleColour(const Easel& easel) {
    return mixed(easel.theme.cheese, QColor(0xc96a00), 0.65);
}

void drawCutFace(Easel& easel, double degrees, const QColor& colour) {
    const QPointF edge = onWheel(degrees);
    const QPointF down(0, wheelHeight);
    const QPainterPath face = Easel::polygon({{}, edge, edge + down, down});
    easel.fill(face, colour);
    easel.fill(Easel::oval(edge * 0.35 + down * 0.62, 0.05, 0.058), cheeseHoleColour(easel));
    easel.fill(Easel::oval(edge * 0.75 + down * 0.38, 0.035, 0.042), cheeseHoleColour(easel));
}

// The part of the wheel from one angle through another. The cuts must face the viewer.
void drawWheel(Easel& easel, double from, double sweep) {
    const QColor cheese = easel.theme.cheese;
    const bool isWhole = sweep >= 360;
    QPainterPath top;
    const QRectF round(onWheel(180) + onWheel(90), onWheel(0) + onWheel(270));
    if (isWhole)
        top.addEllipse(round);
    else
        top.arcTo(round, from, sweep);
    top.closeSubpath();

    constexpr int layers = 9; // enough for the stack to have a smooth side
    for (int layer = 0; layer <= layers; ++layer)
        easel.stroke(top.translated(0, wheelHeight * layer / layers), easel.theme.outline,
                     2 * Easel::outlineWidth);
    for (int layer = 0; layer <= layers; ++layer)
        easel.fill(top.translated(0, wheelHeight * layer / layers),
                   mixed(cheese, QColor(0xf07f13), 0.5));
    if (isWhole) {
        for (const auto& [degrees, drop, size] :
             {std::tuple(222, 0.14, 0.05), {268, 0.16, 0.062}, {312, 0.11, 0.042}})
            easel.fill(Easel::oval(onWheel(degrees) + QPointF(0, drop), size, size),
                       cheeseHoleColour(easel).darker(112));
    } else {
        drawCutFace(easel, from, cheese.darker(106));
        drawCutFace(easel, from + sweep, cheese);
    }
    easel.fill(top, mixed(cheese, Qt::white, 0.32));
    easel.stroke(top, cheeseHoleColour(easel), 0.02);
    for (int quarter = 0; quarter * 90 < sweep; ++quarter) {
        const double size = quarter % 2 == 0 ? 0.075 : 0.055;
        easel.fill(Easel::oval(onWheel(from + quarter * 90 + 45, 0.6), size, size * 0.68),
                   cheeseHoleColour(easel));
    }
}

} // namespace

void drawCheese(Easel& easel, int wedges) {
    constexpr std::array<double, Figure::wedgesInWheel> firstCuts{35, 14, -30, -30};
    wedges = std::clamp(wedges, 1, Figure::wedgesInWheel);
    // What is left moves to the middle of the plate.
    if (wedges == 1) {
        easel.painter.translate(-0.05, 0.02);
        easel.painter.scale(1.1, 1.1);
    } else {
        easel.painter.translate(0, wedges == 2 ? -0.04 : -0.15);
    }
    drawWheel(easel, firstCuts[wedges - 1], wedges * 90);
}

void drawPlate(Easel& easel) {
    const QColor china(0xf6f8fd);
    easel.fill(Easel::oval({0.02, 0.22}, 0.58, 0.36), QColor(0, 0, 0, 45));
    easel.fill(Easel::oval({0, 0.15}, 0.59, 0.39), easel.theme.outline);
    easel.fill(Easel::oval({0, 0.145}, 0.555, 0.35), china);
    easel.stroke(Easel::oval({0, 0.145}, 0.49, 0.295), QColor(0x5b8fdc), 0.04);
    easel.fill(Easel::oval({0, 0.16}, 0.35, 0.19), china.darker(110));
}

void drawWedge(Easel& easel) {
    const QColor cheese = easel.theme.cheese;
    const QPainterPath side =
        Easel::polygon({{-0.22, -0.01}, {0.2, -0.08}, {0.2, 0.13}, {-0.22, 0.16}});
    const QPainterPath top = Easel::polygon({{-0.22, -0.01}, {0.06, -0.22}, {0.2, -0.08}});
    easel.body({side, top}, cheese);
    easel.fill(top, mixed(cheese, Qt::white, 0.45));
    easel.fill(Easel::oval({0.08, 0.03}, 0.05, 0.05), cheeseHoleColour(easel));
    easel.fill(Easel::oval({-0.09, 0.08}, 0.035, 0.035), cheeseHoleColour(easel));
}

} // namespace gridchase
