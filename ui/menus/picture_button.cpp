#include "ui/menus/picture_button.h"

#include "ui/menus/lettering.h"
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

Woodwork PictureButton::woodwork() const {
    return Woodwork(theme_, scaleOf(*this));
}

Woodwork::Finish PictureButton::finish() const {
    if (hasFocus())
        return Woodwork::Finish::Chosen;
    return underMouse() ? Woodwork::Finish::Hovered : Woodwork::Finish::Usual;
}

int PictureButton::scaled(double length) const {
    return qRound(length * scaleOf(*this));
}

QRect PictureButton::paperIn(QRect outer) const {
    return outer - QMargins(scaled(13), scaled(13), scaled(13), scaled(14));
}

void PictureButton::paintSign(QPainter& painter, QRect outer) const {
    const QRect sign = outer - (QMargins() + scaled(4));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(QColor(0, 0, 0, 70));
    painter.drawRoundedRect(sign.adjusted(scaled(2), sign.height() - scaled(16), 0, scaled(4)),
                            scaled(7), scaled(7));
    woodwork().paintSign(painter, sign, finish());
    if (hasFocus())
        woodwork().paintFocusRing(painter, outer);
}

void PictureButton::paintLine(QPainter& painter, QRect line, const QString& words, QFont font,
                              Qt::Alignment alignment) const {
    const int smallest = std::max(10, font.pixelSize() * 2 / 3);
    while (font.pixelSize() > smallest &&
           QFontMetrics(font).horizontalAdvance(words) >= line.width())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.drawText(line, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip,
                     painter.fontMetrics().elidedText(words, Qt::ElideRight, line.width()));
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
