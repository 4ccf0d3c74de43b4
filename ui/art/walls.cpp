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

void drawWorktop(TileEasel& easel) {
    const WorldPalette& palette = easel.palette;
    easel.flood(palette.wallTop);
    for (int stave = 0; stave < 4; ++stave) { // of a butcher's block
        const int tone =
            (stave * 2 + easel.spec.phase.y + (stave % 2 == 0 ? easel.spec.phase.x : 0)) % 3;
        easel.fill(Easel::box({-0.6, stave * 0.25 - 0.5, 1.2, 0.25}),
                   mixed(palette.wallTop, palette.wallRim, tone * 0.13));
    }
    const QColor steel = easel.lit(0xcfd9df);
    const QColor dark = easel.lit(0x4a4650);
    if (easel.spec.ornament == 1) { // a hob
        easel.fill(Easel::box({-0.37, -0.36, 0.74, 0.42}, 0.06), dark);
        for (const double x : {-0.17, 0.17}) {
            easel.stroke(Easel::oval({x, -0.15}, 0.115, 0.115), steel, 0.035);
            easel.fill(Easel::oval({x, -0.15}, 0.045, 0.045), steel);
        }
    } else if (easel.spec.ornament == 2) { // a sink
        easel.fill(Easel::box({-0.34, -0.35, 0.68, 0.42}, 0.1), steel);
        easel.fill(Easel::box({-0.28, -0.28, 0.56, 0.3}, 0.08), steel.darker(135));
        easel.fill(Easel::oval({0, -0.07}, 0.04, 0.035), dark);
        easel.stroke(Easel::lines({{0, -0.35}, {0, -0.2}}), steel.lighter(115), 0.07);
    } else if (easel.spec.ornament == 3) { // a cloth
        easel.painter.rotate(-8);
        easel.fill(Easel::box({-0.24, -0.33, 0.52, 0.36}, 0.03),
                   mixed(palette.wallTop, palette.trim, 0.85));
        for (const double x : {-0.17, 0.15})
            easel.fill(Easel::box({x, -0.33, 0.06, 0.36}), easel.lit(0xcf6a62));
    }
}

void drawCupboards(TileEasel& easel) {
    easel.flood(easel.palette.wallSide.darker(135));
    for (const double side : {-1.0, 1.0}) {
        easel.fill(Easel::box({side * 0.24 - 0.22, wallFrontTop + 0.05, 0.44, 0.23}, 0.025),
                   easel.palette.wallSide);
        easel.fill(Easel::oval({side * 0.1, 0.31}, 0.033, 0.033), easel.palette.trim);
    }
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

// Half of a ribbed container.
void drawContainer(TileEasel& easel, double top, int darkness) {
    const WorldPalette& palette = easel.palette;
    const std::array paints{palette.wallTop, palette.trim,
                            mixed(palette.wallTop, easel.lit(0x4f9a86), 0.75)};
    const QColor paint = paints[easel.spec.variant].darker(darkness);
    const double left = easel.spec.isAlternate() ? -1.5 : -0.5;
    easel.flood(paint.darker(150));
    easel.fill(Easel::box({left + 0.025, top + 0.025, 1.95, 0.45 - top}, 0.04), paint);
    for (int rib = 1; rib < 10; ++rib) {
        const QRectF groove(left + rib * 0.2 - 0.035, top + 0.09, 0.07, 0.32 - top);
        easel.fill(Easel::box(groove, 0.02), paint.darker(116));
    }
}

// Half-round clay tiles.
void drawPantiles(TileEasel& easel) {
    const WorldPalette& palette = easel.palette;
    easel.flood(palette.trim);
    for (int row = 2; row >= 0; --row)
        for (int column = 0; column < 3; ++column) {
            const QRectF tile(column / 3.0 - 0.48, row * 0.5 - 1.02, 0.293, 0.72);
            const bool isOdd = row == 1 && column == easel.spec.ornament + easel.spec.phase.x - 1;
            easel.fill(Easel::box(tile.translated(0, 0.045), 0.12), palette.trim);
            easel.fill(Easel::box(tile, 0.12), palette.wallTop.lighter(isOdd ? 110 : 100));
            easel.fill(Easel::box(tile.adjusted(0.06, 0.33, -0.17, -0.1), 0.03),
                       palette.wallTop.lighter(116));
        }
}

void drawCellarBricks(TileEasel& easel) {
    drawBricks(easel, -0.5, 4, easel.palette.wallTop, easel.palette.trim);
    if (easel.spec.ornament == 1) { // a drain
        easel.fill(Easel::box({-0.25, -0.25, 0.5, 0.25}, 0.03), easel.palette.wallSide.darker(160));
        for (const double x : {-0.12, 0.0, 0.12})
            easel.stroke(Easel::lines({{x, -0.22}, {x, -0.03}}), easel.lit(0x9a9298), 0.04);
    } else if (easel.spec.ornament == 2) { // a stone among the bricks
        easel.fill(Easel::box({-0.232, -0.232, 0.464, 0.214}, 0.03), easel.lit(0xa89a8c));
    }
}

} // namespace

void drawWallTop(TileEasel& easel) {
    switch (easel.world) {
    case World::None: easel.flood(easel.palette.wallTop); break;
    case World::Kitchen: drawWorktop(easel); break;
    case World::Cellar: drawCellarBricks(easel); break;
    case World::Garden: drawHedgeTop(easel); break;
    case World::Docks: drawContainer(easel, -0.5, 100); break;
    case World::Rooftops: drawPantiles(easel); break;
    }
}

void drawWallFront(TileEasel& easel) {
    const QColor side = easel.palette.wallSide;
    switch (easel.world) {
    case World::None: easel.flood(side); break;
    case World::Kitchen: drawCupboards(easel); break;
    case World::Cellar:
    case World::Rooftops: drawBricks(easel, wallFrontTop, 2, side, side.darker(140)); break;
    case World::Garden: drawHedgeFront(easel); break;
    case World::Docks: drawContainer(easel, wallFrontTop - 0.03, 145); break;
    }
}

} // namespace gridchase
