#include "ui/art/tile_drawings.h"

// Floors keep close to one tone, and their ornaments have no outline, so that pieces stand out.
// Their seams follow the cells, which a player has to count.

namespace gridchase {
namespace {

QColor chequerOf(const TileEasel& easel) {
    return easel.spec.isAlternate() ? easel.palette.floorAlt : easel.palette.floor;
}

void drawFloorCrack(TileEasel& easel) {
    easel.stroke(Easel::lines({{0.42, -0.3}, {0.24, -0.2}, {0.2, -0.06}, {0.04, 0}}),
                 easel.palette.seam, 0.035);
    easel.stroke(Easel::lines({{0.24, -0.2}, {0.1, -0.24}}), easel.palette.seam, 0.025);
}

void drawMoss(TileEasel& easel) {
    const QColor moss = mixed(easel.palette.floor, QColor(0x6f9c4a), 0.32);
    for (const auto& [at, size] : {std::pair(QPointF(-0.3, 0.33), 0.12),
                                   {{-0.15, 0.38}, 0.08},
                                   {{-0.37, 0.19}, 0.07},
                                   {{-0.02, 0.33}, 0.035}})
        easel.fill(Easel::oval(at, size, size * 0.8), moss);
}

void drawKitchenTiles(TileEasel& easel) {
    easel.flood(easel.palette.seam);
    easel.fill(Easel::box({-0.485, -0.485, 0.97, 0.97}, 0.06), chequerOf(easel));
    if (easel.spec.ornament == 1) {
        drawFloorCrack(easel);
    } else if (easel.spec.ornament == 2) { // a painted tile
        const QColor glaze = mixed(chequerOf(easel), easel.palette.wallSide, 0.15);
        for (const Direction way : directions)
            easel.fill(
                Easel::turnedTo(offset(way))
                    .map(Easel::polygon({{0.04, 0}, {0.18, -0.09}, {0.36, 0}, {0.18, 0.09}})),
                glaze);
    }
}

void drawFlagstones(TileEasel& easel) {
    const Cell phase = easel.spec.phase;
    const QColor stone = chequerOf(easel);
    easel.flood(easel.palette.seam);
    easel.fill(Easel::box({-0.475, -0.475, 0.95, 0.95}, 0.09 + 0.04 * phase.x), stone.lighter(104));
    easel.fill(Easel::box({-0.475, -0.44, 0.95, 0.915}, 0.09 + 0.04 * phase.y), stone);
    const QPointF pit(phase.x * 0.45 - 0.27, phase.y * 0.5 - 0.24);
    const QColor worn = mixed(stone, easel.palette.seam, 0.4);
    easel.fill(Easel::oval(pit, 0.05, 0.03), worn);
    easel.fill(Easel::oval(pit + QPointF(0.1, 0.06), 0.025, 0.018), worn);
    if (easel.spec.ornament == 1)
        drawFloorCrack(easel);
    else if (easel.spec.ornament == 2)
        drawMoss(easel);
}

void drawLawn(TileEasel& easel) {
    easel.flood(chequerOf(easel));
    const auto tuft = [&](QPointF root, double height, const QColor& colour) {
        for (const double lean : {-0.6, 0.0, 0.6})
            easel.stroke(Easel::lines({root + QPointF(lean * 0.07, 0),
                                       root + QPointF(lean, std::abs(lean) * 0.4 - 1) * height}),
                         colour, 0.035);
    };
    const Cell phase = easel.spec.phase;
    if (easel.spec.ornament == 0) {
        tuft({phase.y * 0.42 - 0.24, phase.x * 0.4 - 0.12}, 0.08,
             mixed(chequerOf(easel), easel.palette.seam, 0.5));
    } else if (easel.spec.ornament == 1) { // daisies
        const QColor petal =
            mixed(easel.palette.floor, Qt::white, easel.palette.floor.lightnessF() + 0.08);
        for (const QPointF heart : {QPointF(-0.2, 0.16), {0.18, -0.18}}) {
            for (const Direction way : directions)
                easel.fill(
                    Easel::oval(heart + QPointF(offset(way).x, offset(way).y) * 0.055, 0.04, 0.04),
                    petal);
            easel.fill(Easel::oval(heart, 0.03, 0.03), mixed(petal, easel.theme.gold, 0.5));
        }
    } else {
        const double side = easel.spec.ornament == 2 ? 1 : -1;
        tuft({side * -0.18, 0.28}, 0.17, easel.palette.seam);
        tuft({side * 0.2, -0.02}, 0.13, easel.palette.seam);
    }
}

void drawDeckBoards(TileEasel& easel) {
    const QColor wood = chequerOf(easel);
    const QColor grain = mixed(wood, easel.palette.seam, 0.5);
    easel.flood(easel.palette.seam);
    easel.fill(Easel::box({-0.485, -0.485, 0.97, 0.97}, 0.03), wood);
    for (const double y : {-0.17, 0.16})
        easel.fill(Easel::box({-0.485, y, 0.97, 0.02}), grain);
    for (const double y : {-0.33, 0.0, 0.33})
        for (const double x : {-0.41, 0.41})
            easel.fill(Easel::oval({x, y}, 0.018, 0.018), easel.palette.seam);
    if (easel.spec.ornament == 1) // a knot
        easel.stroke(Easel::oval({0.1, 0.32}, 0.11, 0.045), grain, 0.03);
}

// Sheets of lead, whose raised seams catch the moon.
void drawLeadSheets(TileEasel& easel) {
    const QColor lead = chequerOf(easel);
    easel.flood(easel.palette.seam);
    easel.fill(Easel::box({-0.485, -0.485, 0.97, 0.97}), lead.lighter(107));
    easel.fill(Easel::box({-0.485, -0.45, 0.935, 0.935}), lead);
    for (const double x : {-0.37, 0.33})
        easel.fill(Easel::oval({x, -0.35}, 0.022, 0.022), easel.palette.seam);
    if (easel.spec.ornament == 1)
        drawFloorCrack(easel);
    else if (easel.spec.ornament == 2)
        drawMoss(easel);
}

} // namespace

void drawFloor(TileEasel& easel) {
    switch (easel.world) {
    case World::None: easel.flood(chequerOf(easel)); break;
    case World::Kitchen: drawKitchenTiles(easel); break;
    case World::Cellar: drawFlagstones(easel); break;
    case World::Garden: drawLawn(easel); break;
    case World::Docks: drawDeckBoards(easel); break;
    case World::Rooftops: drawLeadSheets(easel); break;
    }
}

} // namespace gridchase
