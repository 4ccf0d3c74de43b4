#pragma once

#include "ui/art/figure.h"
#include "ui/scene/layer.h"

#include <QHash>

namespace gridchase {

// Everything that stands on the board, from sprites cached at the size shown.
class PieceLayer : public Layer {
public:
    struct Placed {
        Figure figure;
        QPoint corner;

        bool operator==(const Placed&) const = default;
    };

    using Layer::Layer;

    QRegion refresh() override;
    // Those in view, from back to front.
    const std::vector<Placed>& placed() const { return placed_; }

private:
    void draw(QPainter& painter, QRect exposed) override;
    // In a cell of a few pixels a drawing is only a smudge.
    bool drawsDots() const { return spriteCell_ < 7; }
    void drawDots(QPainter& painter, QRect area);
    const QImage& spriteOf(const Figure& figure);

    void place(const Figure& figure, QPointF place);
    void adorn(const Figure& figure, QPointF at);
    std::uint8_t flicker(int ticks) const;
    void placeFish();
    void placeProps();
    void placeRats();
    void placeChasers();
    void placeCat();
    void placeRunners();

    std::vector<Placed> placed_;
    std::vector<Placed> before_;
    std::tuple<QList<Cell>, Camera, QRect> fishSubject_;
    std::ptrdiff_t fishInView_ = 0;
    QHash<unsigned, QImage> sprites_;
    QImage dots_;
    RouteCache routes_;
    const Theme* spriteTheme_ = nullptr;
    double spriteCell_ = 0;
    int spriteSide_ = 0;
};

} // namespace gridchase
