#include "ui/art/tile_drawings.h"

namespace gridchase {
namespace {

bool leadsSideways(const TileEasel& easel) {
    return hasNeighbour(easel.spec.joins, {1, 0});
}

QPainterPath archway(double half, double top, double foot) {
    QPainterPath path({-half, foot});
    path.arcTo(QRectF(-half, top, 2 * half, 2 * half), 180, -180);
    path.lineTo(half, foot);
    path.closeSubpath();
    return path;
}

} // namespace

// A door in the cat's colour and with its head on it, across a passage cut through the wall.
void drawFlap(TileEasel& easel) {
    const QColor frame = mixed(easel.palette.wallRim, easel.lit(Easel::cream), 0.6);
    easel.painter.save();
    if (leadsSideways(easel))
        easel.painter.rotate(90);
    easel.fill(Easel::box({-0.33, -0.6, 0.66, 1.2}),
               mixed(easel.palette.wallSide, easel.theme.outline, 0.6));
    easel.fill(Easel::box({-0.28, -0.6, 0.56, 1.2}), easel.palette.floorAlt);
    // The frame spans the passage from wall to wall.
    easel.body({Easel::box({-0.45, -0.29, 0.9, 0.58}, 0.05)}, frame);
    easel.painter.restore();

    const QPainterPath door = Easel::box({-0.27, -0.27, 0.54, 0.54}, 0.06);
    easel.body({door}, easel.theme.cat);
    const QColor stencil = mixed(easel.theme.cat, easel.theme.outline, 0.8);
    easel.fill(Easel::oval({0, 0.045}, 0.165, 0.13), stencil);
    for (const double side : {-1.0, 1.0}) {
        easel.fill(
            Easel::polygon({{side * 0.16, 0.03}, {side * 0.15, -0.18}, {side * 0.01, -0.06}}),
            stencil);
        easel.fill(Easel::oval({side * 0.07, 0.035}, 0.028, 0.036), easel.theme.cat);
    }
}

// A crack right through the wall, in which the floor shows. In a wall's front it is a small arch.
void drawGap(TileEasel& easel) {
    const QColor dark = mixed(easel.palette.wallSide, easel.theme.outline, 0.85);
    const QColor rubble = mixed(easel.palette.wallRim, easel.lit(Easel::cream), 0.6);
    const bool isSideways = leadsSideways(easel);
    const QPainterPath crack =
        isSideways
            ? Easel::lines({{-0.7, 0},
                            {-0.36, 0},
                            {-0.18, -0.1},
                            {0.02, 0.08},
                            {0.2, -0.07},
                            {0.36, 0},
                            {0.7, 0}})
            : Easel::lines({{0, -0.7}, {0, -0.42}, {0.08, -0.29}, {-0.07, -0.12}, {0, 0.06}});
    for (const auto& [colour, width] :
         {std::pair(rubble, 0.36), {dark, 0.27}, {easel.palette.floorAlt, 0.13}})
        easel.painter.strokePath(crack,
                                 QPen(colour, width, Qt::SolidLine, Qt::FlatCap, Qt::MiterJoin));
    if (isSideways)
        return;
    easel.body({archway(0.29, -0.04, 0.6)}, rubble);
    easel.fill(archway(0.2, 0.05, 0.6), QColor(0x120b14));
    easel.fill(Easel::oval({0, 0.52}, 0.15, 0.12), easel.palette.floorAlt);
}

} // namespace gridchase
