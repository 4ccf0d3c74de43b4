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

// A lit cat flap, or a dark and barred one.
void drawExit(Easel& easel, bool isShut) {
    const auto arch = [](double half, double top) {
        QPainterPath path({-half, 0.42});
        path.arcTo(QRectF(-half, top, 2 * half, 2 * half), 180, -180);
        path.lineTo(half, 0.42);
        path.closeSubpath();
        return path;
    };
    const QColor colour = easel.theme.exit;
    if (isShut) {
        const QColor dull = mixed(colour, easel.theme.muted, 0.55);
        easel.body({arch(0.38, -0.44)}, dull);
        easel.fill(arch(0.27, -0.33), dull.darker(260));
        for (const double x : {-0.11, 0.11})
            easel.stroke(Easel::lines({{x, -0.3}, {x, 0.38}}), dull, 0.07);
        return;
    }
    easel.fill(Easel::oval({0, 0}, 0.62, 0.62), faded(colour, 0.22));
    easel.body({arch(0.38, -0.44)}, colour);
    easel.fill(arch(0.27, -0.33), mixed(colour, Qt::white, 0.85));
    const QColor paw = colour.darker(150);
    easel.fill(Easel::oval({0, 0.17}, 0.12, 0.1), paw);
    for (const QPointF toe : {QPointF(-0.15, 0.02), {-0.055, -0.07}, {0.055, -0.07}, {0.15, 0.02}})
        easel.fill(Easel::oval(toe, 0.045, 0.06), paw);
}

// A burrow in a heap of earth.
void drawHole(Easel& easel, bool hasEyes) {
    const QColor earth(0x9a7658);
    const auto mouth = [](double half, double top, double foot) {
        QPainterPath path({-half, foot});
        path.cubicTo({-half * 1.1, top}, {half * 1.1, top}, {half, foot});
        path.quadTo({0, foot + 0.14}, {-half, foot});
        return path;
    };
    if (hasEyes)
        easel.fill(Easel::oval({0, 0}, 0.64, 0.62), QColor(255, 60, 70, 85));
    easel.body({mouth(0.46, -0.68, 0.33)}, earth);
    easel.stroke(Easel::curve({-0.36, -0.04}, {-0.3, -0.28}, {-0.16, -0.35}, {-0.02, -0.36}),
                 earth.lighter(130), 0.05);
    easel.fill(mouth(0.34, -0.48, 0.35), earth.darker(190));
    easel.fill(mouth(0.3, -0.37, 0.35), QColor(0x120b14));
    for (const auto& [at, size] :
         {std::pair(QPointF(-0.41, 0.35), 0.09), {{0.42, 0.33}, 0.08}, {{0.3, 0.43}, 0.045}})
        easel.body({Easel::oval(at, size, size * 0.75)}, earth.lighter(135));
    if (!hasEyes)
        return;
    for (const double side : {-1.0, 1.0}) {
        QPainterPath eye({side * 0.03, 0.14});
        eye.lineTo(side * 0.22, 0.02);
        eye.cubicTo({side * 0.26, 0.24}, {side * 0.06, 0.26}, {side * 0.03, 0.14});
        easel.stroke(eye, QColor(0xff3b3b), 0.04);
        easel.fill(eye, QColor(0xfff07a));
    }
}

// A sprig in flower. The glow sets it off from a lawn.
void drawCatnip(Easel& easel) {
    const QColor green = easel.theme.catnip;
    const QColor bloom(0xb877f2);
    easel.fill(Easel::oval({0, 0}, 0.54, 0.54), faded(bloom, 0.28));
    easel.limb(Easel::lines({{0, 0.42}, {0, -0.1}}), green.darker(130), 0.05);
    QPainterPath leaf({0, 0});
    leaf.cubicTo({0.06, -0.2}, {0.3, -0.15}, {0.45, 0});
    leaf.cubicTo({0.3, 0.15}, {0.06, 0.2}, {0, 0});
    for (const auto& [y, angle] : {std::pair(0.07, -38), {0.07, -142}, {0.28, -4}, {0.28, -176}}) {
        const QTransform onStem = QTransform::fromTranslate(0, y).rotate(angle);
        easel.body({onStem.map(leaf)}, y < 0.1 ? green.darker(112) : green);
        easel.stroke(onStem.map(Easel::lines({{0.03, 0}, {0.3, 0}})), mixed(green, Qt::white, 0.6),
                     0.03);
    }
    easel.body({Easel::oval({0, -0.16}, 0.13, 0.09), Easel::oval({0, -0.29}, 0.105, 0.085),
                Easel::oval({0, -0.41}, 0.065, 0.08)},
               bloom);
    for (const QPointF petal :
         {QPointF(-0.05, -0.17), {0.06, -0.15}, {0.02, -0.29}, {-0.01, -0.42}})
        easel.fill(Easel::oval(petal, 0.035, 0.035), mixed(bloom, Qt::white, 0.65));
}

} // namespace gridchase
