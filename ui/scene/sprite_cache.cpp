#include "ui/scene/sprite_cache.h"

#include <QPainter>
#include <QtMath>

namespace gridchase {

void SpriteCache::fit(const Theme& theme, double cellSize) {
    if (theme_ == &theme && cellSize_ == cellSize)
        return;
    sprites_.clear();
    swollen_.clear();
    theme_ = &theme;
    cellSize_ = cellSize;
    side_ = areDots() ? std::max(1, qRound(cellSize)) : sideFor(figureReach);
}

int SpriteCache::sideFor(double reach) const {
    const int side = qCeil(cellSize_ * reach);
    return side + (side + qRound(cellSize_)) % 2; // the same margin on each side
}

const QImage& SpriteCache::spriteOf(const Figure& figure) {
    if (figure.girth > 0 && std::exchange(girth_, figure.girth) != figure.girth)
        swollen_.clear();
    QImage& sprite = (figure.girth > 0 ? swollen_ : sprites_)[figure.key()];
    if (sprite.isNull()) {
        sprite = QImage(sideOf(figure), sideOf(figure), QImage::Format_ARGB32_Premultiplied);
        sprite.fill(Qt::transparent);
        QPainter painter(&sprite);
        drawFigure(painter, figure, *theme_, QRectF(sprite.rect()).center(), cellSize_);
    }
    return sprite;
}

} // namespace gridchase
