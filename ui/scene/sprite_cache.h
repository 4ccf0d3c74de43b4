#pragma once

#include "ui/art/figure.h"

#include <QHash>
#include <QImage>

namespace gridchase {

// Figures, each painted when it is first needed at the size shown.
class SpriteCache {
public:
    // Forgets the sprites if they no longer fit.
    void fit(const Theme& theme, double cellSize);

    // In a cell of a few pixels a drawing is only a smudge, so a piece is a plain square.
    bool areDots() const { return cellSize_ < 7; }
    int side() const { return side_; }
    int sideOf(const Figure& figure) const {
        return swellOf(figure) == 1 || areDots() ? side_ : sideFor(figureReach * swellOf(figure));
    }
    const QImage& spriteOf(const Figure& figure);

private:
    int sideFor(double reach) const;

    QHash<std::uint64_t, QImage> sprites_;
    // These are large and many, so only those of one girth are kept.
    QHash<std::uint64_t, QImage> swollen_;
    int girth_ = 0;
    const Theme* theme_ = nullptr;
    double cellSize_ = 0;
    int side_ = 0;
};

} // namespace gridchase
