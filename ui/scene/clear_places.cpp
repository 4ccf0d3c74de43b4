#include "ui/scene/clear_places.h"

namespace gridchase {
namespace {

QList<QRectF> piecesInView(const State& state, const Camera& camera) {
    const RoundupState roundup = state.roundup.value_or(RoundupState{});
    QList<Cell> cells =
        QList{state.cat.cell} + state.fish + roundup.cheese + roundup.holes + roundup.catnip;
    for (const Chaser& chaser : state.chasers)
        cells += {chaser.cell, chaser.from};
    for (const Plank& plank : state.fences)
        cells.append(plank.cell);
    for (const Rat& rat : state.rats)
        cells += {rat.cell, rat.from};
    for (const std::optional<Cell>& cell : {state.exit, roundup.bell, {state.cat.from}})
        if (cell)
            cells.append(*cell);
    QList<QRectF> pieces;
    for (const Cell cell : std::as_const(cells))
        if (camera.rectOf(cell).intersects(camera.area()))
            pieces.append(camera.rectOf(cell));
    return pieces;
}

bool covers(const QRectF& box, const QList<QRectF>& pieces) {
    return std::ranges::any_of(pieces, [&](const QRectF& piece) { return piece.intersects(box); });
}

} // namespace

std::optional<QPoint> clearPlaceFor(QSize banner, const State& state, const Camera& camera) {
    constexpr int steps = 16; // each way
    const QRect area = camera.area();
    const QSize slack = area.size() - banner;
    const bool catIsHigh = camera.centreOf(state.cat.cell).y() < area.center().y();
    const QPoint wanted(steps / 2, catIsHigh ? steps - 1 : 1);
    std::vector<QPoint> places;
    for (int y = 0; y <= steps && slack.isValid(); ++y)
        for (int x = 0; x <= steps; ++x)
            places.emplace_back(x, y);
    // Off the middle looks worse than higher or lower.
    std::ranges::stable_sort(places, {}, [&](QPoint place) {
        return 3 * std::abs(place.x() - wanted.x()) + std::abs(place.y() - wanted.y());
    });

    const QList<QRectF> pieces = piecesInView(state, camera);
    // A piece that spoils one place mostly spoils others, so in a crowd those are tried first.
    QList<QRectF> spoilers;
    for (const QPoint place : places) {
        const QRect box(area.topLeft() +
                            QPoint(place.x() * slack.width(), place.y() * slack.height()) / steps,
                        banner);
        if (covers(box, spoilers))
            continue;
        const auto spoiler = std::ranges::find_if(
            pieces, [&](const QRectF& piece) { return piece.intersects(box); });
        if (spoiler == pieces.end())
            return box.topLeft();
        spoilers.append(*spoiler);
    }
    return std::nullopt;
}

QPointF clearPlaceBeside(Cell cell, QSizeF tag, const State& state, const Camera& camera) {
    const double up = camera.cellSize() * 0.6 + tag.height() / 2;
    const double along = (tag.width() - camera.cellSize()) / 2;
    const double aside = along + camera.cellSize() * 1.2;
    const QList<QRectF> pieces = piecesInView(state, camera);
    const auto badness = [&](QPointF shift) {
        QRectF box({}, tag);
        box.moveCenter(camera.centreOf(cell) + shift);
        return std::pair(!QRectF(camera.area()).contains(box), covers(box, pieces));
    };
    return camera.centreOf(cell) + std::ranges::min({QPointF(0, -up),
                                                     {0, up},
                                                     {-along, -up},
                                                     {along, -up},
                                                     {-along, up},
                                                     {along, up},
                                                     {-aside, 0},
                                                     {aside, 0}},
                                                    {}, badness);
}

QMargins roomFor(QSize banner, Size board, QRect area) {
    const auto cellWith = [&](QMargins room) {
        const QRectF left = area - room;
        return std::min(left.width() / board.width, left.height() / board.height);
    };
    return std::ranges::max({QMargins(0, 0, banner.width(), 0), QMargins(0, 0, 0, banner.height())},
                            {}, cellWith);
}

} // namespace gridchase
