#include "ui/scene/overlay_layer.h"

#include "core/rules/chasers.h"
#include "core/rules/rats.h"
#include "core/rules/timed_rules.h"

namespace gridchase {

namespace {

QList<Forecast> forecastAll(const QList<ChaseQuestion>& questions, RouteCache& routes) {
    constexpr int stepsShown = 2000;
    QList<Forecast> forecasts;
    for (const ChaseQuestion& question : questions) {
        forecasts.append(forecast(*question.followed, question.chase(routes), stepsShown));
        forecasts.last().strategy = question.strategy; // for its colour
    }
    return forecasts;
}

// At a right angle to the route there, and one cell long.
QPointF acrossRoute(const QList<QPointF>& places, qsizetype index) {
    const QLineF along(places.value(index - 1, places[index]),
                       places.value(index + 1, places[index]));
    if (along.isNull())
        return {};
    const QLineF across = along.normalVector().unitVector();
    return across.p2() - across.p1();
}

} // namespace

OverlayLayer::OverlayLayer(const Scenery& scenery)
    : Layer(scenery), forecasts_(forecastAll, [&scenery] { scenery.onLateReply(); }) {}

OverlayLayer::Subject OverlayLayer::subject() const {
    Subject now;
    for (const OverlayInfo& info : overlayTable)
        if (stage().overlays.testFlag(info.overlay) && info.appliesTo(state().mode()))
            now.overlays |= info.overlay;
    if (!stage().hasCat)
        now.overlays = {}; // each of them is about the cat
    now.selected = stage().highlights.selectedChaser;
    if (!stage().race.runners.isEmpty()) {
        now = {.raceCovered = stage().race.covered,
               .raceStart = {stage().race.runners.first().route.first()}};
    }
    if (now.overlays != Overlays() || now.selected) {
        now.grid = state().grid;
        now.position = state().position();
        for (int chaser = 0; chaser < state().chasers.size(); ++chaser)
            now.kinds.append(viewOf(state(), chaser).strategy);
    }
    return now;
}

void OverlayLayer::askForForecasts() {
    QList<ChaseQuestion> questions;
    for (int index = 0; index < subject_.kinds.size(); ++index)
        if ((subject_.overlays.testFlag(Overlay::Routes) || subject_.selected == index) &&
            subject_.kinds[index] != &remoteStrategy)
            questions.append(questionAbout(state(), index));
    if (questions.isEmpty())
        forecasts_.forget();
    else
        forecasts_.ask(questions, scenery().worksInBackground());
}

QRegion OverlayLayer::refresh() {
    const Subject before = std::exchange(subject_, subject());
    if (before.grid.size() != subject_.grid.size())
        forecasts_.forget();
    const bool hasChanged = before != subject_;
    if (hasChanged)
        askForForecasts();
    return forecasts_.takeNews() || hasChanged ? scenery().view : QRegion();
}

// A crowd's lines are one pixel wide: they hide less, and Qt draws those many times as fast.
QPen OverlayLayer::linePen(const QColor& colour, double cellShare, Qt::PenStyle style) const {
    constexpr int smallestCrowd = 13;
    return state().chasers.size() >= smallestCrowd ? QPen(colour, 0, style)
                                                   : pen(colour, cellShare, style);
}

// A step that begins outside this shows nothing.
QRectF OverlayLayer::nearView() const {
    return QRectF(scenery().view).marginsAdded(QMarginsF() + 2 * camera().cellSize());
}

// Routes often coincide, so each keeps to a lane of its own.
void OverlayLayer::drawRoute(QPainter& painter, const QList<QPointF>& places, int lane) const {
    constexpr int lanes = 5;
    constexpr double finestDetail = 3; // pixels
    const double side =
        (lane % lanes - 2) * std::max(0.15, scenery().scaled(2.5) / camera().cellSize());
    QPolygonF visible;
    for (qsizetype index = 0; index < places.size(); ++index) {
        const QPointF point = camera().centreOf(places[index] + acrossRoute(places, index) * side);
        if (nearView().contains(point)) {
            // Far out, many cells share a pixel.
            if (visible.isEmpty() || (point - visible.last()).manhattanLength() >= finestDetail)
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
    constexpr double smallestDottedCell = 4; // pixels
    const QList<Cell>& trail = chaser.trail;
    for (int index = 0; index < trail.size(); ++index) {
        const double freshness = 1 - static_cast<double>(trail.size() - index) / longestTrail;
        const QPointF at = camera().centreOf(trail[index]);
        if (!nearView().contains(at))
            continue;
        painter.setPen(linePen(faded(colour, 0.15 + 0.3 * freshness), 0.07));
        painter.drawLine(at, camera().centreOf(trail.value(index + 1, chaser.cell)));
        if (camera().cellSize() < smallestDottedCell)
            continue;
        painter.setPen(pen(faded(colour, 0.25 + 0.55 * freshness), 0.24));
        painter.drawPoint(at);
    }
}

void OverlayLayer::drawSight(QPainter& painter, const Chaser& chaser) const {
    const Cell cat = state().cat.cell;
    Cell reached = chaser.cell;
    for (int k = 1; reached != cat; ++k) {
        const Cell cell = approach(chaser.cell, cat, k);
        if (!state().grid.allowsStep(reached, cell, Mover::Chaser))
            break;
        reached = cell;
    }
    const QLineF whole(camera().centreOf(chaser.cell), camera().centreOf(cat));
    const QPointF blocked = whole.pointAt(
        reached == cat ? 1 : (distance(chaser.cell, reached) + 0.5) / distance(chaser.cell, cat));
    const QColor colour = theme().colourOf(chaser.strategy);
    painter.setPen(linePen(colour, 0.05));
    drawLongLine(painter, {whole.p1(), blocked});
    painter.setPen(linePen(faded(colour, 0.8), 0.05, Qt::DotLine));
    drawLongLine(painter, {blocked, whole.p2()});
}

void OverlayLayer::drawForecast(QPainter& painter, const Forecast& forecast, int lane) const {
    const QColor colour = theme().colourOf(forecast.strategy);
    painter.setPen(linePen(faded(colour, 0.85), 0.1, Qt::DashLine));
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
    const auto weighs = std::ranges::find_if(
        forecasts(), [](const Forecast& each) { return !each.area.isEmpty(); });
    if (weighs != forecasts().end())
        for (const Cell cell : std::as_const(weighs->area))
            painter.fillRect(camera().rectOf(cell), faded(theme().cat, 0.3));
    for (int lane = 0; lane < forecasts().size(); ++lane)
        drawForecast(painter, forecasts()[lane], forecasts().size() == 1 ? 2 : lane);
    drawRace(painter);
}

} // namespace gridchase
