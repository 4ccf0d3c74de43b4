#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// Bars along the top of the board, for the slow time that is left, a streak and the catnip.
class GaugeLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    struct Gauge {
        QString label;
        QColor colour;
        int filled = 0; // pixels

        bool operator==(const Gauge&) const = default;
    };

    void draw(QPainter& painter, QRect exposed) override;
    QRect rectOf(qsizetype index) const;
    const QImage& pictureOf(qsizetype index);

    QList<Gauge> gauges_;
    QList<QImage> pictures_;
};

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
