#include "ui/scene/badges.h"

#include "ui/art/night_figures.h"
#include "ui/art/numerals.h"

#include <cmath>

namespace gridchase {
namespace {

constexpr double badgeOvershoot = 0.3;

// Across, in cells. In a small window it is larger than its cell, to stay legible.
double badgeCellsIn(const Scenery& scenery) {
    return std::max(1.1, scenery.scaled(24) / scenery.camera.cellSize());
}

// It springs past its size, and settles.
double badgeScaleAt(int ageMs) {
    constexpr double growMs = 90;
    constexpr double settleMs = 170;
    if (ageMs < growMs)
        return std::lerp(0.4, 1 + badgeOvershoot, ageMs / growMs);
    return 1 + badgeOvershoot * std::max(0.0, 1 - (ageMs - growMs) / settleMs);
}

} // namespace

std::optional<Badges::Badge> Badges::badgeFor(const Event& event) const {
    const State& state = scenery_.state();
    const auto over = [&](const Figure& figure, double height) {
        return Badge{figure, placeOf(event.cell) - QPointF(0, height), event.points};
    };
    const double clear = (1.1 + badgeCellsIn(scenery_)) / 2; // of what stands in the cell
    if (!state.night)
        return std::nullopt;
    if (event.kind == Event::Kind::CharmActed)
        return over(charmFigure(*event.charm), clear);
    if (event.kind == Event::Kind::CheeseLost && state.roundup->plates.contains(event.cell))
        return over({Figure::Kind::LostWedge}, clear);
    if (event.kind == Event::Kind::WaveDiverted)
        return over({Figure::Kind::Hole, {}, 1}, clear);
    if ((event.kind == Event::Kind::BossHit || event.kind == Event::Kind::BossBeaten) &&
        state.night->boss) {
        Figure face = bossFigure(*state.night->boss->kind);
        face.isDazed = true;
        return over(face, clear + 1.2);
    }
    return std::nullopt;
}

// On the board, and in another row or column if a badge is there already.
QPointF Badges::freePlaceNear(QPointF wanted) const {
    const Grid& grid = scenery_.state().grid;
    const double badgeCells = badgeCellsIn(scenery_);
    for (const QPointF shift : {QPointF(), {-1, 0}, {0, -1}, {-1, -1}, {0, 2}, {-1, 2}, {2, 0}}) {
        const QPointF moved = wanted + shift * (badgeCells + 0.2);
        const QPointF place(std::min(std::max(moved.x(), 0.3), grid.width() - 1.3),
                            std::max(moved.y(), 0.3));
        if (std::ranges::none_of(badges_, [&](const Badge& other) {
                return QLineF(other.place, place).length() < badgeCells;
            }))
            return place;
    }
    return wanted;
}

bool Badges::add(const Event& event) {
    std::optional<Badge> badge = badgeFor(event);
    if (!badge)
        return false;
    // A charm that acts again and again has one badge, which is seen out and sums up the points.
    if (const auto same = std::ranges::find(badges_, badge->figure, &Badge::figure);
        same != badges_.end()) {
        badge->points = std::min(limits::counter, badge->points + same->points);
        if (same->ageMs < lifeMs / 2) {
            *same = {same->figure, same->place, badge->points, same->ageMs};
            return true;
        }
        badges_.erase(same);
    }
    if (badges_.size() == mostAtOnce)
        badges_.removeFirst();
    badge->place = freePlaceNear(badge->place);
    badges_.append(*badge);
    return true;
}

void Badges::age(int milliseconds) {
    for (Badge& badge : badges_)
        badge.ageMs += milliseconds;
    badges_.removeIf([](const Badge& badge) { return badge.ageMs >= lifeMs; });
}

QPointF Badges::centreOf(const Badge& badge) const {
    const double rise = scenery_.look.reducedMotion ? 0 : 0.3 * badge.ageMs / lifeMs;
    return scenery_.camera.centreOf(badge.place - QPointF(0, rise));
}

// To its right, or to its left at the edge of the view.
QRect Badges::numberRectOf(const Badge& badge) const {
    const QPoint centre = centreOf(badge).toPoint();
    const int gap = qRound(sprites_.side() / figureReach * 0.6);
    QRect box = badge.number.rect();
    box.moveCenter(centre);
    box.moveLeft(centre.x() + gap);
    if (box.right() > scenery_.view.right())
        box.moveRight(centre.x() - gap);
    return box;
}

QRegion Badges::refresh() {
    const double size = scenery_.camera.cellSize() * badgeCellsIn(scenery_);
    sprites_.fit(scenery_.theme(), size);
    QRegion covered;
    for (Badge& badge : badges_) {
        if (badge.points > 0 && badge.number.isNull())
            badge.number = paintPoints(badge.points, scenery_.theme(), size * 0.4);
        const double half = sprites_.side() * (1 + badgeOvershoot) / 2 + 1;
        covered += (QRectF(centreOf(badge), QSizeF(0, 0)) + (QMarginsF() + half)).toAlignedRect();
        covered += numberRectOf(badge);
    }
    return covered;
}

void Badges::draw(QPainter& painter) {
    for (const Badge& badge : std::as_const(badges_)) {
        const QImage& sprite = sprites_.spriteOf(badge.figure);
        const double half =
            sprite.width() / 2.0 * (scenery_.look.reducedMotion ? 1 : badgeScaleAt(badge.ageMs));
        painter.save();
        painter.setOpacity(std::min(1.0, 4 - 4.0 * badge.ageMs / lifeMs));
        painter.setRenderHint(QPainter::SmoothPixmapTransform, !scenery_.theme().blocks);
        painter.drawImage(QRectF(centreOf(badge), QSizeF(0, 0)) + (QMarginsF() + half), sprite);
        painter.drawImage(numberRectOf(badge).topLeft(), badge.number);
        painter.restore();
    }
}

} // namespace gridchase
