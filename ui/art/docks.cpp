#include "ui/art/plot_easel.h"

namespace gridchase {
namespace {

constexpr QRgb dockRope = 0xe2cb96;
constexpr QRgb dockWhite = 0xf6f0e4;

void drawShippingContainer(PlotEasel& easel, QRectF area, const QColor& paint) {
    const auto [top, front] = easel.cuboid(area, 0.62, paint.lighter(122), paint);
    if (area.height() > area.width() * 1.1) { // its doors face the front
        easel.levelLines(shrunk(top, 0.08), 0.17, paint.lighter(102), 0.06);
        easel.uprightLines(shrunk(front, 0.07), 0.2, 0xd8dce0, 0.03);
        easel.uprightLines(front, front.width() / 2, paint.darker(190), 0.04);
    } else {
        easel.uprightLines(shrunk(top, 0.08), 0.17, paint.lighter(104), 0.06);
        easel.uprightLines(shrunk(front, 0.08), 0.17, paint.darker(130), 0.06);
        const QRectF label = centredAt(pointIn(front, 0.36, 0.52), front.width() * 0.3, 0.2);
        easel.rect(label, dockWhite, 0.02);
        easel.rect(shrunk(label, 0.07), paint.darker(120));
    }
    for (const double x : {front.left(), front.right() - 0.09})
        for (const double y : {front.top(), front.bottom() - 0.09})
            easel.rect({x, y, 0.09, 0.09}, paint.darker(180));
}

void drawContainers(PlotEasel& easel) {
    constexpr std::array<QRgb, 5> paints{0xb8503f, 0x3f6fa0, 0x3f8a78, 0x7c8438, 0x6c5c94};
    const QRectF ground = easel.bounds().adjusted(0, 0.16, 0, 0);
    std::size_t paint = easel.pick(paints.size());
    for (const QRectF& place :
         easel.height > easel.width ? columnsOf(ground, 1) : rowsOf(ground, 1.3))
        drawShippingContainer(easel, place.adjusted(0, -0.2, 0, 0),
                              paints[paint++ % paints.size()]);
}

void drawLifebuoy(PlotEasel& easel, QPointF centre) {
    const QPainterPath ring = Easel::oval(centre, 0.15, 0.15);
    easel.stroke(ring, easel.theme.outline, 0.14);
    easel.stroke(ring, easel.lit(dockWhite), 0.09);
    for (const Direction way : directions)
        easel.disc(centre + QPointF(offset(way).x, offset(way).y) * 0.15, 0.05, 0xd6483f);
}

void drawLoadingDoor(PlotEasel& easel, QRectF door) {
    easel.outlined(archIn(door), 0x35686c);
    easel.uprightLines(door.adjusted(0, door.height() * 0.25, 0, 0), 0.15, 0x285054, 0.022);
    easel.uprightLines(door, door.width() / 2, PlotEasel::iron, 0.04);
}

void drawWarehouse(PlotEasel& easel) {
    const QRectF area = easel.bounds().adjusted(0, -0.12, 0, 0);
    const QColor tin = easel.pickOf({0x7c8c9c, 0x6c9088});
    const auto [top, front] = easel.cuboid(area, easel.usualFront() + 0.15, tin, 0xa05844);
    easel.masonry(front.adjusted(0, 0.06, 0, 0), {0.36, 0.16}, 0xa05844);
    const double ridge = top.height() * 0.34;
    easel.rect({top.topLeft(), QSizeF(top.width(), ridge)}, tin.lighter(128));
    easel.uprightLines(top, 0.16, QColor(20, 24, 50, 50), 0.05);
    easel.rect({top.left(), top.top() + ridge - 0.04, top.width(), 0.08}, tin.lighter(150));
    for (const QRectF& place : columnsOf(top.adjusted(0, ridge, 0, 0), 1.2))
        easel.outlined(Easel::box(centredAt(place.center(), 0.56, place.height() * 0.36)),
                       0xf4cf9c);
    const QRectF door = centredAt(pointIn(front, 0.5, 0.6), 0.85, front.height() * 0.78);
    drawLoadingDoor(easel, door);
    if (easel.width > 2)
        for (const double x : {0.17, 0.83})
            easel.litWindow(centredAt(pointIn(front, x, 0.48), 0.4, 0.34));
}

// Cargo on a pallet, roped down under a sheet.
void drawSheetedCargo(PlotEasel& easel) {
    const QRectF area = easel.bounds();
    const QRectF pallet = easel.cuboid(area.adjusted(0, 0.3, 0, 0), 0.17, 0xb08a58, 0x8f6c44).front;
    for (const QRectF& gap : columnsOf(pallet, 0.5))
        easel.rect(gap.adjusted(0.08, 0.06, -0.08, -0.03), PlotEasel::iron);
    const QColor sheet = easel.pickOf({0x4f7c5c, 0x48688c});
    const QRectF load = area.adjusted(0.04, 0, -0.04, -0.2);
    easel.outlined(Easel::box(load, 0.2), sheet);
    for (const QRectF& bulge : columnsOf(load.adjusted(0, 0, 0, -easel.usualFront() * 0.6), 0.9))
        easel.rect(shrunk(bulge, 0.035), sheet.lighter(128), 0.18);
    easel.uprightLines(load, 0.46, dockRope, 0.04);
    easel.levelLines(load, 0.7, dockRope, 0.04);
}

void drawBollardBlock(PlotEasel& easel) {
    const auto [top, front] =
        easel.cuboid(easel.bounds().adjusted(0, 0.1, 0, 0), 0.36, 0x767482, 0x545260);
    easel.masonry(front.adjusted(0, 0.05, 0, 0), {0.46, 0.16}, 0x545260);
    for (const QRectF& place : partsOf(top, 1, 1)) {
        const QPointF foot = place.center() + QPointF(0, 0.08);
        easel.outlined(Easel::oval(foot, 0.28, 0.16), dockRope);
        easel.outlined(Easel::box({foot.x() - 0.13, foot.y() - 0.36, 0.26, 0.4}, 0.08), 0x3c4050);
        easel.outlined(Easel::oval(foot - QPointF(0, 0.36), 0.2, 0.11), 0x687084);
    }
}

} // namespace

void drawDocksFurniture(PlotEasel& easel) {
    switch (easel.variant % 4) {
    case 0: easel.isLarge() ? drawWarehouse(easel) : drawSheetedCargo(easel); break;
    case 2: drawStackedCrates(easel); break;
    default: easel.isSingle() ? drawBollardBlock(easel) : drawContainers(easel);
    }
}

// It keeps well off the bank, so that nobody takes it for a bridge.
void drawBoat(PlotEasel& easel) {
    const bool isUpright = easel.height > easel.width;
    const double half = std::min(std::max(easel.width, easel.height) / 2.0 - 0.4, 1.7);
    const double bank = std::min(easel.width, easel.height) / 2.0;
    easel.painter.translate(easel.width / 2.0, easel.height / 2.0 + 0.06);
    easel.painter.rotate((isUpright ? 90 : 0) + (easel.variant % 2 == 0 ? 3 : 177));
    QPainterPath hull({-half, -0.36});
    hull.cubicTo({0, -0.6}, {half * 0.6, -0.55}, {half, 0});
    hull.cubicTo({half * 0.6, 0.55}, {0, 0.6}, {-half, 0.36});
    hull.closeSubpath();
    easel.stroke(hull, QColor(255, 255, 255, 70), 0.26);
    easel.line({-half, 0.25}, {-half - 0.1, bank - 0.1}, dockRope, 0.035);
    easel.outlined(hull, easel.pickOf({0xc4483c, 0x2f5f94, dockWhite}));
    easel.shape(QTransform::fromScale(0.88, 0.74).map(hull), 0xa87a4c);
    easel.levelLines({-half * 0.85, -0.3, half * 1.4, 0.6}, 0.15, 0x8a5f3a, 0.02);
    if (half < 1.3) {
        for (const double x : {-0.55, 0.15})
            easel.outlined(Easel::box({x * half, -0.35, 0.2, 0.7}), 0xdcb884);
        easel.line({-half * 0.7, 0.16}, {half * 0.55, -0.1}, dockWhite, 0.05);
        return;
    }
    easel.outlined(Easel::box({-0.35, -0.29, 0.85, 0.58}, 0.09), dockWhite);
    easel.rect({0.3, -0.22, 0.13, 0.44}, 0x4f90b4, 0.03);
    easel.outlined(Easel::oval({-0.08, 0}, 0.1, 0.1), 0xc4483c);
    drawLifebuoy(easel, {-half * 0.58, 0});
}

// The fronts of the harbour's warehouses.
void drawDocksBackWall(PlotEasel& easel) {
    const QRectF wall(0, 0.2, easel.width, 0.8);
    easel.masonry(wall, {0.36, 0.16}, easel.pickOf({0xa05844, 0x8c6c58, 0x94504c}));
    easel.rect({0, 0, wall.width(), 0.22}, 0x667488);
    easel.uprightLines({0, 0, wall.width(), 0.22}, 0.16, 0x505c70, 0.05);
    for (const QRectF& edge :
         {QRectF(0, 0.2, wall.width(), 0.05), {0, 0.96, wall.width(), 0.04}, {0, 0, 0.04, 1}})
        easel.rect(edge, PlotEasel::iron);
    int which = easel.variant;
    for (const QRectF& bay : columnsOf(wall, 1)) {
        if (++which % 3 == 0)
            drawLoadingDoor(easel, bay.adjusted(0.12, 0.16, -0.12, -0.04));
        else if (which % 6 == 1)
            drawLifebuoy(easel, bay.center());
        else
            easel.litWindow(centredAt(bay.center(), 0.38, 0.3));
    }
}

} // namespace gridchase
