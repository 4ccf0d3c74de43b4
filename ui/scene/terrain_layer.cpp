#include "ui/scene/terrain_layer.h"

#include <QPaintEngine>

namespace gridchase {
namespace {

constexpr int chunkSide = 256;

QRect chunkRect(Cell chunk) {
    return {chunk.x * chunkSide, chunk.y * chunkSide, chunkSide, chunkSide};
}

// The cells whose terrain differs, of two grids of one size.
QRect changedTerrain(const Grid& before, const Grid& after) {
    QRect changed;
    for (int y = 0; y < after.height(); ++y)
        if (before.rows()[y] != after.rows()[y])
            for (int x = 0; x < after.width(); ++x)
                if (terrainOf(before.at({x, y})) != terrainOf(after.at({x, y})))
                    changed |= QRect(x, y, 1, 1);
    return changed;
}

} // namespace

QRegion TerrainLayer::refresh() {
    const double cell = camera().cellSize();
    const Grid before = std::exchange(grid_, state().grid);
    if (!painter_ || !painter_->isFor(theme(), cell, state().world) ||
        before.size() != grid_.size()) {
        painter_.emplace(theme(), cell, state().world);
        chunks_.clear();
        return scenery().view;
    }

    QRect stale;
    if (!before.rows().isSharedWith(grid_.rows()))
        if (const QRectF cells = changedTerrain(before, grid_); !cells.isEmpty())
            stale = QRectF((cells.topLeft() - QPointF(1, 1)) * cell,
                           (cells.size() + QSizeF(2, 2)) * cell)
                        .toAlignedRect();
    const QPoint origin = camera().boardRect().topLeft();
    const QRect inView = scenery().view.translated(-origin);
    std::erase_if(chunks_, [&](const auto& chunk) {
        return chunkRect(chunk.first).intersects(stale) ||
               !chunkRect(chunk.first).intersects(inView);
    });
    return stale.translated(origin);
}

// Qt copies an image straight only under a clip of one rectangle. Under any other it blends, on
// several threads, which costs far more.
void TerrainLayer::draw(QPainter& painter, QRect exposed) {
    const QRegion damaged = painter.paintEngine()->systemClip();
    if (damaged.rectCount() <= 1) {
        drawArea(painter, exposed);
        return;
    }
    const QTransform toScene = painter.deviceTransform().inverted();
    for (const QRect& pixels : damaged) {
        const QRect area = toScene.mapRect(pixels);
        painter.setClipRect(area);
        drawArea(painter, area);
    }
}

void TerrainLayer::drawArea(QPainter& painter, QRect exposed) {
    const QRect board = camera().boardRect();
    for (const QRect& outside : QRegion(exposed) - board)
        painter.fillRect(outside, theme().backdrop);

    const QRect wanted = (exposed & board).translated(-board.topLeft());
    if (!painter_ || wanted.isEmpty())
        return;
    for (int y = wanted.top() / chunkSide; y <= wanted.bottom() / chunkSide; ++y)
        for (int x = wanted.left() / chunkSide; x <= wanted.right() / chunkSide; ++x) {
            const QRect part = chunkRect({x, y}) & QRect({}, board.size());
            QImage& chunk = chunks_[{x, y}];
            if (chunk.isNull())
                chunk = painter_->paint(grid_, part);
            painter.drawImage(board.topLeft() + part.topLeft(), chunk);
        }
}

} // namespace gridchase
