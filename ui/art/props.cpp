#include "ui/art/drawings.h"

namespace gridchase {

void drawFish(Easel& easel) {
    const QColor colour = easel.theme.fish;
    easel.fill(Easel::oval({0, 0.3}, 0.28, 0.06), QColor(0, 0, 0, 40));
    easel.painter.rotate(-15);
    QPainterPath trunk({0.38, 0});
    trunk.cubicTo({0.22, -0.27}, {-0.1, -0.24}, {-0.24, 0});
    trunk.cubicTo({-0.1, 0.24}, {0.22, 0.27}, {0.38, 0});
    easel.body({Easel::polygon({{-0.17, 0}, {-0.4, -0.18}, {-0.34, 0}, {-0.4, 0.18}}),
                Easel::polygon({{0.12, -0.17}, {-0.08, -0.28}, {-0.08, -0.12}}), trunk},
               colour.darker(120));
    easel.fill(trunk, colour);
    easel.fill(Easel::oval({0.08, 0.19}, 0.3, 0.14).intersected(trunk),
               mixed(colour, Qt::white, 0.6));
    easel.stroke(Easel::curve({0.1, -0.12}, {0.04, -0.05}, {0.04, 0.05}, {0.1, 0.12}),
                 colour.darker(150), 0.03);
    easel.fill(Easel::oval({0.22, -0.04}, 0.04, 0.04), easel.theme.outline);
}

// A lit cat flap.
void drawExit(Easel& easel) {
    const auto arch = [](double half, double top) {
        QPainterPath path({-half, 0.42});
        path.arcTo(QRectF(-half, top, 2 * half, 2 * half), 180, -180);
        path.lineTo(half, 0.42);
        path.closeSubpath();
        return path;
    };
    const QColor colour = easel.theme.exit;
    easel.fill(Easel::oval({0, 0}, 0.62, 0.62), faded(colour, 0.22));
    easel.body({arch(0.38, -0.44)}, colour);
    easel.fill(arch(0.27, -0.33), mixed(colour, Qt::white, 0.85));
    const QColor paw = colour.darker(150);
    easel.fill(Easel::oval({0, 0.17}, 0.12, 0.1), paw);
    for (const QPointF toe : {QPointF(-0.15, 0.02), {-0.055, -0.07}, {0.055, -0.07}, {0.15, 0.02}})
        easel.fill(Easel::oval(toe, 0.045, 0.06), paw);
}

// With age it greys, leans and splits.
void drawPlank(Easel& easel, int age) {
    const QColor wood = mixed(easel.theme.wood, QColor(0x77706a), age * 0.24);
    easel.fill(Easel::oval({0, 0.44}, 0.5, 0.08), QColor(0, 0, 0, 50));
    for (const double y : {-0.16, 0.2})
        easel.body({Easel::polygon({{-0.5, y}, {0.5, y}, {0.5, y + 0.1}, {-0.5, y + 0.1}})},
                   wood.darker(135));
    for (const double side : {-1.0, 1.0}) {
        easel.painter.save();
        easel.painter.translate(side * 0.24, 0.44);
        easel.painter.rotate(side * age * age * (side < 0 ? 0.9 : 1.5));
        const bool isBroken = age == Figure::plankAges - 1 && side > 0;
        easel.body({isBroken
                        ? Easel::polygon({{-0.15, 0},
                                          {-0.15, -0.62},
                                          {-0.04, -0.5},
                                          {0.04, -0.66},
                                          {0.15, -0.48},
                                          {0.15, 0}})
                        : Easel::polygon(
                              {{-0.15, 0}, {-0.15, -0.76}, {0, -0.93}, {0.15, -0.76}, {0.15, 0}})},
                   wood);
        easel.stroke(Easel::lines({{-0.08, -0.08}, {-0.08, -0.45}}), wood.lighter(125), 0.035);
        easel.fill(Easel::oval({0.03, -0.19}, 0.028, 0.028), wood.darker(200));
        if (age >= 2)
            easel.stroke(Easel::lines({{0.12, -0.48}, {0.02, -0.4}, {0.07, -0.33}, {-0.03, -0.27}}),
                         easel.theme.outline, 0.03);
        easel.painter.restore();
    }
}

} // namespace gridchase
