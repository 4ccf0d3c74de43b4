#include "ui/menus/picture_button.h"

#include "ui/scene/board_scene.h"

#include <QKeyEvent>

namespace gridchase {

PictureButton::PictureButton(const Theme& theme, std::function<Stage()> scene)
    : theme_(theme), makeScene_(std::move(scene)) {
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void PictureButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space)
        QAbstractButton::keyPressEvent(event);
    else
        event->ignore(); // the page moves the selection
}

QFont PictureButton::lettering(int pixelSize, bool isBold) const {
    QFont result = font();
    result.setPixelSize(pixelSize);
    result.setBold(isBold);
    return result;
}

void PictureButton::paintFrame(QPainter& painter) const {
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(theme_.backdrop);
    painter.setPen(
        hasFocus() ? QPen(theme_.accent, 3)
                   : QPen(underMouse() ? theme_.muted : mixed(theme_.window, theme_.text, 0.2), 1));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1.5, 1.5, -1.5, -1.5), 10, 10);
}

void PictureButton::paintPicture(QPainter& painter, QRect room) {
    // Cells any smaller are drawn as plain dots, so those are drawn larger and scaled down.
    constexpr int smallestCell = 12;
    const Stage& scene = scene_ ? *scene_ : scene_.emplace(makeScene_());
    const double ratio = devicePixelRatioF();
    const QSize board(scene.state.grid.width(), scene.state.grid.height());
    const QSize fitting = board.scaled(room.size() * ratio, Qt::KeepAspectRatio);
    const int cell = fitting.width() / board.width();
    const QSize wanted = cell >= smallestCell ? board * cell : fitting;
    if (wanted.isEmpty())
        return;
    if (picture_.size() != wanted) {
        picture_ = paintBoard(scene, theme_, std::max(cell, smallestCell), ratio)
                       .scaled(wanted, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
        picture_.setDevicePixelRatio(ratio);
    }
    const QSize spare = room.size() - picture_.deviceIndependentSize().toSize();
    painter.drawImage(room.topLeft() + QPoint(spare.width() / 2, spare.height() / 2), picture_);
}

} // namespace gridchase
