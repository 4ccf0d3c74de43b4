#pragma once

#include "ui/scene/layer.h"
#include "ui/scene/route_worker.h"

namespace gridchase {

// The length of the shortest route from every cell to the cat, as colours and, close up, numbers.
class HeatLayer : public Layer {
public:
    explicit HeatLayer(const Scenery& scenery);

    QRegion refresh() override;

private:
    struct Question {
        Grid grid;
        Cell cat;

        bool operator==(const Question&) const = default;
    };

    struct Heat {
        QImage colours;       // a pixel for each cell
        QList<float> lengths; // in reading order; negative where there is no route
    };

    static Heat measure(const Question& question, RouteCache& routes);
    void draw(QPainter& painter, QRect exposed) override;
    void drawNumbers(QPainter& painter, QRect cells) const;

    RouteWorker<Question, Heat> heat_;
};

} // namespace gridchase
