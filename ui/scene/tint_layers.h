#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// Tints the floor of each pen that has rats in it, and of the one that a fence would shut.
class PenLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    struct Tint {
        QList<Cell> cells;
        QColor colour;

        bool operator==(const Tint&) const = default;
    };

    void draw(QPainter& painter, QRect exposed) override;
    QColor colourOf(const Pen& pen) const;

    QList<Tint> tints_;
};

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
