#include "ui/scene/terrain_layer.h"

#include "core/packs/level_pack.h"
#include "ui/art/backdrop.h"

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

World bookWorldOf(const Options& options) {
    constexpr std::array chapterWorlds{World::Kitchen, World::Garden,  World::Rooftops,
                                       World::Cellar,  World::Kitchen, World::Docks,
                                       World::Rooftops};
    const std::optional<LevelInPack> found =
        options.map ? builtInLevelOf(options, Match::Board) : std::nullopt;
    if (!found)
        return World::None;
    const QList<PackLevel>& levels = found->pack.levels;
    std::size_t chapter = 0;
    for (int index = 1; index <= found->index; ++index)
        if (levels[index].section != levels[index - 1].section)
            ++chapter;
    return chapterWorlds[chapter % chapterWorlds.size()];
}

World TerrainLayer::worldToShow() {
    const Options& options = state().options;
    if (state().world != World::None || !options.map)
        return state().world;
    if (options != lookedUp_)
        bookWorld_ = bookWorldOf(options);
    lookedUp_ = options; // shares the map's rows, which makes the next comparison quick
    return bookWorld_;
}

QRegion TerrainLayer::refresh() {
    const double cell = camera().cellSize();
    const Grid before = std::exchange(grid_, state().grid);
    const World world = worldToShow();
    const Lighting lighting =
        state().night ? Lighting{Hour::Night, state().roundup->plates} : Lighting();
    if (std::exchange(backdropView_, scenery().view) != scenery().view ||
        (painter_ && !painter_->isFor(theme(), painter_->cellSize(), world, lighting)))
        backdropChunks_.clear();
    if (!painter_ || !painter_->isFor(theme(), cell, world, lighting) ||
        before.size() != grid_.size()) {
        painter_.emplace(theme(), cell, world, lighting);
        chunks_.clear();
        return scenery().view;
    }

    QRect stale;
    if (!before.rows().isSharedWith(grid_.rows()))
        if (const QRect changed = changedTerrain(before, grid_); !changed.isEmpty()) {
            const QRectF cells = painter_->affectedBy(changed);
            stale = QRectF(cells.topLeft() * cell, cells.size() * cell).toAlignedRect();
        }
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

void TerrainLayer::drawBackdrop(QPainter& painter, QRect area) {
    const bool isPlain = !painter_ || painter_->world() == World::None;
    const QRect wanted = isPlain ? QRect() : area & backdropView_;
    if (wanted != area)
        painter.fillRect(area, theme().backdrop);
    if (wanted.isEmpty())
        return;
    for (int y = wanted.top() / chunkSide; y <= wanted.bottom() / chunkSide; ++y)
        for (int x = wanted.left() / chunkSide; x <= wanted.right() / chunkSide; ++x) {
            const QRect whole = chunkRect({x, y}) & backdropView_;
            const QRect shown = whole & wanted;
            auto& [part, image] = backdropChunks_[{x, y}];
            if (!part.contains(shown)) {
                part |= (QRegion(whole) - camera().boardRect()).boundingRect();
                image = paintBackdrop(theme(), painter_->world(), painter_->hour(),
                                      backdropView_.size(), part);
            }
            painter.drawImage(shown.topLeft(), image, shown.translated(-part.topLeft()));
        }
}

void TerrainLayer::drawArea(QPainter& painter, QRect exposed) {
    const QRect board = camera().boardRect();
    for (const QRect& outside : QRegion(exposed) - board)
        drawBackdrop(painter, outside);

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
