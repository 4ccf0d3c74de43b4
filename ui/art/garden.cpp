#include "ui/art/plot_easel.h"

namespace gridchase {
namespace {

constexpr QRgb gardenSoil = 0x5a3d2e;
constexpr QRgb gardenLeaf = 0x3f9448;

// Gives the soil in it.
QRectF drawRaisedBed(PlotEasel& easel, bool isBrick) {
    const QColor side = isBrick ? QColor(0xa85a48) : QColor(0x8f6640);
    const auto [top, front] =
        easel.cuboid(easel.bounds().adjusted(0, 0.1, 0, 0), 0.36, side.lighter(132), side);
    easel.masonry(front.adjusted(0, 0.04, 0, 0), {isBrick ? 0.32 : 1.3, 0.16}, side);
    const QRectF soil = shrunk(top, 0.09);
    easel.rect(soil, gardenSoil, 0.03);
    return soil;
}

void drawBlossom(PlotEasel& easel, QPointF at, const QColor& petal) {
    if (!easel.isDetailed) {
        easel.disc(at, 0.12, petal);
        return;
    }
    for (int turn = 0; turn < 5; ++turn)
        easel.disc(at + QLineF::fromPolar(0.075, 90 + turn * 72).p2(), 0.056, petal);
    easel.disc(at, 0.04, 0xf2c744);
}

void drawFlowerBed(PlotEasel& easel) {
    const QRectF soil = drawRaisedBed(easel, true);
    for (const QRectF& row : rowsOf(soil, 0.5)) {
        const QColor petal = easel.pickOf({0xff8fb8, 0xfff3f6, 0xb79cf5, 0xf2655c});
        for (const QRectF& place : columnsOf(row, 0.44)) {
            const QPointF at = place.center() - QPointF(0, 0.04 * easel.pick(4));
            easel.disc(at + QPointF(0, 0.04), 0.24, QColor(gardenLeaf).darker(100 + easel.pick(40)),
                       0.85);
            drawBlossom(easel, at - QPointF(0, 0.05), petal);
        }
    }
}

void drawVegetableBed(PlotEasel& easel) {
    int crop = easel.pick(3);
    for (const QRectF& row : rowsOf(drawRaisedBed(easel, false), 0.56)) {
        easel.rect(row.adjusted(0.04, row.height() * 0.3, -0.04, -0.05), 0x74503a, 0.1);
        crop = (crop + 1) % 3;
        for (const QRectF& place : columnsOf(row, crop == 0 ? 0.34 : 0.52)) {
            const QPointF at = place.center();
            if (crop == 0) { // carrots
                easel.disc(at + QPointF(0, 0.1), 0.08, 0xe9793a);
                for (const double lean : {-0.11, 0.0, 0.11})
                    easel.line(at + QPointF(0, 0.04), at + QPointF(lean, -0.2), 0x6fc055, 0.06);
                continue;
            }
            const QColor cabbage = crop == 1 ? QColor(0x6db35a) : QColor(0x8a5ca0);
            easel.disc(at, 0.23, cabbage.darker(130), 0.88);
            easel.disc(at - QPointF(0, 0.03), 0.16, cabbage);
            easel.disc(at - QPointF(0.02, 0.06), 0.09, cabbage.lighter(135));
        }
    }
}

// Rings of leaves in three tones, lit from the top left.
void drawTreeCrown(PlotEasel& easel, QRectF crown, bool hasFruit) {
    const double clump = std::min(crown.width(), crown.height()) * 0.21;
    const auto ring = [&](QRectF area, double size, const QColor& colour) {
        constexpr int clumps = 11;
        easel.disc(area.center(), area.width() / 2, colour, area.height() / area.width());
        for (int turn = 0; turn < clumps; ++turn) {
            const QPointF way = QLineF::fromPolar(0.5, turn * 360.0 / clumps).p2();
            easel.disc(pointIn(area, 0.5 + way.x(), 0.5 + way.y()), size, colour);
        }
    };
    const QRectF inner = shrunk(crown, clump);
    if (easel.isDetailed)
        ring(inner, clump + 0.035, easel.theme.outline);
    ring(inner, clump, 0x2a6e40);
    ring(shrunk(inner, clump * 0.15).translated(-clump * 0.1, -clump * 0.25), clump * 0.8,
         gardenLeaf);
    ring(shrunk(inner, clump * 0.7).translated(-clump * 0.4, -clump * 0.6), clump * 0.55, 0x68b856);
    if (hasFruit)
        for (const QRectF& place : partsOf(shrunk(crown, clump * 0.8), 0.45, 0.45))
            if (easel.pick(3) > 0)
                easel.disc(pointIn(place, easel.pick(9) / 8.0, easel.pick(9) / 8.0), 0.065,
                           0xe5534b);
}

void drawTrees(PlotEasel& easel) {
    const QRectF soil = drawRaisedBed(easel, easel.variant % 2 == 0);
    const double side = std::min(easel.width, easel.height);
    for (const QRectF& place : partsOf(easel.bounds(), side, side)) {
        const double foot = std::min(place.bottom(), soil.bottom()) - 0.05;
        easel.outlined(
            Easel::box({place.center().x() - side * 0.06, foot - 0.5, side * 0.12, 0.5}, 0.04),
            0x9a6c44);
        drawTreeCrown(easel, place.adjusted(0, -0.19, 0, -0.36 - side * 0.13), easel.isLarge());
    }
}

void drawShed(PlotEasel& easel) {
    const QColor paint = easel.pickOf({0x5c8fb0, 0xb0574a});
    const QRectF area = easel.bounds().adjusted(0, -0.1, 0, 0);
    const auto [top, front] = easel.cuboid(area, easel.usualFront() + 0.15, 0x6a5a58, paint);
    easel.uprightLines(front, 0.2, paint.darker(125), 0.022);
    const double ridge = top.height() * 0.3;
    easel.masonry(top.adjusted(0, 0, 0, ridge - top.height()), {0.4, 0.16}, 0x9a8478);
    easel.masonry(top.adjusted(0, ridge, 0, 0), {0.4, 0.24}, 0x76625c);
    easel.rect({top.left(), top.top() + ridge - 0.04, top.width(), 0.08}, 0xb8a490);
    easel.rect({top.left(), top.bottom() - 0.02, top.width(), 0.08}, 0xf1e8d4);
    const QList<QRectF> bays = columnsOf(front.adjusted(0, 0.2, 0, 0), 0.95);
    const QRectF door = bays.first().adjusted(0.2, 0, -0.2, 0);
    easel.outlined(Easel::box(door), 0xe4d6b8);
    easel.line(door.bottomLeft() + QPointF(0.06, -0.06), door.topRight() + QPointF(-0.06, 0.06),
               0xb8a484, 0.05);
    for (const QRectF& bay : bays.mid(1)) {
        const QRectF window = centredAt(pointIn(bay, 0.5, 0.36), 0.5, 0.4);
        easel.outlined(Easel::box(window), 0xf1e8d4);
        for (const QRectF& pane : partsOf(shrunk(window, 0.025), 0.22, 0.18))
            easel.rect(shrunk(pane, 0.018), 0x8fcbe4);
    }
}

void drawGreenhouse(PlotEasel& easel) {
    const QColor bar(0xf6faf4);
    const QRectF area = easel.bounds();
    const auto [top, front] = easel.cuboid(area, easel.usualFront(), 0x6fb4b0, 0x4f9490);
    for (const QRectF& place : partsOf(shrunk(area, 0.12), 0.55, 0.6)) {
        easel.disc(place.center(), 0.2 + 0.02 * easel.pick(3),
                   easel.pickOf({0x2f7c48, gardenLeaf}));
        easel.disc(pointIn(place, 0.3 + 0.2 * easel.pick(3), 0.5), 0.055, 0xe5534b);
    }
    const double ridge = top.height() * 0.36;
    easel.rect(top, QColor(200, 238, 250, 95));
    easel.rect({top.topLeft(), QSizeF(top.width(), ridge)}, QColor(255, 255, 255, 95));
    for (const double x : {0.2, 0.62})
        easel.line(pointIn(top, x, 0.88), pointIn(top, x + 0.14, 0.48), QColor(255, 255, 255, 130),
                   0.1);
    easel.uprightLines(area, 0.48, bar, 0.045);
    for (const double y : {top.top(), top.top() + ridge, top.bottom() - 0.03})
        easel.rect({top.left(), y, top.width(), 0.07}, bar);
    easel.masonry(front.adjusted(0, front.height() - 0.26, 0, 0), {0.32, 0.13}, 0xa85a48);
}

} // namespace

void drawGardenFurniture(PlotEasel& easel) {
    if (!easel.isLarge()) {
        easel.isSingle() && easel.variant % 3 != 0 ? drawTrees(easel) : drawFlowerBed(easel);
        return;
    }
    switch (easel.variant % 6) {
    case 0: drawVegetableBed(easel); break;
    case 1: drawShed(easel); break;
    case 2: drawFlowerBed(easel); break;
    case 4: drawGreenhouse(easel); break;
    default: drawTrees(easel);
    }
}

// A picket fence before the hedge.
void drawGardenBackWall(PlotEasel& easel) {
    const QRectF fence(0, 0.32, easel.width, 0.66);
    for (const double y : {0.55, 0.8})
        easel.rect({0, y, fence.width(), 0.07}, 0xc9c2ae);
    for (const QRectF& place : columnsOf(fence, 0.25)) {
        const QRectF picket = place.adjusted(0.045, 0, -0.045, 0);
        easel.shape(
            Easel::polygon({picket.bottomLeft(), pointIn(picket, 0, 0.16), pointIn(picket, 0.5, 0),
                            pointIn(picket, 1, 0.16), picket.bottomRight()}),
            0xfaf5e6);
    }
    if (easel.variant % 2 != 0)
        return;
    const QColor petal = easel.pickOf({0xff8fb8, 0xf2655c, 0xb79cf5});
    for (const QRectF& place : columnsOf(fence.adjusted(0.3, 0, -0.3, 0), 0.36)) {
        const QPointF at = pointIn(place, 0.5, 0.1 + 0.17 * easel.pick(4));
        easel.disc(at + QPointF(0, 0.06), 0.22, gardenLeaf);
        drawBlossom(easel, at, petal);
    }
}

} // namespace gridchase
