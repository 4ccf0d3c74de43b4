#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// A program's values and policy: a tint for good or bad, the number, and an arrowhead at the rim.
class ValueLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    void draw(QPainter& painter, QRect exposed) override;
    void drawArrowhead(QPainter& painter, Cell cell, Direction way) const;

    QList<CellValue> values_;
    double largest_ = 0; // of the numbers, whatever its sign
};

} // namespace gridchase
