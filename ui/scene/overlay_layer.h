#pragma once

#include "ui/scene/layer.h"

namespace gridchase {

// How the chasers think, drawn on the floor. Every line comes from the rules' own functions.
class OverlayLayer : public Layer {
public:
    using Layer::Layer;

    QRegion refresh() override;
    // One for each chaser, while routes are shown.
    const QList<Forecast>& forecasts() const { return forecasts_; }

private:
    // All that the overlays depend on.
    struct Subject {
        Overlays overlays;
        Grid grid;
        Position position;
        Pack pack;
        std::optional<int> selected;
        double raceCovered = 0;
        QList<Cell> raceStart;

        bool operator==(const Subject&) const = default;
    };

    void draw(QPainter& painter, QRect exposed) override;
    void drawRoute(QPainter& painter, const QList<QPointF>& places, int lane) const;
    void drawCross(QPainter& painter, Cell cell) const;
    void drawTrail(QPainter& painter, const Chaser& chaser) const;
    void drawSight(QPainter& painter, const Chaser& chaser) const;
    void drawForecast(QPainter& painter, const Forecast& forecast, int lane) const;
    void drawZones(QPainter& painter) const;
    void drawRace(QPainter& painter) const;
    QImage heatMap();

    Subject subject_;
    RouteCache routes_;
    QList<Forecast> forecasts_;
    QImage heat_; // a pixel for each cell around the cat
};

} // namespace gridchase
