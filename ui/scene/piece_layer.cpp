#include "ui/scene/piece_layer.h"

#include "core/roundup/chasers.h"
#include "core/roundup/feeding.h"
#include "core/roundup/rats.h"
#include "core/rules/pace.h"
#include "core/rules/rats.h"
#include "ui/scene/props.h"

#include <QtMath>

namespace gridchase {
namespace {

// A slow piece does not glide all the time: it must soon be seen where the rules have it.
constexpr double ratGlideTicks = 28;
constexpr double chaserGlideTicks = 20;

Cell towards(Cell from, Cell to) {
    return approach(from, to, 1) - from;
}

// Legs change once within each step.
std::uint8_t poseAt(double glide) {
    return glide > 0.4 && glide < 0.9 ? 1 : 0;
}

// The nth of the small shifts that keep pieces in one cell apart.
QPointF shift(int index, double radius) {
    static const auto circle = [] {
        constexpr double goldenAngle = 2.399963;
        std::array<QPointF, 21> points;
        for (int step = 0; step < std::ssize(points); ++step)
            points[step] = {std::cos(step * goldenAngle), std::sin(step * goldenAngle)};
        return points;
    }();
    return circle[index % circle.size()] * radius;
}

} // namespace

void PieceLayer::place(const Figure& figure, QPointF place) {
    const QPoint corner =
        (camera().centreOf(place) - QPointF(spriteSide_, spriteSide_) / 2).toPoint();
    const QRect& view = scenery().view;
    if (corner.x() > -spriteSide_ && corner.y() > -spriteSide_ && corner.x() < view.width() &&
        corner.y() < view.height())
        placed_.push_back({figure, corner});
}

// There can be 100,000, and they seldom change. They must be placed first.
void PieceLayer::placeFish() {
    const std::tuple subject(state().fish, camera(), scenery().view);
    if (std::exchange(fishSubject_, subject) == subject) {
        placed_.assign(before_.begin(), before_.begin() + fishInView_);
        return;
    }
    for (const Cell fish : state().fish)
        place({Figure::Kind::Fish}, placeOf(fish));
    fishInView_ = std::ssize(placed_);
}

void PieceLayer::placeProps() {
    for (const Prop& prop : propsOf(state(), routes_))
        place(prop.figure, placeOf(prop.cell));
}

// In a cell of a few pixels it would only hide the piece.
void PieceLayer::adorn(const Figure& figure, QPointF at) {
    if (!drawsDots())
        place(figure, at);
}

// 0 and 1 in turn, each for this many ticks.
std::uint8_t PieceLayer::flicker(int ticks) const {
    return scenery().look.reducedMotion ? 0 : state().ticks / ticks % 2;
}

void PieceLayer::placeRats() {
    const bool areAlive = !stage().highlights.sketch;
    // Roundup's rats run in a line, often two to a cell, and never pause between steps.
    const bool runInLine = areAlive && state().roundup;
    const double spread = runInLine ? 0.22 : 0.12;
    const double longestGlide = runInLine ? Stage::atRest : ratGlideTicks;
    for (const Rat& rat : state().rats) {
        const double progress = scenery().glide(rat, paceOf(state(), rat), longestGlide);
        const bool isCowering = runInLine && cowers(state(), rat);
        const int tremble = isCowering ? flicker(12) : 0;
        const QPointF at = placeOf(rat, progress) + shift(rat.id, areAlive ? spread : 0) +
                           QPointF(0.04 * tremble, 0);
        place({figureKindOf(rat.kind), offset(rat.facing), poseAt(progress)}, at);
        if (runInLine && state().roundup->rats[rat.id].load > 0)
            adorn({Figure::Kind::Wedge}, at);
        if (isCowering)
            adorn({Figure::Kind::Fright}, at);
        else if (areAlive && isAlarmed(state(), rat))
            adorn({Figure::Kind::Alarm}, at);
    }
}

void PieceLayer::placeChasers() {
    const QList<Chaser>& chasers = state().chasers;
    for (int index = 0; index < chasers.size(); ++index) {
        const Chaser& chaser = chasers[index];
        const double progress = scenery().glide(chaser, paceOf(state(), chaser), chaserGlideTicks);
        const double eased = progress * (2 - progress);
        const bool sharesCell = std::ranges::count(chasers, chaser.cell, &Chaser::cell) > 1 ||
                                (chaser.cell == state().cat.cell && stage().hasCat);
        const auto ahead =
            std::count_if(chasers.begin(), chasers.begin() + index,
                          [&](const Chaser& other) { return other.cell == chaser.cell; });
        const Cell look = stage().hasCat ? towards(chaser.cell, state().cat.cell) : Cell{0, 1};
        const QPointF at = placeOf(chaser, eased) +
                           shift(static_cast<int>(ahead) + 2, sharesCell ? 0.3 * eased : 0);
        Figure figure = chaserFigure(chaser.strategy, look, poseAt(progress));
        // It blinks when the catnip is about to wear off.
        const int catnipLeft = state().roundup ? state().roundup->catnipUntil - state().ticks : 0;
        figure.isScared =
            catnipLeft > 0 && (catnipLeft > 3 * ticksPerSecond / 2 || flicker(18) == 0);
        place(figure, at);
        if (state().roundup && isDazed(state(), index))
            adorn({.kind = Figure::Kind::Daze, .pose = flicker(25)}, at);
    }
}

void PieceLayer::placeCat() {
    if (!stage().hasCat)
        return;
    const Cat& cat = state().cat;
    const bool isCaught = state().status == Status::Caught || state().status == Status::Over;
    const double progress = scenery().glide(cat, paceOf(state(), cat), Stage::atRest);
    // It is up in the air, or on top, while it is over a fence.
    const auto heightAt = [&](Cell cell) { return isFence(state().grid.at(cell)) ? 0.35 : 0.0; };
    const QPointF at = scenery().catPlace() -
                       QPointF(0, std::lerp(heightAt(cat.from), heightAt(cat.cell), progress));
    const Cell look = offset(cat.facing);
    place({isCaught ? Figure::Kind::CaughtCat : Figure::Kind::Cat, look, poseAt(progress)}, at);
    if (!state().roundup)
        return;
    if (state().roundup->wearsBell)
        adorn({Figure::Kind::WornBell, look}, at);
    if (isMouthFull(state()) && !isCaught)
        adorn({Figure::Kind::Mouthful, look}, at);
}

void PieceLayer::placeRunners() {
    int lane = 0;
    for (const Forecast& runner : stage().race.runners) {
        const QPointF head = routeUpTo(runner, stage().race.covered).last();
        place(chaserFigure(runner.strategy), head + shift(lane++, 0.25));
    }
}

QRegion PieceLayer::refresh() {
    if (spriteTheme_ != &theme() || spriteCell_ != camera().cellSize()) {
        sprites_.clear();
        spriteTheme_ = &theme();
        spriteCell_ = camera().cellSize();
        spriteSide_ = qCeil(spriteCell_ * figureReach);
        spriteSide_ += (spriteSide_ + qRound(spriteCell_)) % 2; // the same margin on each side
        if (drawsDots())
            spriteSide_ = std::max(1, qRound(spriteCell_));
    }
    std::swap(placed_, before_);
    placed_.clear();
    placeFish();
    placeProps();
    if (stage().race.runners.isEmpty())
        placeChasers();
    placeRats();
    placeCat();
    placeRunners();

    // Repainting around each piece that moved is cheapest, until there are many of them.
    constexpr int mostPatches = 80;
    QRegion changed;
    int patches = 0;
    const QSize size(spriteSide_, spriteSide_);
    for (std::size_t index = 0; index < std::max(placed_.size(), before_.size()); ++index) {
        if (index < std::min(placed_.size(), before_.size()) && placed_[index] == before_[index])
            continue;
        if (++patches > mostPatches)
            return camera().boardRect().marginsAdded(QMargins() + spriteSide_);
        for (const std::vector<Placed>* list : {&placed_, &before_})
            if (index < list->size())
                changed += QRect((*list)[index].corner, size);
    }
    return changed;
}

const QImage& PieceLayer::spriteOf(const Figure& figure) {
    QImage& sprite = sprites_[figure.key()];
    if (sprite.isNull()) {
        sprite = QImage(spriteSide_, spriteSide_, QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        drawFigure(painter, figure, theme(), QRectF(sprite.rect()).center(), spriteCell_);
    }
    return sprite;
}

// A call to the painter for each would cost far more than setting its few pixels.
void PieceLayer::drawDots(QPainter& painter, QRect area) {
    if (dots_.size() != area.size())
        dots_ = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
    dots_.fill(Qt::transparent);
    auto* pixels = reinterpret_cast<QRgb*>(dots_.bits());
    for (const Placed& piece : placed_) {
        const QRgb colour = colourOf(piece.figure, theme()).rgb();
        const QPoint corner = piece.corner - area.topLeft();
        const int right = std::min(area.width(), corner.x() + spriteSide_);
        const int bottom = std::min(area.height(), corner.y() + spriteSide_);
        for (int y = std::max(0, corner.y()); y < bottom; ++y)
            for (int x = std::max(0, corner.x()); x < right; ++x)
                pixels[y * area.width() + x] = colour;
    }
    painter.drawImage(area.topLeft(), dots_);
}

void PieceLayer::draw(QPainter& painter, QRect exposed) {
    if (drawsDots()) {
        if (const QRect area = exposed & camera().boardRect(); !area.isEmpty())
            drawDots(painter, area);
        return;
    }
    const QRect corners = exposed.adjusted(-spriteSide_, -spriteSide_, 0, 0);
    for (const Placed& piece : placed_)
        if (corners.contains(piece.corner))
            painter.drawImage(piece.corner, spriteOf(piece.figure));
}

} // namespace gridchase
