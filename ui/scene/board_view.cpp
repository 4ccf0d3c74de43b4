#include "ui/scene/board_view.h"

#include "core/base/text.h"
#include "ui/scene/message_layer.h"

#include <QMouseEvent>
#include <QtMath>

namespace gridchase {

BoardView::BoardView(const Stage& stage, Look look) : scene_(stage, look) {
    scene_.setOnLateReply([this] { repaintChanges(); });
    setScene(&scene_);
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setAlignment(Qt::AlignLeft | Qt::AlignTop);
    setTransformationAnchor(NoAnchor);
    setViewportUpdateMode(NoViewportUpdate); // the layers know better what has changed
    setInteractive(false);
    setAcceptDrops(false);
    setAttribute(Qt::WA_InputMethodEnabled, false);
    setAccessibleName(Text::tr("Board"));
    setMinimumSize(240, 200);
    viewport()->setAcceptDrops(false);
    viewport()->setAttribute(Qt::WA_InputMethodEnabled, false);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    viewport()->setAutoFillBackground(false);
    viewport()->setMouseTracking(true);
}

void BoardView::fitScene() {
    constexpr int gap = 8;
    const double ratio = devicePixelRatioF();
    const QSizeF size = QSizeF(viewport()->size()) * ratio;
    scene_.setView({qCeil(size.width()), qCeil(size.height())},
                   QMargins(gap, gap, gap, MessageLayer::captionHeight) * ratio, ratio);
    setTransform(QTransform::fromScale(1 / ratio, 1 / ratio));
    setSceneRect({{}, size});
    scene_.refresh();
    viewport()->update();
}

void BoardView::repaintChanges() {
    const double ratio = scene_.scenery().pixelRatio;
    QRegion changed = scene_.refresh();
    if (ratio != 1) {
        QRegion scaled;
        for (const QRectF part : changed)
            scaled += QRectF(part.topLeft() / ratio, part.size() / ratio).toAlignedRect() +
                      (QMargins() + 1);
        changed = scaled;
    }
    viewport()->update(changed);
}

void BoardView::present(const Stage& stage) {
    const Stage& before = scene_.scenery().stage;
    // A screen reader speaks each new description, so a move does not repeat the caption.
    const bool hasNewWords = stage.caption != before.caption ||
                             stage.banner.text != before.banner.text ||
                             stage.banner.detail != before.banner.detail;
    if (hasNewWords || stage.narration != before.narration) {
        QStringList parts{stage.narration};
        if (hasNewWords)
            parts << stage.banner.text << stage.banner.detail << stage.caption.text;
        parts.removeAll(QString());
        setAccessibleDescription(parts.join(u' '));
    }
    scene_.setStage(stage);
    repaintChanges();
}

void BoardView::zoomBy(double factor) {
    scene_.camera().zoomBy(factor, scene_.camera().centreOf(scene_.scenery().focusPlace()));
    repaintChanges();
}

void BoardView::toggleWholeBoard() {
    Camera& camera = scene_.camera();
    if (camera.showsWholeBoard())
        camera.zoomAutomatically();
    else
        camera.zoomToWhole();
    camera.follow(scene_.scenery().focusPlace());
    repaintChanges();
}

QPoint BoardView::pointOf(Cell cell) const {
    return (scene_.scenery().camera.centreOf(cell) / scene_.scenery().pixelRatio).toPoint();
}

std::optional<Cell> BoardView::pointedCell() const {
    if (!mouse_)
        return std::nullopt;
    const Grid& grid = scene_.scenery().state().grid;
    const Cell cell = scene_.scenery().camera.cellAt(*mouse_);
    if (!grid.contains(cell) && !isDragging_)
        return std::nullopt;
    return Cell{std::clamp(cell.x, 0, grid.width() - 1), std::clamp(cell.y, 0, grid.height() - 1)};
}

bool BoardView::event(QEvent* event) {
    // Left to the base class, arrows would scroll.
    const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease;
    if (!isKey)
        return QGraphicsView::event(event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool movesFocus =
        event->type() == QEvent::KeyPress && (key == Qt::Key_Tab || key == Qt::Key_Backtab);
    event->setAccepted(movesFocus && focusNextPrevChild(key == Qt::Key_Tab));
    return event->isAccepted();
}

bool BoardView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave && !isDragging_) {
        mouse_.reset();
        emit pointerMoved();
    }
    return QGraphicsView::viewportEvent(event);
}

void BoardView::resizeEvent(QResizeEvent* event) {
    QGraphicsView::resizeEvent(event);
    fitScene();
}

void BoardView::paintEvent(QPaintEvent* event) {
    if (scene_.scenery().pixelRatio != devicePixelRatioF())
        fitScene(); // the window has moved to another screen
    QGraphicsView::paintEvent(event);
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    mouse_ = pixelOf(event->position());
    if (event->button() == Qt::RightButton && !pointedCell())
        emit cancelled();
    if (const auto cell = pointedCell(); cell && event->button() == Qt::RightButton)
        emit rightPressed(*cell);
    if (const auto cell = pointedCell(); cell && event->button() == Qt::LeftButton) {
        isDragging_ = true;
        if (event->type() == QEvent::MouseButtonDblClick)
            emit doubleClicked(*cell);
        else
            emit pressed(*cell);
    }
    emit pointerMoved();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF pixel = pixelOf(event->position());
    const bool isRightDown = event->buttons().testFlag(Qt::RightButton);
    if (mouse_ &&
        (event->buttons().testFlag(Qt::MiddleButton) || (isRightDown && pansWithRightButton_)))
        scene_.camera().panBy(pixel.toPoint() - mouse_->toPoint());
    mouse_ = pixel;
    if (const auto cell = pointedCell(); cell && isDragging_)
        emit dragged(*cell);
    else if (cell && isRightDown && !pansWithRightButton_)
        emit rightDragged(*cell);
    emit pointerMoved();
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !isDragging_)
        return;
    mouse_ = pixelOf(event->position());
    const std::optional<Cell> cell = pointedCell();
    isDragging_ = false;
    if (cell)
        emit released(*cell);
    emit pointerMoved();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    constexpr double notch = 120;
    scene_.camera().zoomBy(std::pow(1.2, event->angleDelta().y() / notch),
                           pixelOf(event->position()));
    repaintChanges();
    emit pointerMoved();
}

void BoardView::focusInEvent(QFocusEvent* event) {
    QGraphicsView::focusInEvent(event);
    emit focusGained();
}

void BoardView::focusOutEvent(QFocusEvent* event) {
    QGraphicsView::focusOutEvent(event);
    isDragging_ = false;
    emit focusLost();
}

} // namespace gridchase
