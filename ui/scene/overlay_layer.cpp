#include "ui/scene/overlay_layer.h"

#include "core/raid/stalkers.h"
#include "core/rules/chasers.h"
#include "core/rules/rats.h"

namespace gridchase {

namespace {

QColor heatColour(double length) {
    constexpr double band = 3; // cells; bands show the shape of the field better than a blend
    const double share = std::floor(length / band) * band / heatRange;
    return faded(mixed(QColor(0xff4a2e), QColor(0x3d8bff), share), 0.6 - 0.4 * share);
}

} // namespace

QImage OverlayLayer::heatMap() {
    QImage image(2 * heatRange + 1, 2 * heatRange + 1, QImage::Format_ARGB32);
    image.fill(Qt::transparent);
    const Cell corner = state().cat.cell - Cell{heatRange, heatRange};
    DistanceField& routes = routes_.to(state().grid, state().cat.cell);
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (const auto length = routes.lengthFrom(corner + Cell{x, y}, heatRange))
                image.setPixelColor(x, y, heatColour(*length));
    return image;
}

QRegion OverlayLayer::refresh() {
    Subject now;
    for (const OverlayInfo& info : overlayTable)
        if (stage().overlays.testFlag(info.overlay) && info.appliesTo(state().mode()))
            now.overlays |= info.overlay;
    if (!stage().hasCat)
        now.overlays = {}; // each of them is about the cat
    now.selected = stage().marks.selectedChaser;
    if (!stage().race.runners.isEmpty()) {
        now = {.overlays = now.overlays & Overlay::Heat,
               .raceCovered = stage().race.covered,
               .raceStart = {stage().race.runners.first().route.first()}};
    }
    if (now.overlays != Overlays() || now.selected) {
        now.grid = state().grid;
        now.position = state().position();
        for (const Chaser& chaser : state().chasers)
            now.pack.append(mindOf(state(), chaser).strategy);
    }
    if (now == subject_)
        return {};
    subject_ = now;

    constexpr int stepsShown = 2000;
    forecasts_.clear();
    for (int index = 0; index < now.pack.size(); ++index)
        if ((now.overlays.testFlag(Overlay::Routes) || now.selected == index) &&
            now.pack[index] != &remoteStrategy) {
            const Chaser& chaser = state().chasers[index];
            const Mind mind = mindOf(state(), chaser);
            forecasts_.append(
                forecast(*mind.strategy, {mind.grid, now.position, index, routes_}, stepsShown));
            forecasts_.last().strategy = chaser.strategy; // for its colour
        }
    heat_ = now.overlays.testFlag(Overlay::Heat) ? heatMap() : QImage();
    return scenery().view;
}

// Routes often coincide, so each keeps to a lane of its own.
void OverlayLayer::drawRoute(QPainter& painter, const QList<QPointF>& places, int lane) const {
    constexpr int lanes = 5;
    const double side =
        (lane % lanes - 2) * std::max(0.13, scenery().scaled(1.5) / camera().cellSize());
    const QRectF nearView =
        QRectF(scenery().view).marginsAdded(QMarginsF() + 2 * camera().cellSize());
    QPolygonF visible;
    for (const QPointF place : places) {
        const QPointF point = camera().centreOf(place + QPointF(side, side * 0.8));
        if (nearView.contains(point)) {
            visible.append(point);
        } else if (!visible.isEmpty()) {
            painter.drawPolyline(visible);
            visible.clear();
        }
    }
    painter.drawPolyline(visible);
}

void OverlayLayer::drawCross(QPainter& painter, Cell cell) const {
    const double arm = std::max(scenery().scaled(4), camera().cellSize() * 0.25);
    for (const QPointF reach : {QPointF(arm, arm), QPointF(arm, -arm)})
        painter.drawLine(camera().centreOf(cell) - reach, camera().centreOf(cell) + reach);
}

void OverlayLayer::drawTrail(QPainter& painter, const Chaser& chaser) const {
    const QColor colour = theme().colourOf(chaser.strategy);
    const QList<Cell>& trail = chaser.trail;
    for (int index = 0; index < trail.size(); ++index) {
        const double freshness = 1 - static_cast<double>(trail.size() - index) / longestTrail;
        const QPointF at = camera().centreOf(trail[index]);
        painter.setPen(pen(faded(colour, 0.15 + 0.3 * freshness), 0.07));
        painter.drawLine(at, camera().centreOf(trail.value(index + 1, chaser.cell)));
        painter.setPen(pen(faded(colour, 0.25 + 0.55 * freshness), 0.24));
        painter.drawPoint(at);
    }
}

void OverlayLayer::drawSight(QPainter& painter, const Chaser& chaser) const {
    const Cell cat = state().cat.cell;
    Cell reached = chaser.cell;
    for (const Cell cell : line(chaser.cell, cat)) {
        if (!state().grid.allowsStep(reached, cell, Mover::Chaser))
            break;
        reached = cell;
    }
    const QLineF whole(camera().centreOf(chaser.cell), camera().centreOf(cat));
    const QPointF blocked = whole.pointAt(
        reached == cat ? 1 : (distance(chaser.cell, reached) + 0.5) / distance(chaser.cell, cat));
    const QColor colour = theme().colourOf(chaser.strategy);
    painter.setPen(pen(colour, 0.05));
    painter.drawLine(whole.p1(), blocked);
    painter.setPen(pen(faded(colour, 0.8), 0.05, Qt::DotLine));
    painter.drawLine(blocked, whole.p2());
}

void OverlayLayer::drawForecast(QPainter& painter, const Forecast& forecast, int lane) const {
    const QColor colour = theme().colourOf(forecast.strategy);
    painter.setPen(pen(faded(colour, 0.85), 0.1, Qt::DashLine));
    drawRoute(painter, routeUpTo(forecast, forecast.length), lane);
    painter.setPen(pen(colour, 0.08));
    if (forecast.end == Forecast::End::Stuck)
        drawCross(painter, forecast.route.last());
    const double radius = camera().cellSize() * (0.62 + 0.1 * (lane % 4));
    painter.drawEllipse(camera().centreOf(forecast.target), radius, radius);
}

void OverlayLayer::drawZones(QPainter& painter) const {
    const Cell reach{alarmRange, alarmRange};
    const Cat& cat = state().cat;
    const QRectF zone = camera().rectOf(cat.cell - reach) | camera().rectOf(cat.cell + reach);
    painter.fillRect(zone & camera().boardRect(), faded(theme().accent, 0.1));
    painter.setPen(pen(faded(theme().accent, 0.8), 0.05, Qt::DashLine));
    painter.drawRect(zone & camera().boardRect());
    painter.fillRect(camera().rectOf(cat.mouth()), faded(theme().danger, 0.5));
}

void OverlayLayer::drawRace(QPainter& painter) const {
    int lane = 0;
    for (const Forecast& runner : stage().race.runners) {
        painter.setPen(pen(theme().colourOf(runner.strategy), 0.11));
        drawRoute(painter, routeUpTo(runner, stage().race.covered), lane++);
    }
}

void OverlayLayer::draw(QPainter& painter, QRect /*exposed*/) {
    if (!heat_.isNull()) {
        const Cell reach{heatRange, heatRange};
        painter.drawImage(camera().rectOf(subject_.position.cat - reach) |
                              camera().rectOf(subject_.position.cat + reach),
                          heat_);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(Qt::NoBrush);
    if (subject_.overlays.testFlag(Overlay::Zones))
        drawZones(painter);
    for (const Chaser& chaser : state().chasers) {
        if (subject_.overlays.testFlag(Overlay::Trails))
            drawTrail(painter, chaser);
        if (subject_.overlays.testFlag(Overlay::Sight))
            drawSight(painter, chaser);
    }
    // The pack shares one area.
    const auto weighs =
        std::ranges::find_if(forecasts_, [](const Forecast& each) { return !each.area.isEmpty(); });
    if (weighs != forecasts_.end())
        for (const Cell cell : std::as_const(weighs->area))
            painter.fillRect(camera().rectOf(cell), faded(theme().cat, 0.3));
    for (int lane = 0; lane < forecasts_.size(); ++lane)
        drawForecast(painter, forecasts_[lane], forecasts_.size() == 1 ? 2 : lane);
    drawRace(painter);
}

} // namespace gridchase
