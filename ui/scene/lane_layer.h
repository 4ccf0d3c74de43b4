#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// The lane that the Ram is about to charge down. It fills up from the Ram as the time runs out.
class LaneLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;

private:
    struct Lane {
        Cell first;
        Direction way = Direction::Right;
        int length = 0;    // in cells; 0: no lane
        double filled = 0; // from 0 to 1

        bool operator==(const Lane&) const = default;
    };

    void draw(QPainter& painter, QRect exposed) override;
    Lane laneNow() const;
    QRect rectOf(const Lane& lane) const;

    Lane lane_;
};

} // namespace gridchase
