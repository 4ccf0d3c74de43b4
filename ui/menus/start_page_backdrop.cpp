#include "ui/menus/start_page.h"

#include "ui/art/menu_art.h"
#include "ui/menus/lettering.h"

#include <QPushButton>
#include <QVBoxLayout>

// How the start page fits its window, and the picture behind it.

namespace gridchase {

int StartPage::skyHeight() const {
    return std::min(height() * 23 / 100, width() / 5);
}

void StartPage::resizeEvent(QResizeEvent* /*event*/) {
    const double scale = fitLettering();
    continue_->setFont(letteringOf(*this, 15, true));
    others_->setFont(letteringOf(*this, 15));
    // In a very wide window the cards keep their shape, and more of the fence shows.
    const int side = std::max(12, (width() - height() * 3 / 2) / 2);
    const int edge = qRound(7 * scale);
    column_->setContentsMargins(side, edge, side, edge);
    column_->setSpacing(qRound(5 * scale));
    sky_->changeSize(0, skyHeight(), QSizePolicy::Expanding, QSizePolicy::Fixed);
    column_->itemAt(0)->invalidate();
    column_->invalidate();
}

void StartPage::paintBackdrop() {
    const double ratio = devicePixelRatioF();
    backdrop_ = QPixmap(size() * ratio);
    backdrop_.setDevicePixelRatio(ratio);
    QPainter painter(&backdrop_);
    const double side = column_->contentsMargins().left();
    const QRectF sky(side, 0, width() - 2 * side, skyHeight());
    const double middle = sky.left() + sky.width() * 0.5;
    // Both leave the top right corner to Continue.
    drawTitleScene(painter, size(), {QPointF(middle, sky.height() * 0.44), sky.bottomRight()},
                   theme_);
    drawLogo(painter,
             {QPointF(sky.left() + 6, sky.height() * 0.3), QPointF(middle, sky.height() * 0.9)},
             theme_);
}

void StartPage::paintEvent(QPaintEvent* /*event*/) {
    if (backdrop_.size() != size() * devicePixelRatioF())
        paintBackdrop();
    QPainter(this).drawPixmap(0, 0, backdrop_);
}

} // namespace gridchase
