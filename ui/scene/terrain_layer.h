#pragma once

#include "ui/art/terrain.h"
#include "ui/scene/layer.h"

#include <map>

namespace gridchase {

// The world of the chapter that has this puzzle, or World::None if it is not from the book.
World bookWorldOf(const Options& options);

// Floor and walls, cached in square chunks of which only those near the view are kept. A world's
// backdrop is cached in the same way.
class TerrainLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    // The board hides most of the backdrop, so only the part that shows is painted.
    struct BackdropChunk {
        QRect part;
        QImage image;
    };

    void draw(QPainter& painter, QRect exposed) override;
    void drawArea(QPainter& painter, QRect exposed);
    void drawBackdrop(QPainter& painter, QRect area);
    World worldToShow();

    Grid grid_;
    std::optional<TerrainPainter> painter_;
    std::map<Cell, QImage> chunks_;
    std::map<Cell, BackdropChunk> backdropChunks_;
    QRect backdropView_;
    Options lookedUp_; // the last that were looked for in the book
    World bookWorld_ = World::None;
};

} // namespace gridchase
