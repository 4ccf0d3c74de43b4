#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// The whole board in a corner, while only a part of it is in view.
class MinimapLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    void draw(QPainter& painter, QRect exposed) override;

    QRect box_;
    double scale_ = 0;
    Grid grid_;
    const Theme* imageTheme_ = nullptr;
    QImage walls_;
};

} // namespace gridchase
