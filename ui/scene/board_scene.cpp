#include "ui/scene/board_scene.h"

#include "ui/scene/floor_mark_layer.h"
#include "ui/scene/heat_layer.h"
#include "ui/scene/highlight_layer.h"
#include "ui/scene/hud_layers.h"
#include "ui/scene/lane_layer.h"
#include "ui/scene/search_layer.h"
#include "ui/scene/terrain_layer.h"
#include "ui/scene/tint_layers.h"
#include "ui/scene/value_layer.h"

namespace gridchase {

template <class Kind, class... Parts>
Kind* BoardScene::addLayer(Parts&&... parts) {
    auto* layer = new Kind(scenery_, parts...);
    addItem(layer);
    layers_.append(layer);
    return layer;
}

BoardScene::BoardScene(const Stage& stage, Look look) : scenery_{stage, look} {
    setItemIndexMethod(NoIndex);
    addLayer<TerrainLayer>();
    addLayer<FloorMarkLayer>();
    addLayer<PenLayer>();
    addLayer<LaneLayer>();
    addLayer<HeatLayer>();
    addLayer<MarkLayer>();
    addLayer<ValueLayer>(ValueLayer::Part::Tints);
    addLayer<SearchLayer>();
    overlays_ = addLayer<OverlayLayer>();
    pieces_ = addLayer<PieceLayer>(feast_, posts_);
    effects_ = addLayer<EffectLayer>(feast_, posts_);
    addLayer<ChaserLayer>(*pieces_);
    addLayer<ValueLayer>(ValueLayer::Part::Figures);
    addLayer<GaugeLayer>();
    addLayer<HighlightLayer>();
    addLayer<MinimapLayer>();
    messages_ = addLayer<MessageLayer>();
}

void BoardScene::setView(QSize size, QMargins margins, double pixelRatio) {
    for (Layer* layer : std::as_const(layers_))
        layer->viewWillResize();
    scenery_.view = QRect({}, size);
    scenery_.pixelRatio = pixelRatio;
    margins_ = margins;
    setSceneRect(scenery_.view);
    followed_ = {-1, -1};
}

QRegion BoardScene::refresh() {
    QRegion changed;
    // The board may have to take back one banner's room, give the next its own, and then settle.
    constexpr int mostPasses = 3;
    std::optional<QMargins> room;
    for (int pass = 0; pass < mostPasses && room != messages_->room(); ++pass) {
        room = messages_->room();
        changed += refreshWithin(scenery_.view - margins_ - *room);
    }
    return changed;
}

QRegion BoardScene::refreshWithin(QRect area) {
    Camera& camera = scenery_.camera;
    const Size board = scenery_.state().grid.size();
    const Camera unframed = camera;
    camera.frame(area, board, scenery_.pixelRatio);
    // Only a cat or brush that moves pulls the view along, so that the player can look around.
    if (const QPointF focus = scenery_.focusPlace();
        std::exchange(followed_, focus) != focus || camera != unframed)
        camera.follow(focus);

    QRegion changed;
    for (Layer* layer : std::as_const(layers_))
        changed += layer->refresh();
    if (camera != shownCamera_)
        changed = scenery_.view;
    shownCamera_ = camera;
    return changed;
}

QImage paintBoard(const Stage& stage, const Theme& theme, int cellSize, double pixelRatio) {
    const Grid& grid = stage.state.grid;
    QImage image(QSize(grid.width(), grid.height()) * cellSize, QImage::Format_RGB32);
    BoardScene scene(stage, {&theme});
    scene.setView(image.size(), {}, pixelRatio);
    scene.camera().zoomToWhole();
    scene.refresh();
    QPainter painter(&image);
    scene.render(&painter);
    return image;
}

} // namespace gridchase
