#include "ui/art/animal.h"

#include <array>
#include <cmath>

namespace gridchase {
namespace {

constexpr double pawGround = 0.4;

void drawLeg(Easel& easel, QPointF hip, QPointF paw, const Coat& coat, int shade = 100) {
    const QPainterPath leg = Easel::lines({hip, paw});
    const QPainterPath foot = Easel::oval(paw, coat.legWidth * 0.68, coat.legWidth * 0.52);
    easel.stroke(foot, easel.theme.outline, 0.08);
    easel.stroke(leg, easel.theme.outline, coat.legWidth + 0.08);
    easel.stroke(leg, coat.fur.darker(shade), coat.legWidth);
    easel.fill(foot, mixed(coat.paws, coat.fur.darker(shade), (shade - 100) / 60.0));
}

void drawTrunkFromSide(Easel& easel, int pose, const Coat& coat) {
    const Gait gait = gaitOf(pose);
    const double length = 0.3 + (coat.girth - 0.2) * 0.5 + (gait.fore.x() - gait.hind.x()) * 0.07;
    const QTransform trunk = QTransform::fromTranslate(-0.13, 0.11 + gait.bob).rotate(gait.tilt);
    const QPointF shoulder = trunk.map(QPointF(0.17, 0.07));
    const QPointF hip = trunk.map(QPointF(-0.18, 0.06));
    // The far legs are half a pose behind.
    const Gait late = pose == 0 ? gait : gaitOf((pose + 2) % Figure::runPoses + 1);
    const QPointF far(0.13, -0.035);
    drawLeg(easel, hip + far, QPointF(-0.34, pawGround) + (gait.hind + late.hind) / 2 + far, coat,
            125);
    drawLeg(easel, shoulder + far, QPointF(0.06, pawGround) + (gait.fore + late.fore) / 2 + far,
            coat, 125);
    drawLeg(easel, hip, QPointF(-0.34, pawGround) + gait.hind, coat, 108);
    drawLeg(easel, shoulder, QPointF(0.06, pawGround) + gait.fore, coat, 108);

    drawSolid(easel, {trunk.map(Easel::oval({}, length, coat.girth))}, coat.fur);
    easel.fill(trunk.map(Easel::oval({0.07, coat.girth * 0.52}, length * 0.56, coat.girth * 0.42)),
               coat.belly);
    // The near legs grow out of the body, with no line across them.
    for (const auto& [from, to] : {std::pair(hip, QPointF(-0.34, pawGround) + gait.hind),
                                   {shoulder, QPointF(0.06, pawGround) + gait.fore}})
        easel.stroke(Easel::lines({from, (from + to) / 2 + (to - from) * 0.06}),
                     coat.fur.darker(108), coat.legWidth);
    if (coat.patches.isValid())
        easel.fill(trunk.map(Easel::oval({}, length, coat.girth) &
                             Easel::oval({-0.14, -0.14}, 0.16, 0.17)),
                   coat.patches);
    if (!coat.isStriped)
        return;
    for (const double x : {-0.62, -0.26, 0.1}) {
        const QPointF top(x * length, -coat.girth * std::sqrt(1 - x * x) + 0.005);
        easel.fill(trunk.map(Easel::polygon({top + QPointF(-0.04, 0.01 - x * 0.02),
                                             top + QPointF(0.04, x * 0.02),
                                             top + QPointF(0.025, coat.girth * 0.8)})),
                   coat.fur.darker(140));
    }
}

void drawTrunkFromFront(Easel& easel, const Gait& gait, const Coat& coat) {
    const double wide = coat.girth + 0.05;
    for (const double side : {-1.0, 1.0})
        drawLeg(easel, {side * (wide - 0.06), 0.1 + gait.bob},
                {side * (wide + 0.02), 0.32 + side * gait.swing * 0.06 + gait.bob}, coat, 122);
    drawSolid(easel, {Easel::oval({0, 0.12 + gait.bob}, wide, 0.15 + coat.girth * 0.45)}, coat.fur);
    easel.fill(Easel::oval({0, 0.22 + gait.bob}, wide * 0.62, 0.05 + coat.girth * 0.42),
               coat.belly);
    for (const double side : {-1.0, 1.0}) {
        const double x = side * (wide - 0.135);
        drawLeg(easel, {x, 0.24 + gait.bob}, {x, 0.44 - side * gait.swing * 0.075 + gait.bob * 0.7},
                coat);
    }
}

void drawTrunkFromBack(Easel& easel, const Gait& gait, const Coat& coat) {
    const double wide = coat.girth + 0.03;
    for (const double side : {-1.0, 1.0}) {
        drawLeg(easel, {side * (wide - 0.08), -0.02 + gait.bob},
                {side * (wide + 0.03), 0.1 + side * gait.swing * 0.09 + gait.bob}, coat, 122);
        drawLeg(easel, {side * (wide - 0.08), 0.25 + gait.bob},
                {side * (wide - 0.06), 0.45 - side * gait.swing * 0.08 + gait.bob * 0.7}, coat,
                108);
    }
    drawSolid(easel,
              {Easel::oval({0, gait.bob}, wide - 0.04, 0.2),
               Easel::oval({0, 0.17 + gait.bob}, wide + 0.01, 0.12 + coat.girth * 0.4)},
              coat.fur);
    if (coat.patches.isValid())
        easel.fill(Easel::oval({-wide * 0.4, 0.15 + gait.bob}, wide * 0.52, 0.12), coat.patches);
    if (coat.isStriped)
        for (const double y : {0.05, 0.15})
            easel.fill(Easel::polygon({{-wide * 0.75, y + 0.04 + gait.bob},
                                       {0, y - 0.03 + gait.bob},
                                       {wide * 0.75, y + 0.04 + gait.bob},
                                       {0, y + 0.035 + gait.bob}}),
                       coat.fur.darker(140));
}

} // namespace

Aspect aspectOf(Cell look) {
    if (look.x != 0)
        return Aspect::Side;
    return look.y < 0 ? Aspect::Back : Aspect::Front;
}

Gait gaitOf(int pose) {
    constexpr std::array<Gait, Figure::runPoses + 1> gaits{
        {{},                                                 // stand
         {-0.04, -11, {0.2, -0.17}, {-0.14, 0}, 1},          // push off
         {-0.09, 0, {0.3, -0.17}, {-0.25, -0.19}, 0.25},     // fly
         {-0.03, 11, {0.08, 0}, {-0.11, -0.17}, -1},         // land
         {0.01, -2, {-0.11, -0.02}, {0.13, -0.01}, -0.25}}}; // gather
    return gaits[pose % gaits.size()];
}

void drawSolid(Easel& easel, std::initializer_list<QPainterPath> parts, const QColor& colour) {
    QRectF bounds;
    for (const QPainterPath& part : parts) {
        bounds |= part.controlPointRect();
        easel.stroke(part, easel.theme.outline, 2 * Easel::outlineWidth);
    }
    const QBrush light = easel.gradientDown(
        bounds, {{0, mixed(colour, Qt::white, 0.22)}, {0.55, colour}, {1, colour.darker(116)}});
    for (const QPainterPath& part : parts)
        easel.paint(part, light);
}

void drawShadowUnder(Easel& easel, Aspect aspect, const Gait& gait) {
    const double size = 1 + gait.bob * 2;
    easel.fill(aspect == Aspect::Side ? Easel::oval({-0.04, 0.44}, 0.48 * size, 0.11 * size)
                                      : Easel::oval({0, 0.39}, 0.39 * size, 0.17 * size),
               QColor(0, 0, 0, 60));
}

void drawTrunk(Easel& easel, Aspect aspect, int pose, const Coat& coat) {
    switch (aspect) {
    case Aspect::Side: drawTrunkFromSide(easel, pose, coat); break;
    case Aspect::Front: drawTrunkFromFront(easel, gaitOf(pose), coat); break;
    case Aspect::Back: drawTrunkFromBack(easel, gaitOf(pose), coat); break;
    }
}

QPointF headPlaceOf(Aspect aspect, const Gait& gait) {
    if (aspect == Aspect::Side)
        return {0.18, -0.14 + gait.bob * 0.7 + gait.tilt * 0.003};
    return aspect == Aspect::Front ? QPointF(0, -0.1 + gait.bob)
                                   : QPointF(0, -0.2 + gait.bob * 0.4);
}

QPointF tailRootOf(Aspect aspect, const Gait& gait) {
    if (aspect == Aspect::Side)
        return {-0.38, 0.04 + gait.bob - gait.tilt * 0.004};
    return aspect == Aspect::Front ? QPointF(0.16, 0.1 + gait.bob) : QPointF(0, 0.26 + gait.bob);
}

QPainterPath raisedTail(Aspect aspect, int pose) {
    const double swing = gaitOf(pose).swing;
    if (aspect == Aspect::Front)
        return Easel::curve({}, {0.56, 0.12}, {0.14 - swing * 0.05, -0.4},
                            {0.42 + swing * 0.04, -0.5});
    if (aspect == Aspect::Back)
        return Easel::curve({}, {0.02, 0.26}, {0.34 + swing * 0.05, 0.3},
                            {0.42 + swing * 0.06, 0.04 + swing * 0.08});
    if (pose == 0)
        return Easel::curve({}, {-0.3, -0.02}, {-0.06, -0.3}, {-0.17, -0.43});
    return Easel::curve({}, {-0.2, -0.02 + swing * 0.04}, {-0.1, -0.24},
                        {-0.24, -0.3 + swing * 0.08});
}

} // namespace gridchase
