#include "ui/art/tile_drawings.h"

// Floors keep close to one tone, and their ornaments have no outline, so that pieces stand out.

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

// Five stones fill each square of four cells.
void drawFlagstones(TileEasel& easel) {
    constexpr std::array<QRectF, 5> stones{{{0, 0, 1.3, 0.7},
                                            {1.3, 0, 0.7, 1.3},
                                            {0.7, 1.3, 1.3, 0.7},
                                            {0, 0.7, 0.7, 1.3},
                                            {0.7, 0.7, 0.6, 0.6}}};
    const QPointF corner(-0.5 - easel.spec.phase.x, -0.5 - easel.spec.phase.y);
    easel.flood(easel.palette.seam);
    for (std::size_t index = 0; index < stones.size(); ++index)
        easel.fill(
            Easel::box(stones[index].translated(corner).adjusted(0.022, 0.022, -0.022, -0.022),
                       0.12),
            mixed(easel.palette.floor, easel.palette.floorAlt,
                  static_cast<double>(index * 2 % 5) / 4));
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
    const WorldPalette& palette = easel.palette;
    easel.flood(palette.seam);
    for (const int row : {0, 1}) {
        // Boards are two cells long, and each row starts at another point.
        constexpr std::array starts{0.2, 1.2, 0.7, 1.7};
        const int course = easel.spec.phase.y * 2 + row;
        const double joint = starts[course] - 0.5 - easel.spec.phase.x;
        const double y = row * 0.5 - 0.5;
        const QColor tone = mixed(palette.floor, palette.floorAlt, (course * 3 % 4) / 3.0);
        for (const double x : {joint - 2, joint}) {
            easel.fill(Easel::box({x + 0.015, y + 0.016, 1.97, 0.468}, 0.03), tone);
            easel.stroke(Easel::lines({{x + 0.5, y + 0.2}, {x + 1.3, y + 0.2}}),
                         mixed(tone, palette.seam, 0.3), 0.025);
        }
        for (const QPointF nail : {QPointF(-0.1, 0.14), {-0.1, 0.36}, {0.1, 0.14}, {0.1, 0.36}})
            easel.fill(Easel::oval(nail + QPointF(joint, y), 0.02, 0.02), palette.seam);
    }
    if (easel.spec.ornament == 1) // a knot
        easel.stroke(Easel::oval({0.1, 0.28}, 0.12, 0.055), palette.seam, 0.03);
}

void drawSlates(TileEasel& easel) {
    const WorldPalette& palette = easel.palette;
    easel.flood(palette.floor);
    const QColor lap = mixed(palette.floor, palette.seam, 0.7);
    // From the bottom up, as a roofer lays them.
    for (int row = 2; row >= 0; --row)
        for (int column = 0; column < 3; ++column) {
            const QPainterPath slate = Easel::box(
                {column * 0.5 - (row % 2 == 0 ? 0.75 : 0.5), row * 0.5 - 1.05, 0.5, 0.8}, 0.17);
            const bool isOdd = row == 1 && column == easel.spec.phase.y && easel.spec.isAlternate();
            easel.fill(slate, isOdd ? palette.floorAlt : palette.floor);
            easel.stroke(slate, lap, 0.03);
        }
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
    case World::Rooftops: drawSlates(easel); break;
    }
}

} // namespace gridchase
