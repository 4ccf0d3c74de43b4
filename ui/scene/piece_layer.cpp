#include "ui/scene/piece_layer.h"

#include "ui/scene/boss_poses.h"
#include "ui/scene/props.h"

#include <algorithm>

namespace gridchase {
namespace {

// Depths, in rows.
constexpr double floorDepth = -10;
constexpr double catLead = 0.6; // the cat is over the rats
// Among the chasers, a boss is under all of them and under the cat, which it would hide.
constexpr double bossDepth = -1000;
constexpr double overBossDepth = -1;

bool liesFlat(Figure::Kind kind) {
    return kind == Figure::Kind::Track || kind == Figure::Kind::Plate ||
           kind == Figure::Kind::Hole || kind == Figure::Kind::Exit;
}

} // namespace

void PieceLayer::place(const Figure& figure, QPointF at, double depth) {
    const int side = sprites_.sideOf(figure);
    const QPoint corner = (camera().centreOf(at) - QPointF(side, side) / 2).toPoint();
    const QRect& view = scenery().view;
    if (corner.x() > -side && corner.y() > -side && corner.x() < view.width() &&
        corner.y() < view.height())
        placed_.push_back({figure, corner, static_cast<float>(depth)});
}

// In a cell of a few pixels it would only hide the piece.
void PieceLayer::adorn(const Figure& figure, QPointF at, double depth) {
    if (!sprites_.areDots())
        place(figure, at, depth);
}

// There can be 100,000, and they seldom change. They must be placed first.
void PieceLayer::placeFish() {
    const std::tuple subject(state().fish, camera(), scenery().view);
    if (std::exchange(fishSubject_, subject) == subject) {
        placed_.assign(before_.begin(), before_.begin() + fishInView_);
        return;
    }
    for (const Cell fish : state().fish)
        place({Figure::Kind::Fish}, placeOf(fish), floorDepth);
    fishInView_ = std::ssize(placed_);
}

void PieceLayer::placeProps() {
    for (const auto& [figure, cell] : propsOf(state(), routes_)) {
        const std::optional<double> height =
            figure.kind == Figure::Kind::Plank && !sprites_.areDots() ? posts_.heightAt(cell)
                                                                      : std::nullopt;
        if (!height) {
            place(figure, placeOf(cell), liesFlat(figure.kind) ? floorDepth : cell.y);
            continue;
        }
        place({Figure::Kind::PostHole}, placeOf(cell), floorDepth);
        if (*height <= 1)
            place({Figure::Kind::Post}, placeOf(cell) - QPointF(0, *height), cell.y);
    }
}

void PieceLayer::placeBosses(const std::vector<Posed>& parts) {
    for (const Posed& part : parts) {
        const double lead = part.figure.kind == Figure::Kind::Scissors ? 3 : 0;
        place(part.figure, part.shownAt(), bossDepth + part.place.y() + lead);
    }
}

// A swollen cat never is, since it could cover one.
bool PieceLayer::isInFrontOfAChaser(const Posed& cat) const {
    const Cell cell = state().cat.cell;
    return cat.figure.girth == 0 && std::ranges::any_of(state().chasers, [&](const Chaser& chaser) {
               return chaser.cell.y <= cell.y && axisDistance(chaser.cell, cell) <= 2;
           });
}

// In a crowd nobody could tell which rat is in front.
void PieceLayer::sortFrom(std::ptrdiff_t first) {
    constexpr int mostSorted = 600;
    if (sprites_.areDots() || std::ssize(placed_) - first > mostSorted)
        return;
    // An insertion sort, which keeps what a piece wears or carries over it.
    const auto begin = placed_.begin() + first;
    for (auto next = begin; next != placed_.end(); ++next)
        std::rotate(std::ranges::upper_bound(begin, next, next->depth, {}, &Placed::depth), next,
                    next + 1);
}

QRegion PieceLayer::refresh() {
    sprites_.fit(theme(), camera().cellSize());
    std::swap(placed_, before_);
    placed_.clear();
    placeFish();
    placeProps();
    std::vector<Posed> bosses = poseBoss(scenery());
    placeRats(bosses);
    const Posed cat = poseCat(scenery(), feast_);
    // On a fence it is over the posts on both sides of it.
    const double catDepth = cat.place.y() + catLead + (cat.lift > 0 ? 1 : 0);
    const bool isWithChasers = isInFrontOfAChaser(cat);
    const bool isByBoss = std::ranges::any_of(bosses, [&](const Posed& part) {
        return QLineF(part.shownAt(), cat.place).length() < figureReach;
    });
    if (stage().hasCat && !isWithChasers && !isByBoss)
        placeCat(cat, catDepth);
    sortFrom(fishInView_);

    belowChasers_ = std::ssize(placed_);
    placeBosses(bosses);
    if (stage().race.runners.isEmpty())
        placeChasers();
    if (stage().hasCat && isWithChasers)
        placeCat(cat, cat.place.y() + catLead);
    else if (stage().hasCat && isByBoss)
        placeCat(cat, overBossDepth);
    placeRunners();
    sortFrom(belowChasers_);
    return changes();
}

QRect PieceLayer::rectOf(const Placed& piece) const {
    const int side = sprites_.sideOf(piece.figure);
    return {piece.corner, QSize(side, side)};
}

// Repainting around each piece that moved is cheapest, until there are many of them.
QRegion PieceLayer::changes() const {
    constexpr int mostCompared = 300;
    constexpr int mostPatches = 160;
    const QRect everything = camera().boardRect() + (QMargins() + 2 * sprites_.side());
    std::vector<Placed> now;
    std::vector<Placed> then;
    for (std::size_t index = 0; index < std::max(placed_.size(), before_.size()); ++index) {
        if (index < std::min(placed_.size(), before_.size()) && placed_[index] == before_[index])
            continue;
        if (index < placed_.size())
            now.push_back(placed_[index]);
        if (index < before_.size())
            then.push_back(before_[index]);
        if (now.size() + then.size() > mostCompared)
            return everything;
    }
    // One piece that moves up the list shifts many that have not changed.
    std::vector<Placed> patches;
    for (const Placed& piece : now)
        if (const auto same = std::ranges::find(then, piece); same != then.end())
            then.erase(same);
        else
            patches.push_back(piece);
    patches.insert(patches.end(), then.begin(), then.end());
    if (patches.size() > mostPatches)
        return everything;
    QRegion changed;
    for (const Placed& piece : patches)
        changed += rectOf(piece);
    return changed;
}

// A call to the painter for each would cost far more than setting its few pixels.
void PieceLayer::drawDots(QPainter& painter, QRect area) {
    if (dots_.size() != area.size())
        dots_ = QImage(area.size(), QImage::Format_ARGB32_Premultiplied);
    dots_.fill(Qt::transparent);
    auto* pixels = reinterpret_cast<QRgb*>(dots_.bits());
    const int side = sprites_.side();
    for (const Placed& piece : std::span(placed_).first(belowChasers_)) {
        const QRgb colour = colourOf(piece.figure, theme()).rgb();
        const QPoint corner = piece.corner - area.topLeft();
        const int right = std::min(area.width(), corner.x() + side);
        const int bottom = std::min(area.height(), corner.y() + side);
        for (int y = std::max(0, corner.y()); y < bottom; ++y)
            for (int x = std::max(0, corner.x()); x < right; ++x)
                pixels[y * area.width() + x] = colour;
    }
    painter.drawImage(area.topLeft(), dots_);
}

void PieceLayer::drawSprites(QPainter& painter, QRect exposed, std::span<const Placed> pieces) {
    constexpr int tallSprite = 64;
    const bool clipsEach = sprites_.side() > tallSprite || (state().night && state().night->boss);
    for (const Placed& piece : pieces) {
        if (!exposed.intersects(rectOf(piece)))
            continue;
        if (sprites_.areDots()) {
            painter.fillRect(rectOf(piece), colourOf(piece.figure, theme()));
            continue;
        }
        // Under a clip of many rectangles, Qt would blend a tall sprite on several threads.
        if (clipsEach)
            painter.setClipRect(rectOf(piece));
        painter.drawImage(piece.corner, sprites_.spriteOf(piece.figure));
    }
}

void PieceLayer::draw(QPainter& painter, QRect exposed) {
    if (!sprites_.areDots())
        drawSprites(painter, exposed, std::span(placed_).first(belowChasers_));
    else if (const QRect area = exposed & camera().boardRect(); !area.isEmpty())
        drawDots(painter, area);
}

void PieceLayer::drawChasers(QPainter& painter, QRect exposed) {
    drawSprites(painter, exposed, std::span(placed_).subspan(belowChasers_));
}

} // namespace gridchase
