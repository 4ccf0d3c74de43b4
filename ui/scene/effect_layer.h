#pragma once

#include "ui/scene/badges.h"
#include "ui/scene/burst.h"
#include "ui/scene/falling_posts.h"
#include "ui/scene/feast_counter.h"
#include "ui/scene/sprite_cache.h"

namespace gridchase {

// Shows what has just happened, and keeps the time for the feast and the posts.
class EffectLayer : public Layer {
public:
    EffectLayer(const Scenery& scenery, Feast& feast, FallingPosts& posts)
        : Layer(scenery), feast_(feast), posts_(posts), counter_(scenery, feast), badges_(scenery) {
    }

    // Each begins this long after the one before it.
    void add(const Events& events, int msApart = 0);
    void age(int milliseconds);
    void clear();
    bool isBusy() const;
    const Badges& badges() const { return badges_; }

    QRegion refresh() override;

private:
    // A number that rises from where it was earned.
    struct Points {
        Event event;
        int ageMs = 0;
        QImage picture;
    };

    void addBurst(Burst burst, int delayMs);
    void addPoints(Event event);
    void addGulp(const Event& event);
    void followPens();

    void draw(QPainter& painter, QRect exposed) override;
    QRect boxOf(const Points& points) const;
    QRect morselBounds() const;
    void drawMorsels(QPainter& painter);

    Feast& feast_;
    FallingPosts& posts_;
    FeastCounter counter_;
    Badges badges_;
    QList<Burst> bursts_;
    QList<Points> points_;
    // Events come before the state that tells where a pen lies and whether it is empty.
    QList<Event> shutPens_;
    bool awaitsLastGulp_ = false;
    SpriteCache sprites_;
    QRegion covered_;
    Random random_; // not the game's, which must never depend on what is shown
};

} // namespace gridchase
