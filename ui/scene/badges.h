#pragma once

#include "core/model/event.h"
#include "ui/scene/layer.h"
#include "ui/scene/sprite_cache.h"

namespace gridchase {

// Pictures that pop up over a cell in Night Watch: a charm that acts, a wedge that is eaten on its
// plate, a boss that is hit. There are never two of one picture, and they stand side by side.
class Badges {
public:
    struct Badge {
        Figure figure;
        QPointF place; // in cells
        int points = 0;
        int ageMs = 0;
        QImage number; // of its points, once it has been painted
    };

    static constexpr int lifeMs = 1100;
    static constexpr int mostAtOnce = 4;

    explicit Badges(const Scenery& scenery) : scenery_(scenery) {}

    // False if the event has no badge. A badge shows the event's points.
    bool add(const Event& event);
    void age(int milliseconds);
    void clear() { badges_.clear(); }
    const QList<Badge>& shown() const { return badges_; }

    // The pixels that they cover now.
    QRegion refresh();
    void draw(QPainter& painter);

private:
    std::optional<Badge> badgeFor(const Event& event) const;
    QPointF freePlaceNear(QPointF wanted) const;
    QPointF centreOf(const Badge& badge) const;
    QRect numberRectOf(const Badge& badge) const;

    const Scenery& scenery_;
    QList<Badge> badges_;
    SpriteCache sprites_;
};

} // namespace gridchase
