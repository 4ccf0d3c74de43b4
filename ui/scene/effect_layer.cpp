#include "ui/scene/effect_layer.h"

#include "core/roundup/pens.h"
#include "ui/art/numerals.h"
#include "ui/scene/poses.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace gridchase {
namespace {

constexpr int risingPointsMs = 700;

// What a fish or a win is worth does not vary, and a feast has its counter.
bool showsPoints(const Event& event) {
    return event.points > 0 && event.kind != Event::Kind::FishEaten &&
           event.kind != Event::Kind::Won && event.kind != Event::Kind::Gulped;
}

const Pen* penShownAt(const State& state, Cell cell) {
    return state.roundup ? penAt(*state.roundup, cell) : nullptr;
}

QRectF spanOf(const Pen& pen) {
    QPolygonF places;
    for (const Cell cell : pen.cells)
        places.append(placeOf(cell));
    return places.boundingRect();
}

} // namespace

void EffectLayer::addBurst(Burst burst, int delayMs) {
    constexpr int mostBursts = 40;
    const bool isRepeat = std::ranges::any_of(bursts_, [&](const Burst& other) {
        return other.source == burst.source && other.colour == burst.colour &&
               other.reach == burst.reach;
    });
    if (isRepeat || scenery().look.reducedMotion)
        return;
    burst.spin = random_.below(360) * std::numbers::pi / 180;
    burst.ageMs = -delayMs;
    bursts_.append(burst);
    if (bursts_.size() > mostBursts)
        bursts_.removeFirst();
}

// Numbers side by side would be drawn over each other, so the latest takes up the others.
void EffectLayer::addPoints(Event event) {
    constexpr int mostNumbers = 30;
    const auto isNear = [&](const Points& other) {
        return other.event.kind == event.kind && axisDistance(other.event.cell, event.cell) <= 2;
    };
    for (const Points& other : std::as_const(points_))
        if (isNear(other))
            event.points = std::min(limits::counter, event.points + other.event.points);
    points_.removeIf(isNear);
    points_.append({event});
    if (points_.size() > mostNumbers)
        points_.removeFirst();
}

void EffectLayer::addGulp(const Event& event) {
    // The state that is shown still has the rat.
    const auto rat = std::ranges::find(state().rats, event.cell, &Rat::cell);
    feast_.gulp(event, figureKindOf(rat != state().rats.end() ? rat->kind : Piece::Rat));
    awaitsLastGulp_ = true;
}

void EffectLayer::add(const Events& events, int msApart) {
    const bool moves = !scenery().look.reducedMotion;
    const auto posts =
        static_cast<int>(std::ranges::count(events, Event::Kind::FenceBuilt, &Event::kind));
    int post = 0;
    int delayMs = 0;
    for (const Event& event : events) {
        if (!badges_.add(event) && showsPoints(event))
            addPoints(event);
        if (event.kind == Event::Kind::Gulped)
            addGulp(event);
        if (event.kind == Event::Kind::PenShut && moves) {
            feast_.shut(event);
            shutPens_.append(event);
        } else if (event.kind == Event::Kind::FenceBuilt && moves) {
            addBurst(burstFor(event, theme()), posts_.add(event.cell, post++, posts));
        } else {
            addBurst(burstFor(event, theme()), delayMs);
        }
        for (const Burst& later : laterBurstsFor(event, theme()))
            addBurst(later, delayMs - later.ageMs);
        delayMs += msApart;
    }
}

void EffectLayer::age(int milliseconds) {
    feast_.age(milliseconds);
    posts_.age(milliseconds);
    badges_.age(milliseconds);
    for (Burst& burst : bursts_)
        burst.ageMs += milliseconds;
    bursts_.removeIf([](const Burst& burst) { return burst.progress() >= 1; });
    for (Points& points : points_)
        points.ageMs += milliseconds;
    points_.removeIf([](const Points& points) { return points.ageMs >= risingPointsMs; });
    if (!feast_.isBusy()) {
        shutPens_.clear();
        awaitsLastGulp_ = false;
    }
}

void EffectLayer::clear() {
    feast_ = {};
    posts_ = {};
    badges_.clear();
    bursts_.clear();
    points_.clear();
    shutPens_.clear();
    awaitsLastGulp_ = false;
}

bool EffectLayer::isBusy() const {
    return feast_.isBusy() || posts_.isBusy() || !bursts_.isEmpty() || !points_.isEmpty() ||
           !badges_.shown().isEmpty();
}

