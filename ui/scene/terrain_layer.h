#pragma once

#include "ui/art/terrain.h"
#include "ui/scene/layer.h"

#include <map>

namespace gridchase {

// Floor and walls, cached in square chunks of which only those near the view are kept.
class TerrainLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    void draw(QPainter& painter, QRect exposed) override;
    void drawArea(QPainter& painter, QRect exposed);

    Grid grid_;
    std::optional<TerrainPainter> painter_;
    std::map<Cell, QImage> chunks_;
};

} // namespace gridchase
