#include "ui/art/plot_easel.h"

namespace gridchase {
namespace {

constexpr QRgb roofBrick = 0xa8604c;
constexpr QRgb roofCoping = 0xc4a88c;

QColor roofColourOf(PlotEasel& easel) {
    return easel.pickOf({0xd4694a, 0xb8504a, 0x6c5c68, 0x4f9484, 0xd4694a});
}

void drawChimneyStack(PlotEasel& easel, QRectF area, double frontHeight) {
    const auto [top, front] = easel.cuboid(area, frontHeight, 0x80625c, roofBrick);
    easel.masonry(front.adjusted(0, 0.05, 0, 0), {0.28, 0.14}, roofBrick);
    for (const QRectF& place : partsOf(top, 0.42, 0.6)) {
        const QPointF foot = place.center() + QPointF(0, 0.06);
        const double tall = 0.24 + 0.05 * easel.pick(3);
        easel.outlined(Easel::box({foot.x() - 0.1, foot.y() - tall, 0.2, tall}, 0.05), 0xe08a58);
        easel.disc(foot - QPointF(0, tall - 0.05), 0.075, PlotEasel::iron, 0.55);
    }
}

// The storey under a roof. Most of its windows are lit.
void drawAttic(PlotEasel& easel, QRectF front) {
    easel.masonry(front, {0.34, 0.16}, easel.pickOf({roofBrick, 0xb89c80, 0x8c6a64}));
    easel.rect({front.topLeft(), QSizeF(front.width(), 0.09)}, QColor(20, 12, 40, 130));
    for (const QRectF& bay : columnsOf(front, 0.95)) {
        const QRectF window = centredAt(pointIn(bay, 0.5, 0.48), 0.36, front.height() * 0.42);
        if (easel.pick(4) == 0) {
            easel.outlined(Easel::box(window), 0x404c78);
            continue;
        }
        easel.litWindow(window);
        easel.glow(pointIn(bay, 0.5, 1) + QPointF(0, 0.15), 1.25, 0.7);
    }
}

void drawDormer(PlotEasel& easel, QPointF sill, const QColor& tiles) {
    const auto at = [&](double x, double y) { return sill + QPointF(x, y); };
    easel.outlined(Easel::polygon({at(-0.38, -0.36), at(-0.3, -0.62), at(0, -0.82), at(0.3, -0.62),
                                   at(0.38, -0.36)}),
                   tiles.lighter(118));
    easel.outlined(
        Easel::polygon({at(-0.28, 0), at(-0.28, -0.38), at(0, -0.6), at(0.28, -0.38), at(0.28, 0)}),
        roofCoping);
    easel.litWindow(centredAt(at(0, -0.21), 0.3, 0.28));
    easel.glow(sill, 0.9, 0.6);
}

// Its ridge runs across, and its ends slope too.
void drawHippedRoof(PlotEasel& easel) {
    const QColor tiles = roofColourOf(easel);
    const auto [top, front] =
        easel.cuboid(easel.bounds(), easel.usualFront() * 0.9, tiles, roofBrick);
    drawAttic(easel, front);
    easel.masonry(top, {0.3, 0.2}, tiles);
    const double hip = std::min(top.height() * 0.45, top.width() * 0.3);
    const QPointF left = pointIn(top, 0, 0.3) + QPointF(hip, 0);
    const QPointF right = pointIn(top, 1, 0.3) - QPointF(hip, 0);
    easel.shape(Easel::polygon({top.topLeft(), top.topRight(), right, left}),
                QColor(235, 240, 255, 60));
    easel.shape(Easel::polygon({top.topRight(), top.bottomRight(), right}),
                QColor(235, 240, 255, 90));
    easel.shape(Easel::polygon({top.topLeft(), top.bottomLeft(), left}), QColor(16, 10, 50, 105));
    const QRectF eaves = shrunk(top, 0.03);
    for (const QLineF& ridge : {QLineF(left, right),
                                {eaves.topLeft(), left},
                                {eaves.bottomLeft(), left},
                                {eaves.topRight(), right},
                                {eaves.bottomRight(), right}})
        easel.line(ridge.p1(), ridge.p2(), tiles.lighter(145), 0.06);
    if (!easel.isLarge()) {
        drawChimneyStack(easel, {right.x() - 0.6, right.y() - 0.14, 0.4, 0.38}, 0.24);
        return;
    }
    int which = easel.pick(3);
    const QRectF slope(QPointF(left.x() - 0.2, left.y()), QPointF(right.x() + 0.2, top.bottom()));
    for (const QRectF& place : columnsOf(slope, 1.1)) {
        if (++which % 3 != 0 && top.height() > 1.3) {
            drawDormer(easel, pointIn(place, 0.5, 0.5) + QPointF(0, 0.36), tiles);
            continue;
        }
        easel.litWindow(centredAt(pointIn(place, 0.5, 0.55), 0.44, 0.34));
    }
    drawChimneyStack(easel, {right.x() - 0.5, right.y() - 0.36, 0.5, 0.5}, 0.3);
}

// Its ridge runs away from the player, and its gable faces the front.
void drawGabledRoof(PlotEasel& easel) {
    const QColor tiles = roofColourOf(easel);
    const QRectF area = easel.bounds().adjusted(0, 0.16, 0, 0);
    const auto [top, front] = easel.cuboid(area, easel.usualFront() * 0.85, tiles, roofBrick);
    drawAttic(easel, front);
    for (const QRectF& roof : columnsOf(top, 2.2)) {
        const QPointF peak = pointIn(roof, 0.5, 1) - QPointF(0, std::min(roof.width() * 0.4, 0.7));
        const QPointF back = pointIn(roof, 0.5, 0) - QPointF(0, 0.32);
        for (const double side : {0.0, 1.0}) {
            const QLineF eave(pointIn(roof, side, 0), pointIn(roof, side, 1));
            const QColor slope = tiles.lighter(side > 0 ? 118 : 74);
            easel.outlined(Easel::polygon({back, eave.p1(), eave.p2(), peak}), slope);
            const int courses = qRound(roof.height() / 0.24);
            for (int course = 1; course < courses; ++course)
                easel.line(eave.pointAt(1.0 * course / courses),
                           QLineF(back, peak).pointAt(1.0 * course / courses), slope.darker(128),
                           0.028);
        }
        easel.line(back, peak, tiles.lighter(150), 0.07);
        easel.outlined(Easel::polygon({roof.bottomLeft(), peak, roof.bottomRight()}), roofCoping);
        if (roof.width() < 1.2)
            continue;
        const QPointF window = pointIn(roof, 0.5, 1) - QPointF(0, 0.26);
        easel.disc(window, 0.18, PlotEasel::iron);
        easel.shine(Easel::oval(window, 0.13, 0.13), PlotEasel::lampYellow);
    }
}

void drawWaterTank(PlotEasel& easel, QPointF foot, double size) {
    const auto at = [&](double x, double y) { return foot + QPointF(x, y) * size; };
    easel.disc(at(-0.1, -0.03), size * 0.5, QColor(16, 10, 50, 80), 0.3);
    for (const double x : {-0.33, 0.0, 0.33})
        easel.line(at(x, -0.3), at(x * 1.15, 0), PlotEasel::iron, size * 0.06);
    const QRectF tank(at(-0.4, -0.86), at(0.4, -0.2));
    easel.outlined(Easel::box(tank, size * 0.08), 0xa87a4c);
    easel.rect(tank.adjusted(size * 0.52, 0, -size * 0.06, 0), 0xc89860);
    easel.uprightLines(tank, size * 0.12, 0x7c5232, 0.02);
    easel.levelLines(tank, size * 0.22, PlotEasel::iron, 0.04);
    easel.outlined(Easel::polygon({at(-0.47, -0.8), at(0, -1.12), at(0.47, -0.8), at(0, -0.74)}),
                   0x56608a);
    easel.shape(Easel::polygon({at(0, -1.12), at(0.47, -0.8), at(0, -0.74)}), 0x8490b8);
}

void drawFlatRoof(PlotEasel& easel) {
    const auto [top, front] =
        easel.cuboid(easel.bounds(), easel.usualFront() * 0.9, roofCoping, roofBrick);
    drawAttic(easel, front);
    const QRectF deck = shrunk(top, 0.11);
    easel.rect(deck, 0x4c4a60);
    easel.rect(deck.adjusted(0, 0.1, -0.06, 0), 0x66647a);
    const QList<QRectF> places = columnsOf(deck, 1.5);
    const double size = std::min(deck.height() + 0.1, 1.5);
    drawWaterTank(easel, pointIn(places.first(), 0.5, 0.5) + QPointF(0, size * 0.42), size);
    for (const QRectF& place : places.mid(1))
        for (const QRectF& bay : rowsOf(place, 1.1)) {
            easel.outlined(Easel::box(centredAt(bay.center() + QPointF(0, 0.08), 1.02, 0.68)),
                           roofCoping);
            for (const double x : {-0.22, 0.22})
                easel.litWindow(centredAt(bay.center() + QPointF(x, 0.02), 0.4, 0.42));
            easel.glow(bay.center(), 1.2, 0.6);
        }
}

} // namespace

void drawRooftopsFurniture(PlotEasel& easel) {
    if (easel.width * easel.height <= 2 && easel.variant % 3 != 0)
        drawChimneyStack(easel, easel.bounds().adjusted(0, 0.08, 0, 0), 0.6);
    else if (easel.isLarge() && easel.variant % 4 == 0)
        drawFlatRoof(easel);
    else if (easel.width == 1 || (easel.isLarge() && easel.variant % 4 == 2))
        drawGabledRoof(easel);
    else
        drawHippedRoof(easel);
}

// A low parapet, with the town and the night sky beyond it.
void drawRooftopsBackWall(PlotEasel& easel) {
    const QRectF sky(0, 0, easel.width, 0.72);
    easel.masonry({0, 0.76, sky.width(), 0.24}, {0.34, 0.12}, roofBrick);
    easel.rect({0, 0.7, sky.width(), 0.08}, roofCoping);
    QLinearGradient night(sky.topLeft(), sky.bottomLeft());
    night.setStops({{0, QColor(0x1a2050)}, {1, QColor(0x54508e)}});
    easel.lights.sources.append({Easel::box(sky), night});
    for (const QRectF& place : columnsOf(sky, 0.5)) {
        const QPointF star = pointIn(place, 0.1 + 0.1 * easel.pick(9), 0.08 + 0.06 * easel.pick(6));
        const double size = 0.014 + 0.008 * easel.pick(3);
        easel.shine(Easel::oval(star, size, size), 0xfff8e0);
        const QRectF house = place.adjusted(0, 0.34 + 0.07 * easel.pick(4), 0, 0);
        const double pitch = easel.pick(2) == 0 ? -0.4 : 0;
        easel.shine(Easel::polygon({house.bottomLeft(), house.topLeft(), pointIn(house, 0.5, pitch),
                                    house.topRight(), house.bottomRight()}),
                    0x171a38);
        if (easel.pick(3) > 0)
            easel.shine(
                Easel::box(centredAt(pointIn(house, 0.3 + 0.4 * easel.pick(2), 0.5), 0.06, 0.08)),
                PlotEasel::lampYellow);
    }
}

} // namespace gridchase
