#pragma once

#include "core/model/event.h"
#include "ui/scene/layer.h"

namespace gridchase {

// Short bursts for what has just happened.
class EffectLayer : public Layer {
public:
    using Layer::Layer;

    // Each begins this long after the one before it.
    void add(const Events& events, int msApart = 0);
    void age(int milliseconds);
    void clear() { effects_.clear(); }
    bool isBusy() const { return !effects_.isEmpty(); }

    QRegion refresh() override;

private:
    struct Effect {
        Event event;
        double spin = 0;
        int ageMs = 0; // below 0 until it begins
        QImage points;
    };
    struct Style {
        QColor colour;
        double reach; // cells
        int sparks;
        int lifeMs;
        bool hasRing;
    };

    void draw(QPainter& painter, QRect exposed) override;
    void drawBurst(QPainter& painter, const Effect& effect, double progress) const;
    QImage paintPoints(const Event& event) const;
    void drawPoints(QPainter& painter, Effect& effect, double progress) const;
    Style styleOf(Event::Kind kind) const;

    QList<Effect> effects_;
    QRegion covered_;
    Random random_; // not the game's, which must never depend on what is shown
};

} // namespace gridchase
