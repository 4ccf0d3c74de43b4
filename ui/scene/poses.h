#pragma once

#include "ui/scene/feast.h"
#include "ui/scene/layer.h"

namespace gridchase {

// The figure that an actor shows now, and where, in cells.
struct Posed {
    Figure figure;
    QPointF place;
    double lift = 0; // how far above that place it is drawn

    QPointF shownAt() const { return place - QPointF(0, lift); }
};

Posed poseCat(const Scenery& scenery, const Feast& feast);
Posed poseChaser(const Scenery& scenery, int index);

// The pose for this share of one run cycle.
std::uint8_t runPoseAt(double cycle);
// 0 and 1 in turn, each for this many ticks.
std::uint8_t flicker(const Scenery& scenery, int ticks);
// The nth of the small shifts that keep pieces in one cell apart.
QPointF shiftApart(int index, double radius);

} // namespace gridchase
