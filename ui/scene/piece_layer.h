#pragma once

#include "ui/scene/falling_posts.h"
#include "ui/scene/poses.h"
#include "ui/scene/sprite_cache.h"

#include <span>

namespace gridchase {

// Everything that stands on the board, nearer things over farther ones. It places the chasers and
// bosses too, but leaves them for the ChaserLayer to draw.
class PieceLayer : public Layer {
public:
    struct Placed {
        Figure figure;
        QPoint corner;
        float depth = 0; // the row that it stands on

        bool operator==(const Placed&) const = default;
    };

    PieceLayer(const Scenery& scenery, const Feast& feast, const FallingPosts& posts)
        : Layer(scenery), feast_(feast), posts_(posts) {}

    QRegion refresh() override;
    // Those in view, from back to front.
    const std::vector<Placed>& placed() const { return placed_; }
    void drawChasers(QPainter& painter, QRect exposed);

private:
    void draw(QPainter& painter, QRect exposed) override;
    void drawDots(QPainter& painter, QRect area);
    void drawSprites(QPainter& painter, QRect exposed, std::span<const Placed> pieces);
    QRect rectOf(const Placed& piece) const;
    QRegion changes() const;

    void place(const Figure& figure, QPointF at, double depth);
    void adorn(const Figure& figure, QPointF at, double depth);
    void placeFish();
    void placeProps();
    // But for the King of Night Watch, who is added to the bosses.
    void placeRats(std::vector<Posed>& bosses);
    void placeLoad(const Rat& rat, QPointF at, double depth);
    void placeBosses(const std::vector<Posed>& parts);
    void placeCat(const Posed& cat, double depth);
    void placeChasers();
    void placeRunners();
    bool isInFrontOfAChaser(const Posed& cat) const;
    void sortFrom(std::ptrdiff_t first);

    const Feast& feast_;
    const FallingPosts& posts_;
    std::vector<Placed> placed_;
    std::vector<Placed> before_;
    std::tuple<QList<Cell>, Camera, QRect> fishSubject_;
    std::ptrdiff_t fishInView_ = 0;
    std::ptrdiff_t belowChasers_ = 0; // how many of those placed
    SpriteCache sprites_;
    QImage dots_;
    RouteCache routes_;
};

// Lies over the effects, so that nothing that is only for show can hide a chaser or a boss.
class ChaserLayer : public Layer {
public:
    ChaserLayer(const Scenery& scenery, PieceLayer& pieces) : Layer(scenery), pieces_(pieces) {}

    QRegion refresh() override { return {}; }

private:
    void draw(QPainter& painter, QRect exposed) override { pieces_.drawChasers(painter, exposed); }

    PieceLayer& pieces_;
};

} // namespace gridchase
