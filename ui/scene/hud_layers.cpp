#include "ui/scene/hud_layers.h"
#include "ui/art/terrain.h"

#include <QPainter>

namespace gridchase {

QRect GaugeLayer::rectOf(qsizetype index) const {
    const QSize size(qRound(scenery().scaled(170)), qRound(scenery().scaled(18)));
    const QRect board = camera().boardRect() & camera().area();
    const int inset = std::max(0, qRound(camera().cellSize() * 0.8 - size.height()) / 2);
    // In the middle, then to its right, then to its left.
    const int left = board.center().x() - size.width() / 2 +
                     static_cast<int>(index == 2 ? -1 : index) * size.width() * 11 / 10;
    return {{left, board.top() + inset}, size};
}

QRegion GaugeLayer::refresh() {
    QList<Gauge> now;
    const auto add = [&](const QString& label, const QColor& colour, int endsAt, int ticks) {
        // In steps, so that it is not painted anew on every frame.
        const int steps = scenery().look.reducedMotion ? 6 : 40;
        if (const int left = std::min(ticks, endsAt - state().ticks); left > 0)
            now.append(
                {label, colour, (left * steps + ticks - 1) / ticks * rectOf(0).width() / steps});
    };
    if (const std::optional<RoundupState>& roundup = state().roundup;
        roundup && state().isInPlay()) {
        if (state().streak.length > 1)
            add(Text::tr("Streak %1").arg(state().streak.length), theme().gold,
                state().streak.endsAt, roundup->rules.streakTicks);
        add(Text::tr("Catnip"), theme().catnip, roundup->catnipUntil, roundup->rules.catnipTicks);
    }
    if (constexpr int steps = 40; stage().slowMeter && state().isInPlay())
        now.prepend({Text::tr("Slow time"), theme().fish,
                     qCeil(*stage().slowMeter * steps) * rectOf(0).width() / steps});
    if (now == gauges_)
        return {};
    const qsizetype count = std::max(now.size(), gauges_.size());
    gauges_ = now;
    pictures_ = QList<QImage>(now.size());
    return rectOf(0) | rectOf(count - 1) | rectOf(count > 2 ? 1 : 0);
}

const QImage& GaugeLayer::pictureOf(qsizetype index) {
    const Gauge& gauge = gauges_.at(index);
    QImage& picture = pictures_[index];
    if (picture.size() == rectOf(index).size())
        return picture;
    picture = QImage(rectOf(index).size(), QImage::Format_ARGB32_Premultiplied);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    const QRectF box = picture.rect();
    painter.setBrush(mixed(gauge.colour, Qt::white, 0.75));
    painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(0, 0, gauge.filled, picture.height(), gauge.colour);
    painter.setFont(scenery().font(12));
    painter.setPen(Qt::black);
    painter.drawText(box, Qt::AlignCenter, gauge.label);
    return picture;
}

void GaugeLayer::draw(QPainter& painter, QRect exposed) {
    for (qsizetype index = 0; index < gauges_.size(); ++index)
        if (rectOf(index).intersects(exposed))
            painter.drawImage(rectOf(index).topLeft(), pictureOf(index));
}

QRegion MinimapLayer::refresh() {
    const QRect before = std::exchange(box_, {});
    if (camera().showsWholeBoard())
        return before;

    const Grid& grid = state().grid;
    const double scale =
        std::min(smallestTile - 1.0, scenery().scaled(150) / std::max(grid.width(), grid.height()));
    box_.setSize((QSizeF(grid.width(), grid.height()) * scale).toSize().expandedTo({1, 1}));
    const int inset = qRound(scenery().scaled(8));
    box_.moveTopRight(camera().area().topRight() + QPoint(-inset, inset));
    if (scale != scale_ || grid != grid_ || imageTheme_ != &theme())
        walls_ = TerrainPainter(theme(), scale).paint(grid, QRect({}, box_.size()));
    scale_ = scale;
    grid_ = grid;
    imageTheme_ = &theme();
    return (before | box_).marginsAdded(QMargins() + inset);
}

void MinimapLayer::draw(QPainter& painter, QRect /*exposed*/) {
    if (box_.isEmpty())
        return;
    painter.fillRect(box_.marginsAdded(QMargins() + qRound(scenery().scaled(2))), theme().muted);
    painter.drawImage(box_.topLeft(), walls_);

    const auto spot = [&](Cell cell) {
        return box_.topLeft() + (placeOf(cell) + QPointF(0.5, 0.5)) * scale_;
    };
    const auto dot = [&](Cell cell, const QColor& colour, double size) {
        const int side = qRound(scenery().scaled(size));
        painter.fillRect(QRect(spot(cell).toPoint() - QPoint(side, side) / 2, QSize(side, side)),
                         colour);
    };
    constexpr qsizetype mostDots = 400; // of each kind: more would only hide the walls
    for (const Cell fish : state().fish.mid(0, mostDots))
        dot(fish, theme().fish, 3);
    for (const Rat& rat : state().rats.mid(0, mostDots))
        dot(rat.cell, theme().text, state().rats.size() > mostDots / 4 ? 1 : 3);
    for (const Cell wedge : state().roundup ? state().roundup->cheese : QList<Cell>())
        dot(wedge, theme().cheese, 5);
    if (const std::optional<Cell>& exit = state().exit)
        dot(*exit, theme().exit, 5);
    for (const Chaser& chaser : state().chasers)
        dot(chaser.cell, theme().colourOf(chaser.strategy), 4);
    if (stage().hasCat)
        dot(state().cat.cell, theme().cat, 5);

    const QRectF inView(spot(camera().cellAt(scenery().view.topLeft())),
                        spot(camera().cellAt(scenery().view.bottomRight())));
    painter.setPen(theme().accent);
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(inView & box_);
}

} // namespace gridchase
