#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// Bars along the top of the board, which drain while a streak or the catnip lasts.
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

} // namespace gridchase
