#include "ui/art/cat_head.h"

namespace gridchase {
namespace {

constexpr QRgb catThroat = 0x7a1f35;
constexpr QRgb catNose = 0xe0506f;

// Broad at the cheeks, which end in tufts. `turn` is 1 for a head seen from the side.
QPainterPath catSkull(double turn, double cheeks) {
    const double wide = 0.33 + cheeks;
    QPainterPath skull({0, -0.27});
    skull.cubicTo({0.2, -0.27}, {0.32, -0.17}, {wide, 0});
    if (turn > 0 || cheeks > 0) {
        skull.cubicTo({wide + 0.08, 0.14}, {wide - 0.02, 0.28}, {0, 0.28});
    } else {
        skull.lineTo(wide + 0.06, 0.08);
        skull.lineTo(wide - 0.01, 0.11);
        skull.cubicTo({wide - 0.03, 0.22}, {0.16, 0.28}, {0, 0.28});
    }
    if (cheeks > 0) {
        skull.cubicTo({0.02 - wide, 0.28}, {-0.08 - wide, 0.14}, {-wide, 0});
    } else {
        skull.cubicTo({-0.16, 0.28}, {0.03 - wide, 0.22}, {0.01 - wide, 0.11});
        skull.lineTo(-0.06 - wide, 0.08);
        skull.lineTo(-wide, 0);
    }
    skull.cubicTo({-0.32, -0.17}, {-0.2, -0.27}, {0, -0.27});
    return skull;
}

QPointF catEarTip(double side, double turn, CatLook look) {
    if (look == CatLook::Sad || look == CatLook::Stunned)
        return {side * 0.46, -0.25};
    return {side * (0.3 - turn * 0.04) - turn * 0.02, -0.44};
}

QPainterPath catEar(double side, QPointF tip) {
    QPainterPath ear({side * 0.31, -0.06});
    ear.quadTo((tip + QPointF(side * 0.4, -0.1)) / 2, tip);
    ear.quadTo((tip + QPointF(side * 0.1, -0.31)) / 2, {side * 0.06, -0.24});
    ear.closeSubpath();
    return ear;
}

void drawCatEye(CatEasel& easel, QPointF at, double side, double turn, CatLook look) {
    const QColor& ink = easel.ink;
    const auto line = [&](std::initializer_list<QPointF> points) {
        easel.stroke(Easel::lines(points).translated(at), easel.lineOnFur(), 0.042);
    };
    if (look == CatLook::Stunned) {
        line({{-0.055, -0.055}, {0.055, 0.055}});
        line({{-0.055, 0.055}, {0.055, -0.055}});
    } else if (look == CatLook::Gaping) {
        line({{side * 0.06, -0.09}, {-side * 0.05, -0.04}, {side * 0.06, -0.01}});
    } else if (look == CatLook::Swallowing || look == CatLook::Cheering) {
        easel.stroke(Easel::curve({-0.065, 0.02}, {-0.04, -0.07}, {0.04, -0.07}, {0.065, 0.02})
                         .translated(at),
                     easel.lineOnFur(), 0.045);
    } else {
        const double wide = 0.078 - turn * side * 0.008;
        const QPointF pupil = at + QPointF(turn * 0.022, 0.012 * (1 - turn));
        easel.fill(Easel::oval(at, wide + 0.018, 0.108), ink);
        easel.fill(Easel::oval(at + QPointF(0, 0.006), wide, 0.086), Qt::white);
        easel.fill(Easel::oval(pupil, 0.058, 0.074), easel.irisColour());
        easel.fill(Easel::oval(pupil, 0.038, 0.064), ink);
        easel.fill(Easel::oval(pupil + QPointF(-0.02, -0.03), 0.02, 0.02), Qt::white);
        if (look != CatLook::Sad)
            return;
        easel.fill(Easel::polygon({{side * 0.11, 0.01},
                                   {side * 0.11, -0.12},
                                   {-side * 0.1, -0.12},
                                   {-side * 0.1, -0.07}})
                       .translated(at),
                   easel.theme.cat);
        line({{side * 0.09, 0}, {-side * 0.08, -0.065}});
    }
}

// From the upper lip at the origin, with two fangs and a tongue.
void drawOpenCatMouth(CatEasel& easel, double half, double depth) {
    QPainterPath mouth({-half, 0});
    mouth.quadTo({-half / 2, 0.03}, {0, -0.01});
    mouth.quadTo({half / 2, 0.03}, {half, 0});
    mouth.cubicTo({half * 1.1, depth * 1.33}, {-half * 1.1, depth * 1.33}, {-half, 0});
    easel.stroke(mouth, easel.ink, 0.05);
    easel.fill(mouth, catThroat);
    easel.fill(Easel::oval({0, depth * 0.74}, half * 0.55, depth * 0.25), Easel::pink);
    for (const double side : {-1.0, 1.0})
        easel.fill(Easel::polygon({{side * half * 0.9, 0.005},
                                   {side * half * 0.35, 0.01},
                                   {side * half * 0.62, 0.04 + depth * 0.2}}),
                   Qt::white);
}

void drawCatMouth(CatEasel& easel, CatLook look) {
    switch (look) {
    case CatLook::Hungry: drawOpenCatMouth(easel, 0.105, 0.12); break;
    case CatLook::Gaping: drawOpenCatMouth(easel, 0.19, 0.29); break;
    case CatLook::Cheering: drawOpenCatMouth(easel, 0.13, 0.15); break;
    case CatLook::Swallowing:
        for (const double side : {-1.0, 1.0})
            easel.stroke(
                Easel::curve({0, -0.01}, {0, 0.06}, {side * 0.09, 0.07}, {side * 0.11, 0.01}),
                easel.ink, 0.03);
        break;
    case CatLook::Stunned:
        easel.body({Easel::box({0, 0.05, 0.08, 0.13}, 0.04)}, Easel::pink);
        [[fallthrough]];
    case CatLook::Sad:
        easel.stroke(Easel::curve({-0.09, 0.08}, {-0.04, 0.01}, {0.04, 0.01}, {0.09, 0.08}),
                     easel.ink, 0.035);
        break;
    }
}

void drawWhiskers(Easel& easel, double side, QPointF root, double rise) {
    const QColor colour = easel.theme.floor.lightness() < 128 ? Easel::cream : easel.theme.outline;
    for (const double droop : {0.0, 0.08})
        easel.stroke(Easel::lines({root + QPointF(0, droop * 0.6),
                                   root + QPointF(side * 0.2, droop * 1.3 - rise)}),
                     colour, 0.018);
}

void drawCatFace(CatEasel& easel, double turn, CatLook look) {
    const QPointF mouth = mouthOnCatHead(turn > 0 ? Aspect::Side : Aspect::Front) -
                          QPointF(0, look == CatLook::Gaping ? 0.09 : 0.05);
    easel.fill(Easel::oval({turn * 0.14, 0.155}, 0.21 - turn * 0.02, 0.12), Easel::cream);
    for (const double side : {-1.0, 1.0}) {
        drawCatEye(easel, {turn * 0.11 + side * (0.15 - turn * 0.025), -0.035}, side, turn, look);
        if (look == CatLook::Swallowing || look == CatLook::Cheering)
            easel.fill(Easel::oval({turn * 0.08 + side * 0.25, 0.09}, 0.06, 0.04), Easel::pink);
        drawWhiskers(easel, side, {side * 0.27 + turn * (0.12 - side * 0.06), 0.11}, 0.03);
    }
    drawPart(easel, mouth, 1, -turn * 8, [&] {
        drawCatMouth(easel, look);
        easel.fill(Easel::polygon({{-0.05, -0.065}, {0.05, -0.065}, {0, -0.005}}), catNose);
    });
}

// No face shows, but the whiskers point the way.
void drawBackOfCatHead(CatEasel& easel, CatLook look) {
    const QColor stripe = easel.theme.cat.darker(easel.isStriped() ? 140 : 112);
    for (const double side : {-1.0, 1.0}) {
        drawWhiskers(easel, side, {side * 0.35, -0.06}, 0.11);
        const QPointF tip = catEarTip(side, 0, look);
        easel.fill(Easel::polygon(
                       {tip, tip + QPointF(side * 0.035, 0.15), tip + QPointF(-side * 0.12, 0.08)}),
                   stripe);
    }
    if (!easel.isStriped())
        return;
    for (const auto& [y, half] : {std::pair(-0.16, 0.12), {-0.03, 0.21}, {0.1, 0.16}})
        easel.fill(
            Easel::polygon({{-half, y + 0.04}, {0, y - 0.035}, {half, y + 0.04}, {0, y + 0.035}}),
            stripe);
}

} // namespace

QPointF mouthOnCatHead(Aspect aspect) {
    if (aspect == Aspect::Back)
        return {0, -0.28};
    return aspect == Aspect::Side ? QPointF(0.18, 0.16) : QPointF(0, 0.17);
}

void drawCatHead(CatEasel& easel, Aspect aspect, CatLook look) {
    const double turn = aspect == Aspect::Side ? 1 : 0;
    const bool isFull =
        look == CatLook::Swallowing || (look == CatLook::Gaping && aspect == Aspect::Back);
    const bool dropsJaw = look == CatLook::Gaping && aspect != Aspect::Back;
    const QPainterPath jaw =
        dropsJaw ? Easel::oval({turn * 0.19, 0.21}, 0.23, 0.21) : QPainterPath();
    const CatHead head{aspect,
                       catSkull(turn, isFull ? 0.05 : 0),
                       {catEarTip(-1, turn, look), catEarTip(1, turn, look)}};
    drawBehindCatHead(easel, head);
    drawSolid(easel, {catEar(-1, head.earTips[0]), catEar(1, head.earTips[1]), head.skull, jaw},
              easel.theme.cat);
    drawCatHeadMarkings(easel, head);
    if (aspect == Aspect::Back) {
        drawBackOfCatHead(easel, look);
        drawCatHeadwear(easel, head);
        return;
    }
    easel.fill(jaw, Easel::cream);
    for (const double side : {-1.0, 1.0})
        easel.fill(
            Easel::polygon(
                {{side * 0.28, -0.17}, catEarTip(side, turn, look) * 0.86, {side * 0.15, -0.25}}),
            Easel::pink);
    drawCatHeadwear(easel, head);
    drawCatFace(easel, turn, look);
}

} // namespace gridchase
