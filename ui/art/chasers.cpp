#include "ui/art/chasers.h"

#include <array>
#include <cmath>

namespace gridchase {
namespace {

void drawShivers(Easel& easel, double swing) {
    for (const double side : {-1.0, 1.0})
        easel.stroke(Easel::lines({{side * 0.5, -0.6},
                                   {side * 0.6, -0.52 + swing * 0.02},
                                   {side * 0.53, -0.42},
                                   {side * 0.63, -0.33}}),
                     easel.theme.fish, 0.055);
}

QPainterPath eyeSpiral(QPointF centre, double radius) {
    constexpr int steps = 16;
    QPainterPath spiral(centre);
    for (int step = 1; step <= steps; ++step)
        spiral.lineTo(centre + QPointF(std::cos(step * 0.65), std::sin(step * 0.65)) * radius *
                                   step / steps);
    return spiral;
}

} // namespace

void drawChaserEye(Easel& easel, QPointF centre, double radius, double side,
                   const Bearing& bearing) {
    const QColor& ink = easel.theme.outline;
    if (bearing.isFierce()) {
        easel.eye(centre, radius, bearing.aspect == Aspect::Side ? Cell{1, 0} : Cell{0, 1});
        if (side != 0)
            easel.stroke(Easel::lines({centre + QPointF(side * 1.15, -1.45) * radius,
                                       centre + QPointF(-side * 1.05, -0.6) * radius}),
                         ink, 0.055);
        return;
    }
    const double wide = radius + 0.02;
    easel.fill(Easel::oval(centre, wide + 0.025, wide * 1.12 + 0.025), ink);
    easel.fill(Easel::oval(centre, wide, wide * 1.12), Qt::white);
    if (bearing.isScared)
        easel.fill(Easel::oval(centre, wide * 0.3, wide * 0.3), ink);
    else
        easel.stroke(eyeSpiral(centre, wide * 0.85), ink, wide * 0.26);
}

void drawChaser(Easel& easel, const Figure& figure) {
    constexpr std::array breeds{drawCyclops, drawGhost, drawHound, drawSpider,
                                drawFox,     drawBat,   drawRobot};
    const Bearing bearing{colourOf(figure, easel.theme), aspectOf(figure.look), figure.pose,
                          figure.isScared, figure.isDazed};
    if (figure.isScared)
        drawShivers(easel, bearing.gait().swing);
    // One that is scared or dazed sinks toward the ground.
    const double size = bearing.isFierce() ? 1 : 0.92;
    easel.painter.translate(0, 0.42 * (1 - size));
    easel.painter.scale(figure.look.x < 0 ? -size : size, size);
    if (figure.isDazed)
        easel.painter.rotate(-7);
    breeds[figure.breed % breeds.size()](easel, bearing);
}

} // namespace gridchase
