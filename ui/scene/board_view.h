#pragma once

#include "ui/scene/board_scene.h"

#include <QGraphicsView>

namespace gridchase {

// Shows the scene, zooms and pans it, and reports the mouse in cells. Keys go on to the window.
class BoardView : public QGraphicsView {
    Q_OBJECT

public:
    BoardView(const Stage& stage, Look look);

    BoardScene& board() { return scene_; }
    void present(const Stage& stage);
    void zoomBy(double factor);
    void toggleWholeBoard();
    // Otherwise a drag with it is reported, and only the middle button pans.
    void setPansWithRightButton(bool pans) { pansWithRightButton_ = pans; }

    // The middle of a cell, in the viewport's coordinates.
    QPoint pointOf(Cell cell) const;
    // The cell under the mouse, if it is over the board. During a drag, the nearest one.
    std::optional<Cell> pointedCell() const;

signals:
    void pressed(gridchase::Cell cell);
    void dragged(gridchase::Cell cell);
    void released(gridchase::Cell cell);
    void pointerMoved();
    void doubleClicked(gridchase::Cell cell); // in the place of its second pressed()
    void rightPressed(gridchase::Cell cell);
    void rightDragged(gridchase::Cell cell);
    void cancelled(); // by a right click beside the board
    void focusGained();
    void focusLost();

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void fitScene();
    void repaintChanges();
    QPointF pixelOf(QPointF point) const { return point * scene_.scenery().pixelRatio; }

    BoardScene scene_;
    std::optional<QPointF> mouse_; // in device pixels
    bool isDragging_ = false;
    bool pansWithRightButton_ = true;
};

} // namespace gridchase
