#include "ui/art/night_drawings.h"
#include "ui/art/rat_head.h"

// A carnival queen under a hat of fruit, and the dancers who follow her on their hind legs. The
// pose says which leg kicks.

namespace gridchase {
namespace {

constexpr QRgb carnivalPink = 0xf0429a;
constexpr QRgb carnivalTeal = 0x1fc4b4;
constexpr QRgb carnivalYellow = 0xffd83d;

double kickOf(const Figure& figure) {
    return figure.pose % 2 == 0 ? 1 : -1;
}

void drawDancingLegs(Easel& easel, double kick, const QColor& fur) {
    for (const QPointF foot : {QPointF(-kick * 0.09, 0.44), {kick * 0.33, 0.33}}) {
        easel.limb(Easel::lines({{foot.x() * 0.3, 0.26}, foot}), fur, 0.06);
        easel.body({Easel::oval(foot, 0.07, 0.04)}, Easel::pink);
    }
}

void drawMaraca(Easel& easel, QPointF shoulder, QPointF paw, const QColor& fur) {
    const QPointF ball = paw + QPointF(paw.x() * 0.16, -0.15);
    easel.limb(Easel::lines({shoulder, paw}), fur, 0.06);
    easel.limb(Easel::lines({paw, ball}), easel.theme.wood, 0.025);
    easel.body({Easel::oval(ball, 0.08, 0.095)}, carnivalYellow);
    easel.fill(Easel::box({ball - QPointF(0.078, 0.02), QSizeF(0.156, 0.045)}), carnivalPink);
    easel.fill(Easel::oval(paw, 0.045, 0.045), Easel::pink);
}

void drawFlounce(Easel& easel, double hem, double half, const QColor& colour) {
    QPainterPath skirt({-0.11, 0.06});
    skirt.lineTo(-half, hem);
    constexpr int scallops = 4;
    for (int scallop = 1; scallop <= scallops; ++scallop) {
        const double x = half * (2.0 * scallop / scallops - 1);
        skirt.quadTo({x - half / scallops, hem + 0.11}, {x, hem});
    }
    skirt.lineTo(0.11, 0.06);
    skirt.closeSubpath();
    easel.stroke(skirt, easel.theme.outline, 0.06);
    easel.fill(skirt, colour);
}

void drawFruitHat(Easel& easel) {
    for (const double degrees : {-42, 42, 0})
        easel.body({QTransform::fromTranslate(0, -0.3).rotate(degrees).map(
                       Easel::oval({0, -0.2}, 0.05, 0.15))},
                   degrees == 0 ? carnivalPink : carnivalTeal);
    easel.limb(Easel::curve({0.05, -0.3}, {0.2, -0.28}, {0.28, -0.34}, {0.29, -0.44}),
               carnivalYellow, 0.07);
    easel.body({Easel::oval({-0.15, -0.33}, 0.085, 0.085)}, 0xe8333f);
    easel.body({Easel::oval({0.02, -0.36}, 0.1, 0.1)}, 0xff9526);
    easel.body({Easel::box({-0.2, -0.27, 0.4, 0.09}, 0.045)}, carnivalPink);
}

} // namespace

void drawCongaHead(Easel& easel, const Figure& figure) {
    // She never turns her back on her public.
    const Aspect aspect = figure.look.x != 0 ? Aspect::Side : Aspect::Front;
    drawRatHead(easel, {0xe9dcf0, aspect, figure.isDazed ? RatLook::Dazed : RatLook::Glad, 0.13});
    easel.stroke(Easel::oval({-0.31, 0.03}, 0.055, 0.07), easel.theme.gold, 0.035);
    drawFruitHat(easel);
}

void drawCongaLeader(Easel& easel, const Figure& figure) {
    const QColor fur(0xe9dcf0);
    const double kick = kickOf(figure);
    easel.groundShadow();
    drawPart(easel, {-0.24, 0.3}, 1, 0, [&] { drawRatTail(easel, kick); });
    drawDancingLegs(easel, kick, fur);
    for (const double side : {-1.0, 1.0})
        drawMaraca(easel, {side * 0.08, 0.08}, {side * 0.45, 0.02 + side * kick * 0.1}, fur);
    drawPart(easel, {}, 1, -kick * 7, [&] {
        drawFlounce(easel, 0.3, 0.34, carnivalTeal);
        drawFlounce(easel, 0.23, 0.28, carnivalYellow);
        drawFlounce(easel, 0.15, 0.21, carnivalPink);
    });
    drawPart(easel, {0, -0.12}, 0.85, kick * 6, [&] { drawCongaHead(easel, figure); });
}

// A weak link has lost its hat and its skirt, and can hardly keep up.
void drawDancer(Easel& easel, const Figure& figure) {
    const bool isWeak = figure.breed != 0;
    const QColor fur = isWeak ? QColor(0xf4f0ea) : QColor(0x9d90b8);
    const double kick = kickOf(figure);
    const Aspect aspect = figure.look.x != 0 ? Aspect::Side : Aspect::Front;
    easel.fill(Easel::oval({0, 0.44}, 0.28, 0.08), QColor(0, 0, 0, 55));
    drawPart(easel, {-0.12, 0.3}, 0.9, 0, [&] { drawRatTail(easel, kick); });
    drawDancingLegs(easel, kick, fur);
    if (aspect == Aspect::Side)
        easel.limb(Easel::lines({{0, 0.1}, {0.46, 0.12}}), fur, 0.055);
    else
        easel.limb(
            Easel::lines({{-0.33, 0.04 + kick * 0.08}, {0, 0.14}, {0.33, 0.04 - kick * 0.08}}), fur,
            0.055);
    drawSolid(easel, {Easel::oval({0, 0.17}, isWeak ? 0.12 : 0.15, 0.16)}, fur);
    if (!isWeak)
        drawPart(easel, {0, 0.09}, 1, -kick * 8,
                 [&] { drawFlounce(easel, 0.2, 0.23, carnivalPink); });
    drawPart(easel, {0, -0.12}, 0.78, kick * 8, [&] {
        drawRatHead(easel, {fur, aspect, isWeak ? RatLook::Worried : RatLook::Glad});
        if (isWeak) {
            easel.body(
                {Easel::polygon({{0.34, -0.56}, {0.41, -0.42}, {0.34, -0.37}, {0.27, -0.42}})},
                0x8fdcff);
            return;
        }
        easel.body({Easel::polygon({{-0.13, -0.2}, {0, -0.56}, {0.13, -0.2}})}, carnivalYellow);
        easel.body({Easel::oval({0, -0.57}, 0.04, 0.04)}, carnivalPink);
    });
}

} // namespace gridchase
