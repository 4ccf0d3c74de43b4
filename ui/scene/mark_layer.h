#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// The cells that a program has painted.
class MarkLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    void draw(QPainter& painter, QRect exposed) override;

    QList<MarkedCell> marks_;
};

} // namespace gridchase
