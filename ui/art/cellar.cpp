#include "ui/art/plot_easel.h"

namespace gridchase {
namespace {

constexpr QRgb cellarOak = 0x96643c;
constexpr QRgb cellarDark = 0x2c1e20;

void drawCandle(PlotEasel& easel, QPointF foot) {
    easel.disc(foot, 0.13, 0xb08a3c, 0.5);
    easel.rect({foot.x() - 0.045, foot.y() - 0.2, 0.09, 0.2}, 0xfff0cf);
    const QPointF flame = foot - QPointF(0, 0.27);
    easel.shine(Easel::oval(flame, 0.15, 0.15), faded(PlotEasel::lampYellow, 0.22));
    easel.shine(Easel::oval(flame, 0.04, 0.075), PlotEasel::lampYellow);
    easel.glow(foot + QPointF(0, 0.4), 2.6, 0.85);
}

void drawBottle(PlotEasel& easel, QPointF foot) {
    const QColor glass = easel.pickOf({0x3f7a4e, 0x7a2c44, 0x2f5f48});
    easel.rect({foot.x() - 0.07, foot.y() - 0.24, 0.14, 0.24}, glass, 0.04);
    easel.rect({foot.x() - 0.028, foot.y() - 0.37, 0.056, 0.15}, glass);
    easel.rect({foot.x() - 0.07, foot.y() - 0.16, 0.14, 0.08}, 0xeadfc4);
}

// A tall case of boards, with things left on top. Gives its open front.
QRectF drawWoodenCase(PlotEasel& easel) {
    const QRectF area = easel.bounds();
    const double frontHeight = std::min(area.height() * 0.74, easel.width > 1 ? 2.1 : 1.3);
    const auto [top, front] = easel.cuboid(area, frontHeight, 0xa87a4c, 0x7c5232);
    easel.levelLines(top, 0.2, 0x8a5f3a, 0.02);
    bool hasCandle = easel.variant % 3 == 0;
    for (const QRectF& place : partsOf(top, 0.7, 0.7)) {
        const QPointF foot = place.center() + QPointF(0, 0.06);
        if (std::exchange(hasCandle, false))
            drawCandle(easel, foot + QPointF(0, 0.04));
        else if (easel.pick(3) == 0)
            drawBottle(easel, foot);
    }
    return front.adjusted(0.06, 0.07, -0.06, -0.04);
}

void drawWineRack(PlotEasel& easel) {
    for (const QRectF& hole : partsOf(drawWoodenCase(easel), 0.33, 0.33)) {
        easel.rect(shrunk(hole, 0.022), cellarDark);
        if (easel.pick(6) == 0)
            continue;
        easel.disc(hole.center(), 0.115, easel.pickOf({0x3f8a56, 0x93304e, 0x2f6f50}));
        if (easel.isDetailed)
            easel.disc(hole.center(), 0.045, hole.y() < 0.5 ? 0xe8c060 : 0xe6d2b4);
    }
}

void drawJarShelves(PlotEasel& easel) {
    for (const QRectF& shelf : rowsOf(drawWoodenCase(easel), 0.42)) {
        easel.rect(shelf.adjusted(0, 0, 0, -0.05), cellarDark);
        for (const QRectF& place : columnsOf(shelf.adjusted(0.02, 0.07, -0.02, -0.05), 0.3)) {
            const QRectF jar = place.adjusted(0.035, 0.04 * easel.pick(3), -0.035, 0);
            easel.rect(jar, easel.pickOf({0xc4485c, 0xe09a3c, 0x86ac4c, 0x8a5cb0}), 0.05);
            if (!easel.isDetailed)
                continue;
            easel.rect({jar.topLeft(), QSizeF(jar.width(), 0.05)}, 0xeadfc4);
            easel.rect({jar.left() + 0.04, jar.top() + 0.08, 0.03, jar.height() - 0.12},
                       QColor(255, 255, 255, 110));
        }
    }
}

// It lies with its round end to the front.
void drawCask(PlotEasel& easel, QRectF area) {
    const double radius = std::min(area.width(), area.height() * 0.84) / 2;
    const QRectF side = centredAt(area.center(), 2 * radius, area.height());
    const QPointF end(side.center().x(), side.bottom() - radius);
    const QColor oak(cellarOak);
    easel.outlined(Easel::box(side, radius * 0.8), oak.darker(122));
    easel.rect(side.adjusted(radius * 0.3, 0.02, -radius * 0.6, -radius), oak.lighter(106),
               radius * 0.5);
    easel.uprightLines(side.adjusted(0, radius * 0.3, 0, -radius), radius / 2.5, oak.darker(150),
                       0.02);
    const QRectF body(side.left() + 0.03, side.top() + radius * 0.4, side.width() - 0.06,
                      end.y() - side.top() - radius * 0.4);
    for (const QRectF& hoop : rowsOf(body, 0.7)) {
        const QPointF drop(0, radius * 0.42);
        const QPointF rise(0, radius * 0.5);
        easel.stroke(Easel::curve(hoop.topLeft() + drop, pointIn(hoop, 0.1, 0) - rise,
                                  pointIn(hoop, 0.9, 0) - rise, hoop.topRight() + drop),
                     easel.lit(0x4d4f5c), 0.07);
    }
    easel.outlined(Easel::oval(end, radius - 0.02, radius - 0.02), 0x565868);
    easel.disc(end, radius * 0.88, oak.darker(135));
    easel.disc(end + QPointF(0, radius * 0.03), radius * 0.78, oak.lighter(132));
    for (const double x : {-0.48, -0.16, 0.16, 0.48}) {
        const double half = std::sqrt(0.58 - x * x) * radius;
        easel.line(end + QPointF(x * radius, -half), end + QPointF(x * radius, half), oak, 0.022);
    }
    const QPointF tap = end + QPointF(0, radius * 0.35);
    easel.rect(centredAt(tap + QPointF(0, 0.05), 0.07, 0.2), 0x6e4a1c, 0.03);
    easel.rect(centredAt(tap, 0.2, 0.07), 0xe8c060, 0.03);
}

void drawCasks(PlotEasel& easel) {
    const QRectF area = easel.bounds();
    easel.cuboid(area.adjusted(0, 0.25, 0, 0), 0.2, 0x4a342c, 0x62422e);
    for (const QRectF& place : columnsOf(area.adjusted(0, -0.12, 0, -0.06), easel.height * 0.85))
        drawCask(easel, place.adjusted(0.02, 0, -0.02, 0));
}

// A pier of the vault, with a lamp on it.
void drawPier(PlotEasel& easel) {
    const QColor stone = easel.palette.isDark() ? 0xa89eb4 : 0x6e6478; // unlike the floor
    const QRectF area = easel.bounds();
    const auto [top, front] = easel.cuboid(area, std::min(area.height() * 0.68, 1.4), stone, stone);
    easel.masonry(shrunk(top, 0.05), {0.6, 0.4}, stone);
    easel.masonry(front.adjusted(0, 0.05, 0, 0), {0.46, 0.24}, stone.darker(130));
    if (easel.width > 1)
        easel.outlined(archIn(centredAt(pointIn(front, 0.5, 0.58), 0.9, front.height() * 0.8)),
                       0x40343e);
    easel.lantern(pointIn(front, 0.5, 0.56), 2.9);
}

void drawSlattedCrate(PlotEasel& easel, QRectF area) {
    const QColor pine = easel.pickOf({0xb08a58, 0x9c7448, 0xbd9a66});
    const auto [top, front] =
        easel.cuboid(area, std::min(area.height() * 0.6, 0.9), pine.lighter(116), pine);
    easel.uprightLines(shrunk(top, 0.04), 0.22, pine.darker(112), 0.022);
    const QRectF panel = shrunk(front, 0.1);
    easel.rect(panel, pine.darker(140));
    easel.levelLines(panel, 0.16, pine.darker(175), 0.018);
    easel.line(panel.bottomLeft(), panel.topRight(), pine, 0.09);
    if (easel.pick(2) == 0)
        easel.line(panel.topLeft(), panel.bottomRight(), pine.lighter(106), 0.09);
}

} // namespace

void drawStackedCrates(PlotEasel& easel) {
    for (const QRectF& row : rowsOf(easel.bounds().adjusted(0, 0.16, 0, 0), 1.1))
        for (const QRectF& place : columnsOf(row, easel.pick(2) == 0 ? 1 : 1.5))
            drawSlattedCrate(easel, place.adjusted(0.01, -0.1 - 0.1 * easel.pick(3), -0.01, 0));
}

void drawCellarFurniture(PlotEasel& easel) {
    switch (easel.variant % 6) {
    case 0: drawJarShelves(easel); break;
    case 1: drawWineRack(easel); break;
    case 2: drawCasks(easel); break;
    case 3: easel.width* easel.height <= 4 ? drawPier(easel) : drawWineRack(easel); break;
    case 4: easel.variant == 4 ? drawStackedCrates(easel) : drawJarShelves(easel); break;
    default: easel.variant == 5 ? drawCasks(easel) : drawPier(easel);
    }
}

void drawCellarBackWall(PlotEasel& easel) {
    const QRectF wall(0, 0.12, easel.width, 0.88);
    easel.masonry(wall, {0.5, 0.22}, 0x6a6172);
    easel.rect({0, 0.1, wall.width(), 0.05}, cellarDark);
    easel.rect({0, 0.96, wall.width(), 0.04}, cellarDark);
    const QRectF vault = wall.adjusted(0.3, 0.14, -0.3, -0.04);
    easel.outlined(archIn(vault.adjusted(-0.1, -0.08, 0.1, 0)), 0x958c9c);
    easel.shape(archIn(vault), 0x40343e);
    if (easel.variant % 2 == 0) {
        easel.lantern(pointIn(vault, 0.5, 0.5), 3.4);
        return;
    }
    for (const QRectF& place : columnsOf(vault.adjusted(0.1, 0, -0.1, 0), 0.24))
        if (easel.pick(4) > 0)
            drawBottle(easel, pointIn(place, 0.5, 1));
}

} // namespace gridchase
