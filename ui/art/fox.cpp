#include "ui/art/chasers.h"

namespace gridchase {
namespace {

QColor foxMaskColour(const Easel& easel, const Bearing& bearing) {
    return mixed(bearing.colour, easel.theme.outline, 0.6);
}

void drawFoxProfile(Easel& easel, const Bearing& bearing) {
    const QColor dark = foxMaskColour(easel, bearing);
    const double back = bearing.isFierce() ? bearing.gait().swing * 0.025 : 0.14;
    easel.body({Easel::polygon({{-0.04, -0.16}, {0.08 - back, -0.46 + back}, {0.16, -0.12}})},
               dark);
    QPainterPath head({-0.21, -0.08});
    head.lineTo(-0.17 - back, -0.48 + back);
    head.lineTo(0.03, -0.21);
    head.cubicTo({0.2, -0.2}, {0.2, -0.02}, {0.44, 0.02});
    head.quadTo({0.3, 0.2}, {-0.02, 0.21});
    for (const QPointF tuft : {QPointF(-0.24, 0.2), {-0.19, 0.12}, {-0.32, 0.06}})
        head.lineTo(tuft);
    head.closeSubpath();
    drawSolid(easel, {head}, bearing.colour);
    QPainterPath cheek({0.43, 0.035});
    cheek.quadTo({0.3, 0.2}, {-0.02, 0.21});
    for (const QPointF tuft : {QPointF(-0.24, 0.2), {-0.19, 0.12}, {-0.3, 0.065}, {0, 0.04}})
        cheek.lineTo(tuft);
    easel.fill(cheek, Qt::white);
    easel.fill(Easel::polygon({{-0.16, -0.16}, {-0.145 - back, -0.37 + back}, {-0.04, -0.2}}),
               dark);
    easel.fill(Easel::polygon({{-0.16, -0.09}, {0.12, -0.13}, {0.24, 0.01}, {0, 0.05}}), dark);
    easel.stroke(Easel::curve({0.32, 0.1}, {0.2, 0.14}, {0.12, 0.14}, {0.06, 0.1}),
                 easel.theme.outline, 0.025);
    easel.fill(Easel::oval({0.44, 0.02}, 0.052, 0.048), easel.theme.outline);
    drawChaserEye(easel, {0.07, -0.05}, 0.062, -1, bearing);
}

void drawFoxHead(Easel& easel, const Bearing& bearing) {
    if (bearing.aspect == Aspect::Side) {
        drawFoxProfile(easel, bearing);
        return;
    }
    const QColor dark = foxMaskColour(easel, bearing);
    const bool showsFace = bearing.aspect == Aspect::Front;
    const double droop = bearing.isFierce() ? 0 : 0.11;
    const double chin = showsFace ? 0.3 : 0.2;
    const auto half = [&](double side) {
        return Easel::polygon({{-side * 0.02, -0.2},
                               {side * 0.09, -0.21},
                               {side * (0.26 + droop), -0.46 + droop},
                               {side * 0.28, -0.1},
                               {side * 0.4, 0.02},
                               {side * 0.29, 0.05},
                               {side * 0.32, 0.12},
                               {side * 0.14, 0.17},
                               {side * 0.04, chin},
                               {-side * 0.02, chin}});
    };
    drawSolid(easel, {half(-1), half(1)}, bearing.colour);
    for (const double side : {-1.0, 1.0}) {
        easel.fill(Easel::polygon({{side * 0.14, -0.21},
                                   {side * (0.24 + droop * 0.8), -0.38 + droop},
                                   {side * 0.25, -0.15}}),
                   dark);
        if (!showsFace)
            continue;
        easel.fill(Easel::polygon({{side * 0.39, 0.02},
                                   {side * 0.29, 0.05},
                                   {side * 0.32, 0.12},
                                   {side * 0.14, 0.17},
                                   {side * 0.04, chin},
                                   {side * 0.06, 0.08},
                                   {side * 0.22, 0}}),
                   Qt::white);
        easel.fill(Easel::polygon({{side * 0.02, 0.04},
                                   {side * 0.04, -0.07},
                                   {side * 0.27, -0.13},
                                   {side * 0.23, 0.04},
                                   {side * 0.11, 0.07}}),
                   dark);
        drawChaserEye(easel, {side * 0.125, -0.025}, 0.06, side, bearing);
    }
    if (showsFace)
        easel.fill(Easel::oval({0, 0.28}, 0.06, 0.05), easel.theme.outline);
}

// A great brush with a white tip, drawn upright and then turned.
void drawFoxTail(Easel& easel, const Bearing& bearing) {
    const double swing = bearing.gait().swing;
    double degrees = (bearing.pose == 0 ? -12 : -20) + swing * 7;
    if (bearing.aspect == Aspect::Front)
        degrees = 48 + swing * 8;
    else if (bearing.aspect == Aspect::Back)
        degrees = 100 + swing * 12;
    drawPart(easel, {}, bearing.isFierce() ? 1 : 0.85, degrees, [&] {
        QPainterPath brush({0, 0.04});
        brush.cubicTo({-0.26, -0.1}, {-0.2, -0.42}, {0, -0.56});
        brush.cubicTo({0.06, -0.4}, {0.26, -0.2}, {0, 0.04});
        drawSolid(easel, {brush}, bearing.colour);
        QPainterPath tip({-0.155, -0.33});
        tip.quadTo({-0.11, -0.48}, {0, -0.56});
        for (const QPointF point :
             {QPointF(0.115, -0.33), {0.04, -0.37}, {-0.01, -0.29}, {-0.08, -0.37}})
            tip.lineTo(point);
        easel.fill(tip, Qt::white);
    });
}

} // namespace

// Pack: slim and masked, all ears, snout and tail.
void drawFox(Easel& easel, const Bearing& bearing) {
    drawAnimal(
        easel, bearing.aspect, bearing.pose,
        {bearing.colour, Qt::white, foxMaskColour(easel, bearing), 0.16, 0.085},
        [&] { drawFoxHead(easel, bearing); }, [&] { drawFoxTail(easel, bearing); });
}

} // namespace gridchase
