#include "ui/art/tile_drawings.h"

namespace gridchase {
namespace {

// The dry cells around, grown into the water by this much, and further where their front shows.
void fillBanks(TileEasel& easel, double reach, double front, const QColor& colour) {
    for (const Cell way : neighboursIn(easel.spec.banks))
        easel.fill(Easel::box(QRectF(way.x - 0.5, way.y - 0.5, 1, 1)
                                  .adjusted(-reach, -reach, reach, reach + front),
                              reach),
                   colour);
}

void drawRipple(TileEasel& easel, QPointF at, const QColor& colour) {
    QPainterPath ripple(at + QPointF(-0.17, 0));
    ripple.quadTo(at + QPointF(-0.08, 0.09), at);
    ripple.quadTo(at + QPointF(0.08, 0.09), at + QPointF(0.17, 0));
    easel.stroke(ripple, colour, 0.04);
}

void drawMooringPile(TileEasel& easel, const QColor& foam) {
    easel.fill(Easel::oval({0, -0.08}, 0.17, 0.08), foam);
    easel.fill(Easel::box({-0.1, -0.44, 0.2, 0.39}, 0.06), easel.lit(0x5a4034));
    easel.fill(Easel::box({-0.11, -0.3, 0.22, 0.06}), easel.lit(0xe2cb96));
    easel.fill(Easel::oval({0, -0.43}, 0.1, 0.055), easel.lit(0xb08a58));
}

} // namespace

void drawWater(TileEasel& easel) {
    const WorldPalette& palette = easel.palette;
    const QColor foam = mixed(palette.water, easel.lit(Qt::white), 0.45);
    const QColor kerb = easel.lit(easel.world == World::Docks ? 0x9a7a58 : 0xb0a99c);
    easel.flood(palette.water);
    constexpr std::array<QPointF, TileSpec::variants> ripples{
        {{-0.13, -0.06}, {0.12, 0.17}, {0.06, -0.2}}};
    drawRipple(easel, ripples[easel.spec.variant], foam);
    fillBanks(easel, 0.15, 0.14, foam);
    fillBanks(easel, 0.105, 0.14, mixed(kerb, easel.theme.outline, 0.6));
    fillBanks(easel, 0.07, 0, kerb);
    if (easel.world == World::Docks && easel.spec.phase.x == 0 && easel.spec.tile == Tile::Water &&
        hasNeighbour(easel.spec.banks, {0, -1}))
        drawMooringPile(easel, foam);
}

void drawGangway(TileEasel& easel, Direction way) {
    const Cell ahead = offset(way);
    const QColor wood = mixed(easel.theme.wood, QColor(0x5e4030), 0.5);
    easel.painter.setTransform(Easel::turnedTo(ahead), true);
    // Lanes side by side make one deck.
    const auto isOpen = [&](int side) {
        return !hasNeighbour(easel.spec.joins, Cell{-ahead.y, ahead.x} * side);
    };
    const double from = isOpen(-1) ? -0.42 : -0.6;
    const double width = (isOpen(1) ? 0.42 : 0.6) - from;
    easel.fill(Easel::box({-0.6, from, 1.2, width}), wood.darker(150));
    for (int plank = 0; plank < 4; ++plank)
        easel.fill(Easel::box({plank * 0.25 - 0.485, from, 0.22, width}),
                   wood.lighter(plank % 2 == 0 ? 100 : 108));
    for (const int side : {-1, 1})
        if (isOpen(side)) {
            const QPainterPath beam = Easel::lines({{-0.6, side * 0.41}, {0.6, side * 0.41}});
            easel.stroke(beam, easel.theme.outline, 0.14);
            easel.stroke(beam, wood.lighter(140), 0.075);
        }
    const QPainterPath arrow = Easel::polygon({{-0.28, -0.075},
                                               {0, -0.075},
                                               {0, -0.22},
                                               {0.3, 0},
                                               {0, 0.22},
                                               {0, 0.075},
                                               {-0.28, 0.075}});
    easel.stroke(arrow, wood.darker(170), 0.06);
    easel.fill(arrow, Easel::cream);
}

} // namespace gridchase
