#include "ui/menus/menu_page.h"

#include <QKeyEvent>

namespace gridchase {

void MenuPage::addChoice(QAbstractButton* button) {
    button->installEventFilter(this);
    choices_.append(button);
}

// To the nearest that lies wholly on that side.
void MenuPage::moveFocus(Direction direction) {
    if (latest_ == nullptr)
        return;
    // As if nothing were scrolled, so that a header stays above all the rest.
    const auto placeOf = [this](const QWidget* widget) {
        const QWidget* holder = widget->parentWidget();
        const QPoint scrolled = holder != this ? holder->pos() : QPoint();
        return QRect(widget->mapTo(this, QPoint()) - scrolled, widget->size());
    };
    const QRect from = placeOf(latest_);
    const QPoint way(offset(direction).x, offset(direction).y);
    QAbstractButton* best = latest_;
    std::pair bestDistance(QWIDGETSIZE_MAX, 0);
    for (QAbstractButton* choice : std::as_const(choices_)) {
        const QRect to = placeOf(choice);
        const std::array gaps{from.top() - to.bottom(), to.top() - from.bottom(),
                              from.left() - to.right(), to.left() - from.right()};
        const int gap = gaps[static_cast<std::size_t>(direction)];
        const int aside =
            std::abs(QPoint::dotProduct(to.center() - from.center(), way.transposed()));
        const bool isInRow = to.top() < from.bottom() && from.top() < to.bottom();
        if (latest_->hasFocus() && choice->isVisible() && gap > 0 && (way.x() == 0 || isInRow) &&
            std::pair(gap, aside) < bestDistance) {
            best = choice;
            bestDistance = {gap, aside};
        }
    }
    best->setFocus();
}

void MenuPage::keyPressEvent(QKeyEvent* event) {
    const std::optional<Action> action = keymap_.actionFor(*event);
    auto* focused = qobject_cast<QAbstractButton*>(focusWidget());
    QAbstractButton* chosen = focused != nullptr ? focused : latest_;
    if (const std::optional<Direction> direction = action ? directionOf(*action) : std::nullopt)
        moveFocus(*direction);
    else if (action == Action::Confirm && chosen != nullptr && !event->isAutoRepeat())
        chosen->click();
    else if (action != Action::Confirm && (!action || event->isAutoRepeat() || !act(*action)))
        event->ignore();
}

bool MenuPage::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusIn)
        choiceFocused(latest_ = static_cast<QAbstractButton*>(watched));
    if (event->type() != QEvent::KeyPress)
        return false;
    // A push button or a scroll area would take the arrows for itself.
    auto* key = static_cast<QKeyEvent*>(event);
    key->accept();
    keyPressEvent(key);
    return key->isAccepted();
}

} // namespace gridchase
