#include "ui/art/plot_easel.h"

namespace gridchase {
namespace {

constexpr QRgb kitchenSteel = 0xc6d2da;
constexpr QRgb kitchenChina = 0xfdfaf2;
constexpr QRgb kitchenOak = 0xc98f52;
constexpr QRgb kitchenPaint = 0x3f8f98;
constexpr QRgb kitchenCopper = 0xc9703f;

// One of the things that stand about in a kitchen. None looks like the cheese or fish of the game.
void drawKitchenware(PlotEasel& easel, QPointF at, int which) {
    const QColor shadow(40, 20, 20, 50);
    switch (which % 4) {
    case 0: // a loaf on its board
        easel.rect(centredAt(at, 0.7, 0.42), 0x8a5a36, 0.07);
        easel.disc(at, 0.26, 0xe8b871, 0.55);
        for (const double x : {-0.12, 0.0, 0.12})
            easel.line(at + QPointF(x + 0.03, -0.07), at + QPointF(x - 0.03, 0.05), 0xfff0cf,
                       0.035);
        break;
    case 1: // a bowl of apples
        easel.disc(at + QPointF(0.03, 0.07), 0.3, shadow, 0.7);
        easel.disc(at, 0.29, 0x4a74b4, 0.75);
        easel.disc(at - QPointF(0, 0.03), 0.24, 0x2f4f86, 0.65);
        for (const QPointF apple : {QPointF(0, -0.12), {-0.11, -0.02}, {0.1, -0.01}})
            easel.disc(at + apple, 0.095, easel.pickOf({0xd6483f, 0x9cc24a, 0xd6483f}));
        break;
    case 2: // a teapot
        easel.disc(at + QPointF(0.04, 0.14), 0.25, shadow, 0.45);
        easel.line(at + QPointF(0.12, 0.06), at + QPointF(0.3, -0.1), kitchenChina, 0.07);
        easel.stroke(Easel::oval(at - QPointF(0.2, 0), 0.09, 0.09), easel.lit(kitchenChina), 0.04);
        easel.disc(at, 0.2, kitchenChina, 0.9);
        easel.rect(centredAt(at + QPointF(0, 0.03), 0.38, 0.06), 0x4a74b4);
        easel.disc(at - QPointF(0, 0.16), 0.06, 0x4a74b4, 0.8);
        break;
    default: // three jars
        for (const double x : {-0.22, 0.0, 0.22}) {
            easel.rect(centredAt(at + QPointF(x, 0.02), 0.18, 0.3),
                       easel.pickOf({0x9c4468, 0x6f9c4a, 0xf1e4c8, 0xb5542f}), 0.05);
            easel.rect(centredAt(at + QPointF(x, -0.13), 0.19, 0.08), 0x6b4a34, 0.03);
        }
    }
}

void drawCupboardDoors(PlotEasel& easel, QRectF front, const QColor& paint) {
    easel.rect(front.adjusted(0, front.height() - 0.07, 0, 0), paint.darker(190));
    double side = 0.8;
    for (const QRectF& door : columnsOf(front.adjusted(0.03, 0.06, -0.03, -0.07), 0.5)) {
        easel.rect(shrunk(door, 0.025), paint.lighter(118), 0.025);
        easel.rect(shrunk(door, 0.085), paint.darker(106));
        easel.disc(pointIn(door, side, 0.3), 0.035, 0xf6dc96);
        side = 1 - side;
    }
}

void drawSink(PlotEasel& easel, QRectF area) {
    easel.outlined(Easel::box(area, 0.08), kitchenSteel);
    const bool hasDrainer = area.width() > 1.2;
    const QRectF basin = shrunk(area, 0.07).adjusted(0, 0.03, hasDrainer ? -0.6 : 0, 0);
    easel.rect(basin, 0x71869a, 0.09);
    easel.rect(basin.adjusted(0.02, 0.09, -0.02, 0), 0x7cc6e8, 0.08);
    for (const QPointF bubble : {QPointF(0.2, 0.7), {0.32, 0.6}, {0.8, 0.68}})
        easel.disc(pointIn(basin, bubble.x(), bubble.y()), 0.07, kitchenChina);
    const QPointF tap = pointIn(basin, 0.5, 0) - QPointF(0, 0.06);
    easel.outlined(Easel::box(centredAt(tap, 0.4, 0.07), 0.03), kitchenSteel);
    easel.outlined(Easel::box(centredAt(tap + QPointF(0, 0.02), 0.08, 0.32), 0.04), 0xeef4f7);
    if (hasDrainer)
        easel.uprightLines({basin.right(), basin.top(), 0.65, basin.height()}, 0.11, 0x8fa1b0);
}

void drawCounter(PlotEasel& easel, QRectF area, bool hasSink) {
    const auto [top, front] =
        easel.cuboid(area, easel.usualFront() - 0.05, kitchenOak, kitchenPaint);
    easel.levelLines(shrunk(top, 0.04), 0.22, 0xbb8148, 0.02);
    drawCupboardDoors(easel, front, kitchenPaint);
    const QRectF sink(top.left() + 0.12, top.top() + 0.1, std::min(top.width() - 0.24, 1.75),
                      std::min(top.height() - 0.2, 1.05));
    if (hasSink)
        drawSink(easel, sink);
    int which = easel.pick(4);
    for (const QRectF& place : partsOf(top, 1, 0.95))
        if ((!hasSink || !shrunk(place, 0.2).intersects(sink)) && easel.pick(5) > 0)
            drawKitchenware(easel, place.center(), which++);
}

// In a wide plot it has a counter beside it.
void drawStove(PlotEasel& easel) {
    QRectF area = easel.bounds();
    if (easel.width > 2) {
        drawCounter(easel, area.adjusted(0, 0, -1.8, 0), false);
        area.setLeft(area.right() - 1.76);
    }
    const auto [top, front] = easel.cuboid(area, easel.usualFront(), 0x4a4856, 0xb8453f);
    int count = 0;
    for (const QRectF& ring : partsOf(shrunk(top, 0.06), easel.isLarge() ? 0.8 : 0.45, 0.62)) {
        const QPointF at = ring.center();
        const double size = std::min(ring.width(), ring.height()) * 0.42;
        easel.disc(at, size, 0x8b8d9c, 0.85);
        easel.disc(at, size * 0.78, 0x26242e, 0.85);
        easel.disc(at, size * 0.36, 0xe2673c, 0.85);
        if (count++ % 3 != 1)
            continue;
        easel.line(at, at + QPointF(size * 1.3, size * 0.7), 0x1d1b24, 0.07);
        easel.outlined(Easel::oval(at, size, size * 0.85), kitchenCopper);
        easel.disc(at, size * 0.76, easel.pickOf({0xf1e0b0, 0x9cbf55}), 0.82);
    }
    for (const QRectF& oven : columnsOf(front, 1.2)) {
        const QRectF door = oven.adjusted(0.1, 0.22, -0.1, -0.07);
        easel.rect(door, 0x2b2630, 0.04);
        easel.rect(shrunk(door, 0.06).adjusted(0, 0.04, 0, 0), 0xf0a04b, 0.03);
        easel.rect({door.left(), door.top(), door.width(), 0.05}, kitchenSteel, 0.02);
        for (const double x : {0.2, 0.4, 0.6, 0.8})
            easel.disc(pointIn(oven, x, 0) + QPointF(0, 0.13), 0.04, kitchenChina);
    }
}

void drawFridge(PlotEasel& easel) {
    const QRectF area = easel.bounds().adjusted(0, -0.16, 0, 0);
    const auto [top, front] =
        easel.cuboid(area, std::min(area.height() * 0.76, 1.9), 0x6f9fcc, 0x3f6494);
    for (const QRectF& door : columnsOf(front.adjusted(0, 0.04, 0, -0.06), 1)) {
        const double split = door.height() * 0.36;
        for (const QRectF& part :
             {door.adjusted(0, 0, 0, split - door.height()), door.adjusted(0, split, 0, 0)}) {
            easel.rect(shrunk(part, 0.025), 0x5c8cc0, 0.07);
            easel.outlined(
                Easel::box(centredAt(pointIn(part, 0.16, 0.5), 0.04, part.height() * 0.45), 0.02),
                kitchenChina);
        }
        const QPointF note = pointIn(door, 0.62, 0.62);
        easel.rect(centredAt(note, 0.24, 0.26), easel.pickOf({kitchenChina, 0xffe9a8}));
        easel.disc(note - QPointF(0, 0.12), 0.045, 0xd6483f);
    }
    if (top.height() > 0.5)
        drawKitchenware(easel, top.center(), 3);
}

void drawDresser(PlotEasel& easel) {
    const QRectF area = easel.bounds().adjusted(0, -0.14, 0, 0);
    const QRectF front =
        easel.cuboid(area, std::min(area.height() * 0.82, 2.3), 0xa9703f, 0x8a5632).front;
    const QRectF doors = front.adjusted(0, front.height() * 0.56, 0, 0);
    drawCupboardDoors(easel, doors, 0x9a6238);
    for (const QRectF& shelf : rowsOf(front.adjusted(0.07, 0.06, -0.07, -doors.height()), 0.45)) {
        easel.rect(shelf.adjusted(0, 0, 0, -0.05), 0x4d2f22);
        for (const QRectF& place : columnsOf(shelf, 0.42)) {
            easel.disc(place.center(), 0.17, kitchenChina);
            easel.disc(place.center(), 0.11, easel.pickOf({0x4a74b4, 0x9dbbe0}));
        }
    }
}

void drawTable(PlotEasel& easel) {
    const QRectF area = easel.bounds();
    easel.rect(area.adjusted(0.04, 0.3, -0.04, 0), QColor(45, 28, 36, 170), 0.05);
    for (const double x : {area.left() + 0.08, area.right() - 0.22})
        easel.outlined(Easel::box({x, area.bottom() - 0.5, 0.14, 0.5}, 0.03), 0x9a6238);
    const QColor check = easel.variant % 4 < 2 ? QColor(0xcf4a48) : QColor(0x3f6fb8);
    const QRectF cloth = area.adjusted(0, 0, 0, -0.26);
    const auto [top, front] =
        easel.cuboid(cloth, 0.24, mixed(check, Qt::white, easel.isDetailed ? 0.55 : 0.3),
                     mixed(check, QColor(0xb8b0b4), 0.4));
    easel.uprightLines(cloth, 0.32, faded(check, 0.42), 0.16);
    easel.levelLines(top, 0.32, faded(check, 0.42), 0.16);
    int count = 0;
    for (const QRectF& place : partsOf(top, 0.95, 0.8)) {
        const QPointF at = place.center();
        if (++count % 3 == 2) {
            drawKitchenware(easel, at, easel.pick(2));
            continue;
        }
        easel.outlined(Easel::oval(at, 0.24, 0.2), kitchenChina);
        easel.disc(at, 0.15, easel.pickOf({0xdfe4e6, 0xc9703f, 0x8fb852}), 0.8);
        for (const double side : {-0.34, 0.34})
            easel.line(at + QPointF(side, -0.15), at + QPointF(side, 0.15), 0x565a6a, 0.04);
    }
}

void drawSunnyWindow(PlotEasel& easel, QRectF glass) {
    easel.outlined(Easel::box(shrunk(glass, -0.05)), kitchenChina);
    QPainterPath beam;
    for (const QRectF& pane : partsOf(glass, glass.width() / 3, glass.height() / 2))
        easel.rect(shrunk(pane, 0.018), pane.top() > glass.top() ? 0xcdeefb : 0x92d3f5);
    for (const QRectF& patch : partsOf({glass.left(), 0, glass.width(), 3}, glass.width() / 3, 1.5))
        beam.addRect(shrunk(patch, 0.04));
    easel.lights.cast.append(
        windowBeam(QTransform(1.25, 0, 0.5, 1, -0.1, 1.2).map(beam), easel.hour));
    for (const double side : {-1.0, 1.0}) {
        const QPointF rod = pointIn(glass, 0.5 + side / 2, 0) + QPointF(side * 0.14, -0.06);
        easel.outlined(
            Easel::polygon({rod, rod + QPointF(-side * 0.42, 0), rod + QPointF(-side * 0.14, 0.38),
                            rod + QPointF(-side * 0.2, 0.6), rod + QPointF(0, 0.6)}),
            0xd9625a);
    }
}

} // namespace

void drawKitchenFurniture(PlotEasel& easel) {
    const int kind = easel.variant % 6;
    const bool isSmall = easel.width <= 2 && easel.height <= 2;
    const bool isDeep = easel.height > 2;
    if ((kind == 4 && !easel.isSingle()) ||
        (easel.isLarge() && (isDeep ? kind == 2 : easel.variant == 6)))
        drawTable(easel);
    else if (kind == 2 && !isDeep)
        drawStove(easel);
    else if (kind % 2 == 1 && easel.variant > 3 && isSmall)
        drawFridge(easel);
    else if (kind == 5 && easel.width >= easel.height)
        drawDresser(easel);
    else
        drawCounter(easel, easel.bounds(), kind == 0 || (isDeep && easel.isLarge()));
}

void drawKitchenBackWall(PlotEasel& easel) {
    const QRectF wall(0, 0.12, easel.width, 0.88);
    easel.rect(wall, 0xe9c98a);
    easel.uprightLines(wall.adjusted(-0.125, 0, 0.125, 0), 0.25, 0xe0ba74, 0.1);
    easel.rect({0, 0.76, wall.width(), 0.24}, kitchenPaint);
    easel.rect({0, 0.74, wall.width(), 0.05}, 0x7fc0c4);
    easel.rect({0, 0.95, wall.width(), 0.05}, 0x24404a);
    easel.rect({0, 0.1, wall.width(), 0.05}, 0x24404a);
    if (easel.variant % 2 == 0 && easel.width > 1) {
        drawSunnyWindow(easel, centredAt(pointIn(wall, 0.5, 0.4), wall.width() * 0.55, 0.48));
        return;
    }
    const QRectF rail(0.2, 0.24, wall.width() - 0.4, 0.04);
    easel.rect(rail, PlotEasel::iron);
    for (const QRectF& hook : columnsOf(rail, 0.55)) {
        const double size = 0.12 + 0.035 * easel.pick(3);
        easel.line(hook.center(), hook.center() + QPointF(0, 0.2), PlotEasel::iron, 0.05);
        const QPointF pan = hook.center() + QPointF(0, 0.14 + size);
        const QColor metal = easel.pickOf({kitchenCopper, kitchenCopper, 0x6c7484});
        easel.outlined(Easel::oval(pan, size, size), metal);
        easel.disc(pan, size * 0.65, metal.lighter(122));
    }
}

} // namespace gridchase
