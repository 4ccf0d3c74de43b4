#include "ui/pages/board_page.h"

#include <QHBoxLayout>

// How another widget takes the place of the board.

namespace gridchase {

void BoardPage::setCover(QWidget* cover) {
    QWidget* before = std::exchange(cover_, cover);
    if (before == cover)
        return;
    if (cover != nullptr)
        middle_->insertWidget(0, cover, 1);
    // The focus moves before anything is hidden, or Qt would give it to some button.
    QWidget* shown = cover != nullptr ? cover : view_;
    shown->show();
    setFocusProxy(shown);
    if (!isHidden())
        setFocus();
    view_->setVisible(cover == nullptr);
    if (before != nullptr) {
        before->hide();
        before->deleteLater(); // one of its buttons may have asked for this
    }
    refresh();
}

bool BoardPage::hasFocusOnBoard() const {
    const QWidget* focused = window()->focusWidget();
    return focused == focusProxy() || (cover_ != nullptr && cover_->isAncestorOf(focused));
}

} // namespace gridchase
