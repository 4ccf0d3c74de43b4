#pragma once

#include "ui/scene/effect_layer.h"
#include "ui/scene/message_layer.h"
#include "ui/scene/overlay_layer.h"
#include "ui/scene/piece_layer.h"

#include <QGraphicsScene>

namespace gridchase {

// Draws a Stage. It keeps no game state of its own.
class BoardScene : public QGraphicsScene {
public:
    BoardScene(const Stage& stage, Look look);
    ~BoardScene() override { clear(); }

    const Scenery& scenery() const { return scenery_; }
    Camera& camera() { return scenery_.camera; }
    EffectLayer& effects() { return *effects_; }
    const Feast& feast() const { return feast_; }
    const PieceLayer& pieces() const { return *pieces_; }
    const OverlayLayer& overlays() const { return *overlays_; }
    const MessageLayer& messages() const { return *messages_; }

    // None of these shows until refresh().
    void setStage(const Stage& stage) { scenery_.stage = stage; }
    // The size is in device pixels; the board keeps out of the margins.
    void setView(QSize size, QMargins margins, double pixelRatio);

    // From then on slow work is done in the background, and this is called when it can be shown.
    void setOnLateReply(const std::function<void()>& call) { scenery_.onLateReply = call; }

    // Brings the layers up to date, and gives the pixels that have to be painted again.
    QRegion refresh();

private:
    template <class Kind, class... Parts>
    Kind* addLayer(Parts&&... parts);
    QRegion refreshWithin(QRect area);

    Scenery scenery_;
    Feast feast_;
    FallingPosts posts_;
    QMargins margins_;
    QList<Layer*> layers_;
    OverlayLayer* overlays_;
    PieceLayer* pieces_;
    EffectLayer* effects_;
    MessageLayer* messages_;
    Camera shownCamera_;
    QPointF followed_{-1, -1};
};

// A picture of the whole board, with cells of this many pixels.
QImage paintBoard(const Stage& stage, const Theme& theme, int cellSize, double pixelRatio = 1);

} // namespace gridchase
