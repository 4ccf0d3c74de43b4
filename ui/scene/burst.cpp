#include "ui/scene/burst.h"

#include "core/night/boss.h"
#include "ui/scene/feast.h"
#include "ui/scene/stage.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

namespace gridchase {
namespace {

using Spark = Burst::Spark;

constexpr double fullTurn = 2 * std::numbers::pi;
constexpr QRgb dustColour = 0xd8c0a0;

// Fast at first.
double flownAt(double progress) {
    return 1 - std::pow(1 - progress, 3);
}

QPointF wayAt(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

// From 0 to 1, with no pattern that the eye would find.
double scatterOf(int index) {
    return std::fmod(index * index * 0.37 + index * std::numbers::phi, 1.0);
}

// Takes cells and paints in pixels, in which Qt draws curves much faster.
struct BurstPainter {
    QPainter& painter;
    const Camera& camera;

    void diamond(const std::array<QPointF, 4>& places, const QColor& colour) const {
        std::array<QPointF, 4> corners;
        std::ranges::transform(places, corners.begin(),
                               [&](QPointF place) { return camera.centreOf(place); });
        painter.setBrush(colour);
        painter.drawConvexPolygon(corners.data(), static_cast<int>(corners.size()));
    }
    void disc(QPointF place, double radius, const QColor& colour) const {
        painter.setBrush(colour);
        painter.drawEllipse(camera.centreOf(place), radius * camera.cellSize(),
                            radius * camera.cellSize());
    }
    // At this distance all round a box.
    void ring(const QRectF& box, double distance, double width, const QColor& colour) const {
        QPainterPath band;
        for (const double edge : {distance, std::max(0.0, distance - width)}) {
            const double radius = edge * camera.cellSize();
            band.addRoundedRect(
                QRectF(camera.centreOf(box.topLeft()), camera.centreOf(box.bottomRight())) +
                    (QMarginsF() + radius),
                radius, radius);
        }
        painter.fillPath(band, colour);
    }
};

void drawBurstRings(const BurstPainter& painter, const Burst& burst) {
    const double left = 1 - burst.progress();

    for (int ring = 0; ring < burst.rings; ++ring) {
        const double radius = burst.reach * flownAt(burst.progress()) * (1 - 0.27 * ring);
        const QColor colour = ring == 1 ? mixed(burst.colour, Qt::white, 0.8) : burst.colour;
        painter.ring(burst.source, radius, (0.14 + 0.07 * burst.reach) * left * left, colour);
    }
}

// They leave the middle clear for the cat.
void drawBurstRays(const BurstPainter& painter, const Burst& burst) {
    const double progress = burst.progress();
    const double outer = burst.reach * flownAt(progress);
    const double inner = std::lerp(0.9, outer, progress * progress * progress);
    if (outer <= inner)
        return;
    const QPointF centre = burst.source.center();
    for (int ray = 0; ray < burst.rays; ++ray) {
        const double angle = burst.spin + progress * 0.5 + ray * fullTurn / burst.rays;
        const double half = 0.3 * (1 - progress) * fullTurn / burst.rays;
        const double length = ray % 2 == 0 ? outer : std::lerp(inner, outer, 0.7);
        const double widest = std::lerp(inner, length, 0.45);
        painter.diamond({centre + wayAt(angle) * inner, centre + wayAt(angle - half) * widest,
                         centre + wayAt(angle) * length, centre + wayAt(angle + half) * widest},
                        mixed(burst.colour, Qt::white, ray % 2 * 0.45));
    }
}

void drawBurstSpark(const BurstPainter& painter, const Burst& burst, int index,
                    const Theme& theme) {
    const double progress = burst.progress();
    const double left = 1 - progress;
    const QPointF way = wayAt(burst.spin + index * fullTurn / burst.sparks);
    const QPointF start = burst.source.center() + QPointF(way.x() * burst.source.width() / 2,
                                                          way.y() * burst.source.height() / 2);
    const QPointF flown = way * burst.reach * flownAt(progress) * (1 - 0.68 * scatterOf(index));
    const auto drawDiamond = [&](QPointF centre, QPointF along, QPointF across,
                                 const QColor& colour) {
        painter.diamond({centre - along, centre - across, centre + along, centre + across}, colour);
    };
    switch (burst.spark) {
    case Spark::Dot: painter.disc(start + flown, 0.12 * left, burst.colour); break;
    case Spark::Dust: // it rolls along the ground from the foot of a post
        painter.disc(start + QPointF(flown.x(), 0.25 + flown.y() * 0.35), 0.17 * left,
                     burst.colour);
        break;
    case Spark::Streak:

        drawDiamond(start + flown + way * 0.4, way * (0.25 + 0.1 * burst.reach) * left,
                    QPointF(-way.y(), way.x()) * 0.09 * left,
                    mixed(burst.colour, Qt::white, index % 2 * 0.8));
        break;
    case Spark::Confetti: {
        const QPointF turn = wayAt(index + progress * 9);
        const double size = (0.15 + 0.02 * burst.reach) * std::min(1.0, 3 * left);

        drawDiamond(start + flown + QPointF(0, 0.8 * progress * progress), turn * size,
                    QPointF(-turn.y(), turn.x()) * size * (0.3 + 0.5 * std::abs(turn.x())),
                    index % 3 == 0 ? theme.gold : theme.chasers.value(index % 5));
        break;
    }
    }
}

Burst burstStyleOf(const Event& event, const Theme& theme) {
    const double grandeur = grandeurOf(event.count);
    const auto upTo = [&](double least, double most) { return std::lerp(least, most, grandeur); };
    switch (event.kind) {
    case Event::Kind::RatEaten: return {theme.accent, 1.1, 8, 650};
    case Event::Kind::PennedRatEaten: return {theme.exit, 1.7, 12, 800, 1};
    case Event::Kind::FishEaten: return {theme.fish, 1.0, 7, 550};
    case Event::Kind::RatBounced: return {theme.text, 0.6, 5, 260};
    case Event::Kind::FenceBuilt:
        return {mixed(theme.wood, Qt::white, 0.55), 0.75, 6, 260, 0, Spark::Dust};
    case Event::Kind::FenceCrumbled: return {theme.wood, 0.8, 6, 420};
    case Event::Kind::Won: return {theme.exit, 4.0, 26, 850, 1, Spark::Confetti};
    case Event::Kind::WaveBegan: return {theme.danger, 1.3, 0, 500, 1};
    case Event::Kind::PenShut:
        return {theme.gold,         upTo(0.7, 3.4), qRound(upTo(2, 30)), qRound(upTo(300, 560)),
                qRound(upTo(1, 2)), Spark::Streak};
    case Event::Kind::Gulped:
        return {theme.gold, upTo(0.7, 1.7), qRound(upTo(4, 8)), 320, 0, Spark::Streak};
    case Event::Kind::Gnawed: return {theme.wood, 0.6, 4, 260};
    case Event::Kind::CheeseTaken:
    case Event::Kind::CheeseReturned: return {theme.cheese, 0.9, 6, 380};
    case Event::Kind::CheeseLost: return {theme.danger, 1.6, 8, 600, 1};
    case Event::Kind::CatnipEaten: return {theme.catnip, 3.0, 16, 700, 1};
    case Event::Kind::BellTaken: return {theme.gold, 3.0, 0, 800, 1};
    case Event::Kind::ChaserBumped: return {theme.catnip, 1.7, 10, 700, 1};
    case Event::Kind::WaveCalled: return {theme.gold, 2.2, 8, 550, 2, Spark::Streak};
    case Event::Kind::WaveDiverted: return {theme.danger, 2.6, 0, 900, 3};
    case Event::Kind::CharmActed: return {theme.gold, 0.9, 0, 380, 1};
    case Event::Kind::BossEntered: return {QColor(dustColour), 2.0, 14, 900, 0, Spark::Dust};
    case Event::Kind::BossAimed: return {theme.danger, 1.8, 0, 400, 1};
    case Event::Kind::BossHit: return {theme.gold, 3.0, 14, 600, 2, Spark::Streak};
    case Event::Kind::BossBeaten: return {theme.gold, 6.0, 70, 1300, 0, Spark::Confetti, 16};
    case Event::Kind::Robbed:
    case Event::Kind::Caught:
    case Event::Kind::TimeUp: break;
    }
    return {theme.danger, 2.4, 12, 700, 1};
}

} // namespace

Burst burstFor(const Event& event, const Theme& theme) {
    Burst burst = burstStyleOf(event, theme);
    burst.source.moveTo(placeOf(event.cell));
    return burst;
}

QList<Burst> laterBurstsFor(const Event& event, const Theme& theme) {
    QList<Burst> bursts;
    const auto after = [&](int milliseconds, Burst burst) {
        burst.source.moveTo(placeOf(event.cell));
        burst.ageMs = -milliseconds;
        bursts.append(burst);
    };
    if (event.kind == Event::Kind::BossEntered) {
        constexpr int entranceMs = entranceTicks * tickMs;
        after(0, {theme.danger, 5.0, 0, 1000, 2});
        after(entranceMs * 3 / 10, {QColor(dustColour), 2.6, 18, 900});
        after(entranceMs * 78 / 100,
              {QColor(dustColour), 3.6, 26, 700, 2, Spark::Dust}); // it lands
    } else if (event.kind == Event::Kind::BossBeaten) {
        after(0, {Qt::white, 4.0, 20, 600, 2, Spark::Streak});
    }
    return bursts;
}

Burst lastGulpBurst(int rats, QPointF place, const Theme& theme) {
    constexpr int fewestForConfetti = 5;
    constexpr int fewestForRays = 8;
    const auto upTo = [&](double least, double most) {
        return std::lerp(least, most, grandeurOf(rats));
    };
    return {.colour = theme.gold,
            .reach = upTo(0.9, 5.5),
            .sparks = qRound(upTo(3, 80)),
            .lifeMs = qRound(upTo(400, 1150)),
            .rings = rats >= fewestForRays ? 0 : 1,
            .spark = rats >= fewestForConfetti ? Spark::Confetti : Spark::Dot,
            .rays = rats >= fewestForRays ? 2 * qRound(upTo(3, 8)) : 0,
            .source = {place, place}};
}

QRect Burst::bounds(const Camera& camera) const {
    if (ageMs < 0)
        return {};
    const double overshoot = spark == Spark::Confetti || spark == Spark::Streak ? 1.1 : 0.35;
    const QRectF area = source + (QMarginsF() + (reach * flownAt(progress()) + overshoot));
    return QRectF(camera.centreOf(area.topLeft()), camera.centreOf(area.bottomRight()))
               .toAlignedRect() +
           (QMargins() + 1);
}

void Burst::draw(QPainter& painter, const Camera& camera, const Theme& theme) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !theme.blocks);
    painter.setClipRect(bounds(camera));
    painter.setPen(Qt::NoPen);
    const BurstPainter inCells{painter, camera};
    drawBurstRings(inCells, *this);
    drawBurstRays(inCells, *this);
    for (int index = 0; index < sparks; ++index)
        drawBurstSpark(inCells, *this, index, theme);
    painter.restore();
}

} // namespace gridchase
