#include "ui/art/tile_drawings.h"

#include <QFont>

namespace gridchase {
namespace {

// A round blot, which runs on to the edge of the cell wherever there is more mud.
QPainterPath puddleOf(NeighbourMask joins, double half) {
    QPainterPath puddle = Easel::box({-half, -half, 2 * half, 2 * half}, 0.22);
    puddle.setFillRule(Qt::WindingFill);
    for (const Cell way : neighboursIn(joins)) {
        const bool isInside = hasNeighbour(joins, {way.x, 0}) && hasNeighbour(joins, {0, way.y});
        if (!isDiagonal(way) || isInside)
            puddle = puddle.united(
                Easel::box({(way.x - 1) * half, (way.y - 1) * half, 2 * half, 2 * half}));
    }
    return puddle;
}

} // namespace

QColor mudColour(Tile mud, const QColor& floor) {
    const double depth = 1.0 * costOf(mud) / costOf(Tile::DeepestMud);
    return mixed(floor, QColor(0x7a4e28), 0.2 + 0.8 * depth);
}

// Its cost stands in the corner, out of the way of a search's figures.
void drawMud(TileEasel& easel) {
    const QColor mud = mudColour(easel.spec.tile, easel.palette.floor);
    easel.fill(puddleOf(easel.spec.joins, 0.47), mud.darker(122));
    easel.fill(puddleOf(easel.spec.joins, 0.43), mud);
    for (const QPointF bubble : {QPointF(0.2, 0.2), {-0.1, 0.27}, {0.12, -0.12}})
        easel.stroke(Easel::oval(bubble, 0.06, 0.035), mud.darker(115), 0.025);
    drawMudCost(easel, easel.spec.tile, mud);
}

void drawMudCost(Easel& easel, Tile mud, const QColor& ground) {
    QFont font;
    font.setBold(true);
    font.setPixelSize(100);
    QPainterPath digit;
    digit.addText({}, font, QString::number(costOf(mud)));
    easel.fill(QTransform::fromTranslate(-0.4, -0.23).scale(0.0021, 0.0021).map(digit),
               ground.lightnessF() > 0.5 ? QColor(0x4a2c12) : QColor(Easel::cream));
}

} // namespace gridchase
