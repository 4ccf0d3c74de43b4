#include "ui/art/tile_drawings.h"

// Obstacles fill their cell and keep to quiet colours: they are scenery, not pieces.

namespace gridchase {
namespace {

// An upright round thing, shaded on its right. The halves are its widths at the top and foot.
void drawDrum(TileEasel& easel, double top, double topHalf, double footHalf, const QColor& colour,
              double bulge = 0) {
    QPainterPath side({-topHalf, top});
    const double waist = (topHalf + footHalf) / 2 + bulge;
    side.quadTo({-waist, (top + 0.3) / 2}, {-footHalf, 0.3});
    side.cubicTo({-footHalf, 0.48}, {footHalf, 0.48}, {footHalf, 0.3});
    side.quadTo({waist, (top + 0.3) / 2}, {topHalf, top});
    side.closeSubpath();
    const QPainterPath lid = Easel::oval({0, top}, topHalf, topHalf * 0.45);
    easel.body({side, lid}, colour.darker(125));
    easel.fill(side.intersected(side.translated(-0.13, 0)), colour);
    easel.fill(lid, colour.lighter(118));
    easel.stroke(lid, colour.darker(160), 0.03);
}

void drawHoop(TileEasel& easel, double y, double half, const QColor& colour, double width) {
    easel.stroke(
        Easel::curve({-half, y}, {-half * 0.7, y + 0.16}, {half * 0.7, y + 0.16}, {half, y}),
        colour, width);
}

void drawCuboid(TileEasel& easel, const QColor& top, const QColor& front, double edge) {
    easel.body({Easel::box({-0.41, -0.42, 0.82, 0.84}, 0.05)}, front);
    easel.fill(Easel::box({-0.41, -0.42, 0.82, edge + 0.42}, 0.05), top);
}

void drawPlainBlock(TileEasel& easel) {
    drawCuboid(easel, easel.palette.wallRim, easel.palette.wallSide, 0.2);
    easel.fill(Easel::box({-0.28, -0.3, 0.56, 0.38}, 0.04),
               mixed(easel.palette.wallTop, easel.palette.wallSide, 0.45));
}

void drawStockpot(TileEasel& easel) {
    const QColor steel = easel.lit(0x9fb0bf);
    easel.body({Easel::box({-0.45, -0.04, 0.9, 0.08}, 0.04)}, steel.darker(190));
    drawDrum(easel, -0.2, 0.36, 0.35, steel);
    easel.stroke(Easel::lines({{-0.22, 0.06}, {-0.22, 0.27}}), steel.lighter(130), 0.06);
    easel.body({Easel::oval({0, -0.27}, 0.07, 0.05)}, steel.darker(190));
}

void drawJamJar(TileEasel& easel) {
    drawDrum(easel, -0.22, 0.32, 0.35, easel.lit(0x9c4468), 0.12);
    drawHoop(easel, -0.2, 0.3, easel.lit(0xc9c2b4), 0.11);
    easel.fill(Easel::oval({0, -0.24}, 0.33, 0.14), easel.lit(0xeee7d8));
    easel.fill(Easel::box({-0.19, 0.08, 0.36, 0.22}, 0.04), easel.lit(0xeee7d8));
    easel.stroke(Easel::lines({{-0.1, 0.19}, {0.08, 0.19}}), easel.lit(0x9c4468), 0.04);
}

void drawSack(TileEasel& easel) {
    const QColor cloth = easel.lit(0xc4ab80);
    QPainterPath sack({-0.13, -0.24});
    sack.cubicTo({-0.46, -0.1}, {-0.46, 0.25}, {-0.38, 0.4});
    sack.quadTo({0, 0.47}, {0.38, 0.4});
    sack.cubicTo({0.46, 0.25}, {0.46, -0.1}, {0.13, -0.24});
    easel.body({sack, Easel::polygon(
                          {{-0.1, -0.22}, {-0.22, -0.42}, {0, -0.37}, {0.2, -0.43}, {0.1, -0.22}})},
               cloth.darker(118));
    easel.fill(sack.intersected(sack.translated(-0.11, -0.03)), cloth);
    easel.stroke(Easel::lines({{-0.13, -0.23}, {0.13, -0.23}}), cloth.darker(210), 0.06);
    for (const double y : {0.06, 0.17})
        drawHoop(easel, y, 0.37, easel.lit(0x5f7fa3), 0.045);
}

void drawBarrel(TileEasel& easel) {
    const QColor oak = easel.lit(0x96663f);
    drawDrum(easel, -0.27, 0.33, 0.33, oak, 0.17);
    for (const double x : {-0.2, 0.0, 0.2})
        easel.stroke(Easel::lines({{x, -0.1}, {x * 1.15, 0.14}, {x, 0.39}}), oak.darker(150),
                     0.022);
    for (const double y : {-0.09, 0.17})
        drawHoop(easel, y, 0.38, easel.lit(0x4d4f5c), 0.065);
    easel.fill(Easel::oval({0, -0.26}, 0.25, 0.095), oak.darker(112));
}

void drawCrate(TileEasel& easel) {
    const QColor pine = easel.lit(0xa8865c);
    drawCuboid(easel, pine.lighter(122), pine, -0.18);
    easel.stroke(Easel::lines({{-0.39, -0.3}, {0.39, -0.3}}), pine.darker(110), 0.022);
    easel.fill(Easel::box({-0.31, -0.09, 0.62, 0.42}), pine.darker(150));
    for (const double side : {-1.0, 1.0})
        easel.stroke(Easel::lines({{side * 0.3, -0.08}, {-side * 0.3, 0.32}}), pine, 0.1);
}

void drawFlowerpot(TileEasel& easel) {
    const QColor clay = easel.lit(0xbf6d4a);
    drawDrum(easel, -0.08, 0.41, 0.29, clay);
    drawHoop(easel, 0.03, 0.37, clay.darker(145), 0.035);
    easel.body({Easel::oval({-0.17, -0.16}, 0.17, 0.14), Easel::oval({0.17, -0.16}, 0.17, 0.14),
                Easel::oval({0, -0.28}, 0.2, 0.16), Easel::oval({0, -0.1}, 0.2, 0.1)},
               easel.palette.wallTop);
    for (const QPointF flower : {QPointF(-0.18, -0.17), {0.02, -0.3}, {0.17, -0.13}})
        easel.fill(Easel::oval(flower, 0.055, 0.055), easel.palette.trim);
}

void drawStump(TileEasel& easel) {
    const QColor bark = easel.lit(0x80593c);
    drawDrum(easel, -0.18, 0.36, 0.43, bark, -0.06);
    for (const double x : {-0.24, -0.04, 0.17})
        easel.stroke(Easel::lines({{x, 0.08}, {x * 1.15, 0.33}}), bark.darker(150), 0.035);
    easel.fill(Easel::oval({0, -0.18}, 0.32, 0.135), easel.lit(0xdcbd8a));
    for (const double ring : {0.08, 0.2})
        easel.stroke(Easel::oval({0, -0.18}, ring, ring * 0.42), bark.lighter(135), 0.025);
}

void drawBoulder(TileEasel& easel) {
    const QColor stone = easel.lit(0x939aa0);
    easel.body({Easel::polygon({{-0.44, 0.26},
                                {-0.37, -0.16},
                                {-0.14, -0.39},
                                {0.22, -0.35},
                                {0.42, -0.04},
                                {0.44, 0.3},
                                {0.2, 0.42},
                                {-0.26, 0.41}})},
               stone);
    easel.fill(Easel::polygon(
                   {{-0.37, -0.16}, {-0.14, -0.39}, {0.22, -0.35}, {0.15, -0.04}, {-0.16, 0.02}}),
               stone.lighter(122));
    easel.fill(
        Easel::polygon({{0.22, -0.35}, {0.42, -0.04}, {0.44, 0.3}, {0.2, 0.42}, {0.15, -0.04}}),
        stone.darker(128));
}

void drawOilDrum(TileEasel& easel) {
    const QColor paint = easel.lit(0x6a8098);
    drawDrum(easel, -0.27, 0.37, 0.37, paint);
    drawHoop(easel, 0.02, 0.3, easel.lit(0xd9d3c2), 0.13);
    for (const double y : {-0.09, 0.12})
        drawHoop(easel, y, 0.38, paint.darker(170), 0.04);
    easel.fill(Easel::oval({0.15, -0.28}, 0.06, 0.035), paint.darker(170));
}

void drawChimney(TileEasel& easel) {
    const QColor brick = easel.lit(0xa85a48);
    easel.body({Easel::box({-0.36, -0.1, 0.72, 0.52})}, brick);
    for (const auto& [y, x] : {std::pair(0.12, -0.12), {0.27, 0.14}})
        easel.stroke(Easel::lines({{-0.35, y}, {x, y}, {x, y + 0.14}, {x, y}, {0.35, y}}),
                     brick.darker(145), 0.028);
    easel.body({Easel::box({-0.42, -0.26, 0.84, 0.24}, 0.03)}, easel.palette.wallRim);
    for (const double x : {-0.18, 0.18}) {
        easel.body({Easel::box({x - 0.09, -0.44, 0.18, 0.3}, 0.05)}, brick.lighter(125));
        easel.fill(Easel::oval({x, -0.39}, 0.07, 0.035), easel.theme.outline);
    }
}

void drawRoofFan(TileEasel& easel) {
    const QColor zinc = easel.lit(0x8e9ca6);
    drawCuboid(easel, zinc.lighter(125), zinc, -0.22);
    easel.fill(Easel::oval({-0.1, 0.1}, 0.25, 0.25), zinc.darker(230));
    for (const Direction way : directions)
        easel.fill(Easel::turnedTo(offset(way))
                       .map(Easel::polygon({{0, 0}, {0.2, 0.02}, {0.13, 0.16}}))
                       .translated(-0.1, 0.1),
                   zinc.lighter(120));
    for (const double y : {-0.06, 0.05, 0.16, 0.27})
        easel.stroke(Easel::lines({{0.23, y}, {0.33, y}}), zinc.darker(180), 0.04);
}

} // namespace

void drawObstacle(TileEasel& easel) {
    using Obstacles = std::array<void (*)(TileEasel&), TileSpec::variants>;
    // In the order of Place.
    constexpr std::array<Obstacles, worldNames.size()> obstacles{{
        {drawPlainBlock, drawPlainBlock, drawPlainBlock},
        {drawStockpot, drawJamJar, drawSack},
        {drawBarrel, drawCrate, drawSack},
        {drawFlowerpot, drawStump, drawBoulder},
        {drawCrate, drawOilDrum, drawBarrel},
        {drawChimney, drawRoofFan, drawBarrel},
    }};
    easel.fill(Easel::oval({0.02, 0.35}, 0.48, 0.15), QColor(0, 0, 0, 55));
    obstacles[static_cast<std::size_t>(easel.world)][easel.spec.variant](easel);
}

} // namespace gridchase
