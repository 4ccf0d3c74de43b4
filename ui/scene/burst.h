#pragma once

#include "core/model/event.h"
#include "ui/scene/camera.h"
#include "ui/settings/theme.h"

class QPainter;

namespace gridchase {

// Rings, rays and sparks that fly out from a place and fade.
struct Burst {
    enum class Spark : std::uint8_t { Dot, Dust, Streak, Confetti };

    QColor colour;
    double reach = 1; // cells
    int sparks = 0;
    int lifeMs = 0;
    int rings = 0;
    Spark spark = Spark::Dot;
    int rays = 0;

    QRectF source; // in cells: a point, or the middles of a pen's outermost cells
    double spin = 0;
    int ageMs = 0; // below 0 until it begins

    double progress() const { return 1.0 * ageMs / lifeMs; }
    // All the pixels that it touches at its age.
    QRect bounds(const Camera& camera) const;
    void draw(QPainter& painter, const Camera& camera, const Theme& theme) const;
};

Burst burstFor(const Event& event, const Theme& theme);
// What follows that one for the grandest events. Their ages say when they begin.
QList<Burst> laterBurstsFor(const Event& event, const Theme& theme);
// For the last of this many rats in a pen.
Burst lastGulpBurst(int rats, QPointF place, const Theme& theme);

} // namespace gridchase
