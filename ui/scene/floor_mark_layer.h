#pragma once

#include "ui/scene/layer.h"
#include "ui/scene/props.h"
#include "ui/scene/sprite_cache.h"

namespace gridchase {

// What Night Watch marks on the floor: the sites of feasts, the way ahead of loose rats, and the
// place to cut the Conga. Among the pieces, so many would make each frame's comparison slow.
class FloorMarkLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;
    const std::vector<Prop>& marks() const { return marks_; }

private:
    void draw(QPainter& painter, QRect exposed) override;
    QRect rectOf(Cell cell) const;

    std::vector<Prop> marks_; // in reading order
    SpriteCache sprites_;
    RouteCache routes_;
};

} // namespace gridchase
