#include "ui/art/drawings.h"

namespace gridchase {
namespace {

constexpr QRgb ribbonRed = 0xe0314f;

void drawBellMetal(Easel& easel) {
    const QColor gold = easel.theme.gold;
    const QColor shade = mixed(gold, QColor(0xb85c00), 0.55);
    QPainterPath dome({-0.34, 0.25});
    dome.cubicTo({-0.16, 0.08}, {-0.32, -0.32}, {0, -0.32});
    dome.cubicTo({0.32, -0.32}, {0.16, 0.08}, {0.34, 0.25});
    dome.quadTo({0, 0.35}, {-0.34, 0.25});
    easel.body({Easel::oval({0, 0.34}, 0.085, 0.085)}, shade);
    easel.body({dome}, shade);
    easel.fill(dome.intersected(dome.translated(-0.08, 0)), gold);
    easel.stroke(Easel::curve({-0.25, 0.15}, {-0.1, 0.2}, {0.1, 0.2}, {0.25, 0.15}), shade, 0.035);
    easel.stroke(Easel::curve({-0.14, 0.04}, {-0.13, -0.05}, {-0.14, -0.13}, {-0.08, -0.19}),
                 Qt::white, 0.055);
}

} // namespace

void drawBell(Easel& easel) {
    easel.fill(Easel::oval({0, 0}, 0.58, 0.58), faded(easel.theme.gold, 0.28));
    easel.painter.rotate(12);
    drawBellMetal(easel);
    for (const double side : {-1.0, 1.0})
        easel.body({Easel::polygon({{0, -0.35}, {side * 0.22, -0.48}, {side * 0.24, -0.27}})},
                   ribbonRed);
    easel.body({Easel::oval({0, -0.35}, 0.045, 0.045)}, ribbonRed);
}

} // namespace gridchase