void EffectLayer::followPens() {
    for (const Event& event : std::exchange(shutPens_, {})) {
        if (const Pen* pen = penShownAt(state(), event.cell)) {
            Burst shock = burstFor(event, theme());
            shock.source = spanOf(*pen);
            addBurst(shock, 0);
        } else {
            shutPens_.append(event);
        }
    }
    const Pen* pen = awaitsLastGulp_ ? penShownAt(state(), feast_.lastCell()) : nullptr;
    if (pen != nullptr && ratsIn(state(), *pen) == 0) {
        awaitsLastGulp_ = false;
        addBurst(lastGulpBurst(feast_.rats(), placeOf(state().cat.cell), theme()),
                 Feast::flightMs * 2 / 3);
    }
}

QRect EffectLayer::boxOf(const Points& points) const {
    const double rise =
        scenery().look.reducedMotion ? 0 : scenery().scaled(24) * points.ageMs / risingPointsMs;
    QRect box = points.picture.rect();
    box.moveCenter((camera().centreOf(points.event.cell) -
                    QPointF(0, camera().cellSize() * 0.7 + scenery().scaled(8) + rise))
                       .toPoint());
    return box;
}

QRect EffectLayer::morselBounds() const {
    constexpr double morselReach = 2.6; // cells from the cat
    if (feast_.morsels().isEmpty() || scenery().look.reducedMotion || sprites_.areDots())
        return {};
    QPolygonF places{camera().centreOf(scenery().catPlace())};
    for (const Feast::Morsel& morsel : feast_.morsels())
        places.append(camera().centreOf(morsel.from));
    return (places.boundingRect() + (QMarginsF() + camera().cellSize() * morselReach))
        .toAlignedRect();
}

QRegion EffectLayer::refresh() {
    sprites_.fit(theme(), camera().cellSize());
    followPens();
    QRegion now = QRegion(counter_.refresh()) + morselBounds() + badges_.refresh();
    for (const Burst& burst : std::as_const(bursts_))
        now += burst.bounds(camera());
    for (Points& points : points_) {
        if (points.picture.isNull())
            points.picture = paintPoints(
                points.event.points, theme(),
                std::clamp(camera().cellSize() * 0.36, scenery().scaled(12), scenery().scaled(22)));
        now += boxOf(points);
    }
    return std::exchange(covered_, now) + now;
}

// Each is snatched up, tumbles through an arc before the cat, and dwindles into its mouth.
void EffectLayer::drawMorsels(QPainter& painter) {
    const Posed cat = poseCat(scenery(), feast_);
    const QPointF mouth = cat.shownAt() + mouthOf(cat.figure);
    const QPointF ahead = placeOf(cat.figure.look);
    painter.save();
    painter.setClipRect(morselBounds());
    painter.setPen(Qt::NoPen);
    painter.setRenderHint(QPainter::Antialiasing, !theme().blocks);
    for (const Feast::Morsel& morsel : feast_.morsels()) {
        const double t = 1.0 * morsel.ageMs / Feast::flightMs;
        const double side = morsel.number % 3 - 1;
        const QPointF pull = mouth + ahead * 1.5 +
                             (ahead.x() != 0 ? QPointF(side * 0.4, -2) : QPointF(side * 1.6, 0));
        const auto pixelAt = [&](double share) {
            return camera().centreOf(placeOf(morsel.from) * (1 - share) * (1 - share) +
                                     pull * 2 * share * (1 - share) + mouth * share * share);
        };
        // A bright trail tells it from the rats that are still on the floor.
        constexpr int trailDots = 4;
        painter.setBrush(mixed(theme().gold, Qt::white, 0.45));
        for (int dot = 0; dot < trailDots && dot * 0.1 < t; ++dot) {
            const double radius = camera().cellSize() * (1 - t * t) * 0.36 / (1 + dot * 0.7);
            painter.drawEllipse(pixelAt(t - dot * 0.1), radius, radius);
        }
        const double size = 1.1 - 0.85 * t * t * t;
        const QImage& sprite = sprites_.spriteOf({morsel.kind});
        painter.save();
        painter.translate(pixelAt(t));
        if (!theme().blocks)
            painter.rotate(morsel.number * 130 + t * 300);
        painter.scale(size, size);
        painter.drawImage(-QRectF(sprite.rect()).center(), sprite);
        painter.restore();
    }
    painter.restore();
}

// Each part clips to its own rectangle, and is opaque where it is large. Otherwise Qt blends it on
// several threads, which costs far more.
void EffectLayer::draw(QPainter& painter, QRect exposed) {

    for (const Burst& burst : std::as_const(bursts_))
        if (burst.bounds(camera()).intersects(exposed))
            burst.draw(painter, camera(), theme());
    if (morselBounds().intersects(exposed))
        drawMorsels(painter);
    badges_.draw(painter);
    for (const Points& points : std::as_const(points_)) {
        painter.setOpacity(std::min(1.0, 3 - 3.0 * points.ageMs / risingPointsMs));
        painter.drawImage(boxOf(points).topLeft(), points.picture);
    }
    counter_.draw(painter);
}

} // namespace gridchase
