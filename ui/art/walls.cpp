#include "ui/art/tile_drawings.h"

namespace gridchase {
namespace {

constexpr double wallFrontTop = 0.5 - wallFrontHeight;

// Courses in running bond. The tones repeat with the cell, so bricks match across its edges.
void drawBricks(TileEasel& easel, double top, int courses, const QColor& brick,
                const QColor& mortar) {
    const double height = (0.5 - top) / courses;
    easel.flood(mortar);
    for (int course = 0; course < courses; ++course)
        for (int column = 0; column < 3; ++column) {
            const double x = column * 0.5 - (course % 2 == 0 ? 0.5 : 0.75);
            const bool isWithin = x > -0.6 && x < 0.1;
            const int tone =
                (course * 2 +
                 (isWithin ? column + easel.spec.phase.x + easel.spec.phase.y * 2 : 0)) %
                3;
            easel.fill(
                Easel::box({x + 0.018, top + course * height + 0.018, 0.464, height - 0.036}, 0.03),
                brick.lighter(95 + tone * 6));
        }
}

void drawWainscot(TileEasel& easel) {
    easel.flood(easel.palette.wallSide.darker(125));
    for (int board = 0; board < 4; ++board)
        easel.fill(Easel::box({board * 0.25 - 0.485, wallFrontTop + 0.04, 0.22, 0.3}),
                   easel.palette.wallSide);
}

void drawQuayWall(TileEasel& easel) {
    drawBricks(easel, -0.5, 2, easel.palette.wallTop, easel.palette.trim);
    if (easel.spec.ornament == 0)
        return;
    easel.stroke(Easel::oval({0, -0.04}, 0.2, 0.11), easel.lit(0xe2cb96), 0.07); // round a bollard
    easel.fill(Easel::box({-0.11, -0.27, 0.22, 0.28}, 0.07), easel.lit(0x2e303e));
    easel.fill(Easel::oval({0, -0.27}, 0.17, 0.09), easel.lit(0x9aa2b6));
}

void drawLeafClump(TileEasel& easel, QPointF centre, const QColor& colour) {
    easel.fill(Easel::oval(centre + QPointF(0, 0.045), 0.3, 0.22),
               mixed(colour, easel.palette.wallSide, 0.55));
    easel.fill(Easel::oval(centre, 0.28, 0.2), colour);
    const QColor leaf = mixed(colour, easel.palette.wallRim, 0.6);
    easel.fill(Easel::oval(centre + QPointF(-0.09, 0.02), 0.065, 0.04), leaf);
    easel.fill(Easel::oval(centre + QPointF(0.07, 0.08), 0.045, 0.03), leaf);
}

void drawHedgeTop(TileEasel& easel) {
    constexpr std::array<QPointF, 6> clumps{
        {{0.2, 0.36}, {-0.32, 0.3}, {-0.05, 0.03}, {0.44, -0.02}, {-0.28, -0.29}, {0.24, -0.33}}};
    easel.flood(easel.palette.wallTop);
    // The neighbours' clumps reach into this cell.
    for (const double y : {1.0, 0.0, -1.0})
        for (const QPointF clump : clumps)
            for (const double x : {-1.0, 0.0, 1.0})
                if (const QPointF at = clump + QPointF(x, y);
                    std::abs(at.x()) < 0.8 && std::abs(at.y()) < 0.8)
                    drawLeafClump(easel, at,
                                  easel.palette.wallTop.lighter(clump.x() > 0 ? 108 : 100));
    if (easel.spec.ornament == 0)
        return;
    constexpr std::array<QRgb, TileSpec::variants> blossoms{0xff9ec0, 0xfff3f6, 0xff8a7a};
    for (const QPointF heart : {QPointF(-0.22, -0.2), {0.2, -0.28}, {0.06, 0}}) {
        easel.fill(Easel::oval(heart, 0.075, 0.075), easel.lit(blossoms[easel.spec.ornament - 1]));
        easel.fill(Easel::oval(heart, 0.028, 0.028), easel.lit(0xf2c744));
    }
}

void drawHedgeFront(TileEasel& easel) {
    const WorldPalette& palette = easel.palette;
    easel.flood(palette.wallSide);
    for (int lobe = 0; lobe <= 3; ++lobe)
        easel.fill(Easel::oval({lobe / 3.0 - 0.5, 0.28}, 0.17, 0.12),
                   mixed(palette.wallSide, palette.wallTop, 0.4));
    for (int lobe = 0; lobe < 3; ++lobe)
        easel.fill(Easel::oval({(lobe - 1) / 3.0, wallFrontTop}, 0.18, 0.11), palette.wallTop);
}

} // namespace

void drawWallTop(TileEasel& easel) {
    switch (easel.world) {
    case World::None: easel.flood(easel.palette.wallTop); break;
    case World::Garden: drawHedgeTop(easel); break;
    case World::Cellar:
        drawBricks(easel, -0.5, 2, easel.palette.wallTop, easel.palette.trim);
        break;
    case World::Docks: drawQuayWall(easel); break;
    case World::Kitchen:
    case World::Rooftops:
        drawBricks(easel, -0.5, 4, easel.palette.wallTop, easel.palette.trim);
        break;
    }
}

void drawWallFront(TileEasel& easel) {
    const QColor side = easel.palette.wallSide;
    switch (easel.world) {
    case World::None: easel.flood(side); break;
    case World::Kitchen: drawWainscot(easel); break;
    case World::Cellar:
    case World::Docks:
    case World::Rooftops: drawBricks(easel, wallFrontTop, 2, side, side.darker(140)); break;
    case World::Garden: drawHedgeFront(easel); break;
    }
}

} // namespace gridchase
