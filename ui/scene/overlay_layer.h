#pragma once

#include "ui/scene/layer.h"
#include "ui/scene/route_worker.h"

namespace gridchase {

// How the chasers think, drawn on the floor. Every line comes from the rules' own functions.
class OverlayLayer : public Layer {
public:
    explicit OverlayLayer(const Scenery& scenery);

    QRegion refresh() override;
    // One for each chaser, while routes are shown.
    const QList<Forecast>& forecasts() const { return forecasts_.reply(); }

private:
    // All that the overlays depend on.
    struct Subject {
        Overlays overlays;
        Grid grid;
        Position position;
        StrategyList kinds;
        std::optional<int> selected;
        double raceCovered = 0;
        QList<Cell> raceStart;

        bool operator==(const Subject&) const = default;
    };

    Subject subject() const;
    void askForForecasts();
    QPen linePen(const QColor& colour, double cellShare, Qt::PenStyle style = Qt::SolidLine) const;
    QRectF nearView() const;
    void draw(QPainter& painter, QRect exposed) override;
    void drawRoute(QPainter& painter, const QList<QPointF>& places, int lane) const;
    void drawCross(QPainter& painter, Cell cell) const;
    void drawTrail(QPainter& painter, const Chaser& chaser) const;
    void drawSight(QPainter& painter, const Chaser& chaser) const;
    void drawForecast(QPainter& painter, const Forecast& forecast, int lane) const;
    void drawZones(QPainter& painter) const;
    void drawRace(QPainter& painter) const;

    Subject subject_;
    RouteWorker<QList<ChaseQuestion>, QList<Forecast>> forecasts_;
};

} // namespace gridchase
