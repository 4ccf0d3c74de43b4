#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// A program's values and policy: a tint for good or bad, the number, and an arrowhead at the rim.
class ValueLayer : public Layer {
public:
    // The tints lie under the pieces, and the figures over them.
    enum class Part : std::uint8_t { Tints, Figures };

    ValueLayer(const Scenery& scenery, Part part) : Layer(scenery), part_(part) {}

    QRegion refresh() override;

private:
    void draw(QPainter& painter, QRect exposed) override;
    void drawArrowhead(QPainter& painter, Cell cell, Direction way) const;
    void drawNumber(QPainter& painter, Cell cell, double number) const;

    Part part_;
    QList<CellValue> values_;
    double largest_ = 0; // of the numbers, whatever its sign
};

} // namespace gridchase
