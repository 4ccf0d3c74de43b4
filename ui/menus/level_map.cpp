#include "ui/menus/level_map.h"

#include "core/base/text.h"
#include "ui/art/menu_art.h"
#include "ui/menus/lettering.h"
#include "ui/scene/terrain_layer.h"
#include "ui/widgets/widgets.h"

#include <QPaintEvent>

namespace gridchase {
namespace {

constexpr int cachedRows = 8;

// A section of five or six levels fills one row.
int columnsFor(const LevelPack& pack) {
    return std::ranges::count(pack.levels, pack.levels.first().section, &PackLevel::section) == 6
               ? 6
               : 5;
}

// Levels that are set nowhere take the worlds in turn.
World worldOfRow(const PackLevel& first, qsizetype row) {
    if (const World world = bookWorldOf(first.options); world != World::None)
        return world;
    const Map* map = first.options.playedMap();
    if (map != nullptr && map->header.world != World::None)
        return map->header.world;
    return static_cast<World>(1 + row % (std::ssize(worldNames) - 1));
}

} // namespace

LevelMap::LevelMap(const LevelPack& pack, const Theme& theme)
    : theme_(theme), columns_(columnsFor(pack)), views_(cachedRows) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    for (int index = 0; index < pack.levels.size(); ++index) {
        const PackLevel& level = pack.levels.at(index);
        const bool beginsSection = index == 0 || level.section != pack.levels.at(index - 1).section;
        if (beginsSection || rows_.last().tiles.size() == columns_)
            rows_.append({worldOfRow(level, rows_.size()),
                          beginsSection && level.section != nullptr
                              ? new PlankLabel(Text::tr(level.section), this)
                              : nullptr});
        const bool isLeftward = runsLeftward(static_cast<int>(rows_.size()) - 1);
        auto* tile = tiles_.emplace_back(new LevelTile({pack, index}, isLeftward, theme));
        tile->setParent(this);
        rows_.last().tiles.append(tile);
    }
}

void LevelMap::arrange(QSize view) {
    const double scale = scaleOf(*this);
    margin_ = std::max(qRound(30 * scale), (view.width() - qRound(1000 * scale)) / 2);
    const int pitch = (view.width() - 2 * margin_) / columns_;
    const int tileWidth = std::min(pitch, qRound(150 * scale));
    const QSize tile(tileWidth, tiles_.first()->heightForWidth(tileWidth));
    const int rowCount = static_cast<int>(rows_.size());
    const int footroom = qRound(8 * scale);
    const int usualHeight = qRound(66 * scale) + tile.height() + footroom;
    rowHeight_ = std::max(usualHeight, view.height() / rowCount);
    horizon_ = rowHeight_ - usualHeight * 0.3;
    const int headroom = rowHeight_ - tile.height() - footroom;
    resize(view.width(), std::max(view.height(), rowHeight_ * rowCount));
    views_.clear();
    for (int row = 0; row < rows_.size(); ++row) {
        const auto& [world, heading, tiles] = rows_.at(row);
        const int top = row * rowHeight_;
        for (int place = 0; place < tiles.size(); ++place) {
            const int column = runsLeftward(row) ? columns_ - 1 - place : place;
            tiles[place]->setGeometry(
                {QPoint(margin_ + column * pitch + (pitch - tileWidth) / 2, top + headroom), tile});
        }
        if (heading != nullptr) {
            heading->setFont(letteringOf(*this, 16, true));
            heading->adjustSize();
            const int side = margin_ + qRound(6 * scale);
            heading->move(runsLeftward(row) ? width() - side - heading->width() : side,
                          top + qRound(16 * scale));
        }
    }
    update();
}

QRect LevelMap::rectOf(int row) const {
    const int top = row * rowHeight_;
    return {0, top, width(), row + 1 == rows_.size() ? height() - top : rowHeight_};
}

QRect LevelMap::rowAround(const LevelTile& tile) const {
    return {0, tile.y() / rowHeight_ * rowHeight_, width(), rowHeight_};
}

double LevelMap::trailHeightIn(int row) const {
    return rows_[row].tiles.first()->geometry().bottom() - LevelTile::stoneHeight * scaleOf(*this);
}

// Where the trail leaves this row.
double LevelMap::ladderAfter(int row) const {
    const double side = margin_ - 13 * scaleOf(*this);
    return runsLeftward(row) ? side : width() - side;
}

const QPixmap& LevelMap::viewOf(int row) {
    const double ratio = devicePixelRatioF();
    if (const QPixmap* view = views_[row]; view != nullptr && view->devicePixelRatio() == ratio)
        return *view;
    // One pixel more, since at some screen scales a row does not end on a whole one.
    const QSize size = rectOf(row).size() + QSize(1, 1);
    auto* view = new QPixmap(size * ratio);
    view->setDevicePixelRatio(ratio);
    views_.insert(row, view);
    QPainter painter(view);
    drawWorldView(painter, size, horizon_, rows_[row].world, theme_);
    return *view;
}

// The prints are dark where they lead away from a level that is won, and faint elsewhere.
void LevelMap::paintTrail(QPainter& painter, int row) const {
    const double scale = scaleOf(*this);
    const double y = trailHeightIn(row);
    const QList<LevelTile*>& tiles = rows_[row].tiles;
    const bool isPlain = Woodwork(theme_).isPlain();
    const QColor ink = isPlain ? theme_.text : QColor(Woodwork::outline);
    double from = row > 0 ? ladderAfter(row - 1) : 0;
    bool isWalked = row == 0 || rows_[row - 1].tiles.last()->isWon();
    const auto walkTo = [&](double to) {
        const int steps = std::max(1, qRound(std::abs(to - from) / (19 * scale)));
        for (int step = 1; step < steps; ++step)
            drawPawPrint(
                painter,
                {std::lerp(from, to, 1.0 * step / steps), y + (step % 2 == 0 ? 6 : -3) * scale},
                12 * scale, runsLeftward(row), faded(ink, isWalked ? 0.9 : 0.3));
        from = to;
    };
    for (const LevelTile* tile : tiles) {
        walkTo(QRectF(tile->geometry()).center().x());
        isWalked = tile->isWon();
    }
    if (row + 1 < rows_.size()) {
        walkTo(ladderAfter(row));
        return;
    }
    const double prize = from + (runsLeftward(row) ? -48 : 48) * scale;
    drawFigure(painter, iconOf(Figure::Kind::Cheese), theme_, {prize, y - 2 * scale}, 36 * scale);
}

void LevelMap::paintLadder(QPainter& painter, int row) const {
    const double half = 8 * scaleOf(*this);
    const QRectF room(QPointF(ladderAfter(row) - half, trailHeightIn(row) - half),
                      QPointF(ladderAfter(row) + half, trailHeightIn(row + 1) + half));
    drawLadder(painter, room, theme_.wood);
}

void LevelMap::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    const int lastRow = static_cast<int>(rows_.size()) - 1;
    const int first = std::min(event->rect().top() / rowHeight_, lastRow);
    const int last = std::min(event->rect().bottom() / rowHeight_, lastRow);
    for (int row = first; row <= last; ++row)
        painter.drawPixmap(rectOf(row).topLeft(), viewOf(row));
    painter.setRenderHint(QPainter::Antialiasing);
    for (int row = first; row <= last; ++row)
        paintTrail(painter, row);
    for (int row = std::max(0, first - 1); row <= std::min(last, lastRow - 1); ++row)
        paintLadder(painter, row);
}

} // namespace gridchase
