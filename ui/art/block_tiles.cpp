#include "ui/art/tile_drawings.h"

namespace gridchase {
namespace {

void paintBevelledBlock(QPainter& painter, const Theme& theme, QRect block, int edge) {
    painter.fillRect(block, theme.wallSide);
    painter.fillRect(block.adjusted(0, 0, -edge, -edge), theme.wallRim);
    painter.fillRect(block.adjusted(edge, edge, -edge, -edge), theme.wallTop);
}

void paintBlockWater(QPainter& painter, const TileSpec& spec, const Theme& theme) {
    painter.fillRect(QRectF(-0.5, -0.5, 1, 1), theme.water);
    for (const QPointF wave : {QPointF(-0.32, -0.08), {-0.16, -0.16}, {0, -0.08}, {0.16, -0.16}})
        painter.fillRect(QRectF(wave + QPointF(0, spec.variant * 0.12), QSizeF(0.16, 0.08)),
                         theme.water.lighter(160));
    for (const Cell way : neighboursIn(spec.banks))
        painter.fillRect(QRectF(way.x - 0.58, way.y - 0.58, 1.16, 1.16), theme.water.lighter(160));
}

void paintBlockGangway(QPainter& painter, Direction way, const Theme& theme) {
    painter.setTransform(Easel::turnedTo(offset(way)), true);
    painter.fillRect(QRectF(-0.5, -0.44, 1, 0.88), theme.wood.darker(190));
    painter.fillRect(QRectF(-0.36, -0.07, 0.3, 0.14), theme.text);
    for (int step = 0; step < 4; ++step) {
        const double half = 0.32 - step * 0.085;
        painter.fillRect(QRectF(step * 0.1 - 0.08, -half, 0.11, 2 * half), theme.text);
    }
}

// A slot as wide as whoever fits it, barred in their colour.
void paintBlockPassage(QPainter& painter, const TileSpec& spec, const Theme& theme) {
    const bool isFlap = spec.tile == Tile::Flap;
    const double half = isFlap ? 0.36 : 0.15;
    if (hasNeighbour(spec.joins, {1, 0}))
        painter.rotate(90);
    painter.fillRect(QRectF(-half, -0.5, 2 * half, 1), theme.floor);
    if (isFlap) {
        painter.fillRect(QRectF(-half, -0.1, 2 * half, 0.2), theme.cat);
        return;
    }
    for (const double y : {-0.36, -0.06, 0.24})
        painter.fillRect(QRectF(-0.06, y, 0.12, 0.12), theme.rat);
}

} // namespace

void paintBlockTile(QPainter& painter, const TileSpec& spec, const Theme& theme, int size) {
    const QRect cell(0, 0, size, size);
    const int edge = std::max(1, qRound(size * 0.08));
    painter.fillRect(cell, spec.isAlternate() ? theme.floorAlt : theme.floor);
    if (isWalling(spec.tile))
        paintBevelledBlock(painter, theme, cell, edge);
    if (spec.tile == Tile::Prop) {
        paintBevelledBlock(painter, theme, cell - (QMargins() + edge), edge);
        painter.fillRect(cell - (QMargins() + size / 3), theme.wallRim.lighter(130));
    }

    painter.scale(size, size);
    painter.translate(0.5, 0.5);
    if (isMud(spec.tile)) {
        const QColor mud = mudColour(spec.tile, theme.floor);
        painter.fillRect(QRectF(-0.5, -0.5, 1, 1), mud);
        Easel easel{painter, theme};
        drawMudCost(easel, spec.tile, mud);
    }
    if (spec.isWet)
        paintBlockWater(painter, spec, theme);
    if (const std::optional<Direction> way = kindOf(spec.tile).way)
        paintBlockGangway(painter, *way, theme);
    if (spec.tile == Tile::Flap || spec.tile == Tile::Gap)
        paintBlockPassage(painter, spec, theme);
}

} // namespace gridchase
