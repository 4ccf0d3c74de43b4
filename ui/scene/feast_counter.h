#pragma once

#include "ui/scene/feast.h"
#include "ui/scene/layer.h"

#include <QImage>

namespace gridchase {

// The big number that climbs with each gulp, and the points under it.
class FeastCounter {
public:
    FeastCounter(const Scenery& scenery, const Feast& feast) : scenery_(scenery), feast_(feast) {}

    // Takes in the feast as it is now, and gives the pixels that the counter covers.
    QRect refresh();
    void draw(QPainter& painter) const;

private:
    double heightFor(int rats) const;
    QPointF choosePlace() const;

    const Scenery& scenery_;
    const Feast& feast_;
    QImage picture_;
    std::tuple<int, int, double> subject_; // of the picture: rats, points and height
    std::optional<QPointF> place_;         // in cells
    QRectF box_;
};

} // namespace gridchase
