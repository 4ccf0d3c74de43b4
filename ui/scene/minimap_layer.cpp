#include "ui/scene/minimap_layer.h"

#include "ui/art/terrain.h"

namespace gridchase {

QRegion MinimapLayer::refresh() {
    const QRect before = std::exchange(box_, {});
    if (camera().showsWholeBoard())
        return before;

    const Grid& grid = state().grid;
    const double scale =
        std::min(smallestTile - 1.0, scenery().scaled(150) / std::max(grid.width(), grid.height()));
    box_.setSize((QSizeF(grid.width(), grid.height()) * scale).toSize().expandedTo({1, 1}));
    const int inset = qRound(scenery().scaled(8));
    box_.moveTopRight(camera().area().topRight() + QPoint(-inset, inset));
    if (scale != scale_ || grid != grid_ || imageTheme_ != &theme())
        walls_ = TerrainPainter(theme(), scale).paint(grid, QRect({}, box_.size()));
    scale_ = scale;
    grid_ = grid;
    imageTheme_ = &theme();
    return (before | box_).marginsAdded(QMargins() + inset);
}

void MinimapLayer::draw(QPainter& painter, QRect /*exposed*/) {
    if (box_.isEmpty())
        return;
    painter.fillRect(box_.marginsAdded(QMargins() + qRound(scenery().scaled(2))), theme().muted);
    painter.drawImage(box_.topLeft(), walls_);

    const auto spot = [&](Cell cell) {
        return box_.topLeft() + (placeOf(cell) + QPointF(0.5, 0.5)) * scale_;
    };
    const auto dot = [&](Cell cell, const QColor& colour, double size) {
        const int side = qRound(scenery().scaled(size));
        painter.fillRect(QRect(spot(cell).toPoint() - QPoint(side, side) / 2, QSize(side, side)),
                         colour);
    };
    constexpr qsizetype mostDots = 400; // of each kind: more would only hide the walls
    for (const Cell fish : state().fish.mid(0, mostDots))
        dot(fish, theme().fish, 3);
    for (const Rat& rat : state().rats.mid(0, mostDots))
        dot(rat.cell, theme().text, state().rats.size() > mostDots / 4 ? 1 : 3);
    for (const Cell wedge : state().roundup ? state().roundup->cheese : QList<Cell>())
        dot(wedge, theme().cheese, 5);
    if (const std::optional<Cell>& exit = state().exit)
        dot(*exit, theme().exit, 5);
    for (const Chaser& chaser : state().chasers)
        dot(chaser.cell, theme().colourOf(chaser.strategy), 4);
    if (stage().hasCat)
        dot(state().cat.cell, theme().cat, 5);

    const QRectF inView(spot(camera().cellAt(scenery().view.topLeft())),
                        spot(camera().cellAt(scenery().view.bottomRight())));
    painter.setPen(theme().accent);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(inView & box_);
}

} // namespace gridchase
