#include "ui/art/chasers.h"

namespace gridchase {
namespace {

// It hangs from the origin, and flies out to this side by so many degrees.
void drawHoundEar(Easel& easel, QPointF root, double side, double degrees, const Bearing& bearing) {
    drawPart(easel, root, 1, -side * degrees, [&] {
        QPainterPath ear({-0.04, 0});
        ear.cubicTo({-0.2, 0.5}, {0.2, 0.5}, {0.04, 0});
        ear.quadTo({0, -0.04}, {-0.04, 0});
        easel.body({ear}, bearing.colour.darker(160));
    });
}

double houndEarFlap(const Bearing& bearing) {
    return bearing.pose == 0 ? 12 : 44 - bearing.gait().swing * 20;
}

void drawHoundCollar(Easel& easel, const QPainterPath& band) {
    easel.limb(band, QColor(0xd42a4c), 0.065);
    for (const double along : {0.12, 0.5, 0.88})
        easel.fill(Easel::oval(band.pointAtPercent(along), 0.024, 0.024), Qt::white);
}

void drawHoundProfile(Easel& easel, const Bearing& bearing) {
    const QColor pale = mixed(bearing.colour, Qt::white, 0.72);
    const QPainterPath muzzle = Easel::box({0.05, -0.07, 0.38, 0.22}, 0.1);
    drawHoundCollar(easel, Easel::lines({{-0.24, 0.1}, {-0.02, 0.28}}));
    easel.body({Easel::polygon({{0, 0.1}, {0.32, 0.12}, {0.3, 0.24}, {0.03, 0.22}})},
               QColor(0x7a1f35));
    easel.limb(Easel::lines({{0.02, 0.22}, {0.3, 0.26}}), pale, 0.05);
    easel.body({Easel::oval({0.17 - bearing.gait().swing * 0.02, 0.26}, 0.04, 0.075)}, Easel::pink);
    drawSolid(easel, {Easel::oval({-0.02, -0.04}, 0.24, 0.24), muzzle}, bearing.colour);
    easel.fill(muzzle, pale);
    easel.fill(Easel::polygon({{0.24, 0.16}, {0.33, 0.16}, {0.29, 0.24}}), Qt::white);
    easel.fill(Easel::oval({0.41, -0.04}, 0.075, 0.062), easel.theme.outline);
    drawChaserEye(easel, {0.07, -0.11}, 0.072, -1, bearing);
    drawHoundEar(easel, {-0.12, -0.23}, -1, houndEarFlap(bearing) * 1.3, bearing);
}

void drawHoundHead(Easel& easel, const Bearing& bearing) {
    if (bearing.aspect == Aspect::Side) {
        drawHoundProfile(easel, bearing);
        return;
    }
    const QColor pale = mixed(bearing.colour, Qt::white, 0.72);
    const bool showsFace = bearing.aspect == Aspect::Front;
    drawHoundCollar(easel, Easel::curve({-0.21, 0.19}, {-0.1, 0.3}, {0.1, 0.3}, {0.21, 0.19}));
    drawSolid(easel, {Easel::box({-0.25, -0.29, 0.5, 0.49}, 0.21)}, bearing.colour);
    for (const double side : {-1.0, 1.0})
        drawHoundEar(easel, {side * 0.25, -0.22}, side, houndEarFlap(bearing), bearing);
    if (!showsFace) {
        easel.fill(Easel::polygon({{-0.06, -0.285}, {0.06, -0.285}, {0, 0.02}}), pale);
        return;
    }
    easel.body({Easel::oval({bearing.gait().swing * 0.025, 0.26}, 0.05, 0.075)}, Easel::pink);
    easel.body({Easel::oval({-0.09, 0.13}, 0.115, 0.1), Easel::oval({0.09, 0.13}, 0.115, 0.1)},
               pale);
    easel.fill(Easel::oval({0, 0.06}, 0.085, 0.06), easel.theme.outline);
    for (const double side : {-1.0, 1.0})
        drawChaserEye(easel, {side * 0.11, -0.1}, 0.068, side, bearing);
}

// Short, and between its legs when it is scared.
void drawHoundTail(Easel& easel, const Bearing& bearing) {
    const double swing = bearing.gait().swing;
    QPointF tip(-0.18 + swing * 0.04, bearing.isFierce() ? -0.26 : 0.2);
    if (bearing.aspect == Aspect::Front)
        tip = {0.26 + swing * 0.05, bearing.isFierce() ? 0.02 : 0.2};
    else if (bearing.aspect == Aspect::Back)
        tip = {0.06 + swing * 0.14, 0.26};
    easel.limb(Easel::curve({}, {tip.x() * 0.6, tip.y() * 0.1}, {tip.x(), tip.y() * 0.6}, tip),
               bearing.colour, 0.075);
    easel.fill(Easel::oval(tip, 0.042, 0.042), Qt::white);
}

} // namespace

// Path: stocky, with flying ears. It follows its nose.
void drawHound(Easel& easel, const Bearing& bearing) {
    const QColor pale = mixed(bearing.colour, Qt::white, 0.72);
    drawAnimal(
        easel, bearing.aspect, bearing.pose, {bearing.colour, pale, pale, 0.215, 0.125},
        [&] { drawHoundHead(easel, bearing); }, [&] { drawHoundTail(easel, bearing); });
}

} // namespace gridchase
