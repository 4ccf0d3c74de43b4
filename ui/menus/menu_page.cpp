#include "ui/menus/menu_page.h"

#include "ui/menus/lettering.h"

#include <QAbstractScrollArea>
#include <QKeyEvent>

namespace gridchase {

void MenuPage::addChoice(QAbstractButton* button) {
    button->installEventFilter(this);
    choices_.append(button);
}

double MenuPage::fitLettering() {
    constexpr QSizeF usualPage(880, 620);
    constexpr double largest = 3;
    const double scale = std::clamp(
        std::min(width() / usualPage.width(), height() / usualPage.height()), 1.0, largest);
    QFont lettering;
    lettering.setPixelSize(qRound(usualLettering * scale));
    setFont(lettering);
    return scaleOf(*this);
}

QRect MenuPage::placeOf(const QWidget& choice) const {
    QRect place(choice.mapTo(this, QPoint()), choice.size());
    // The buttons on a card count as lying below it.
    for (const QAbstractButton* button : choice.findChildren<QAbstractButton*>())
        if (button->isVisible())
            place.setHeight(std::min(place.height(), button->y()));
    // As if nothing were scrolled, so that a header stays above all the rest.
    const QWidget* holder = choice.parentWidget();
    if (const QWidget* viewport = holder->parentWidget();
        qobject_cast<QAbstractScrollArea*>(viewport->parentWidget()) != nullptr)
        place.translate(-holder->pos());
    return place;
}

// To the nearest that lies wholly on that side, and by preference straight ahead.
void MenuPage::moveFocus(Direction direction) {
    constexpr int costOfTurning = 2;
    if (latest_ == nullptr)
        return;
    const QRect from = placeOf(*latest_);
    const QPoint way(offset(direction).x, offset(direction).y);
    QAbstractButton* best = latest_;
    std::pair bestDistance(QWIDGETSIZE_MAX, 0);
    for (QAbstractButton* choice : std::as_const(choices_)) {
        if (!latest_->hasFocus() || !choice->isVisible() || !choice->isEnabled())
            continue;
        const QRect to = placeOf(*choice);
        const std::array gaps{from.top() - to.bottom(), to.top() - from.bottom(),
                              from.left() - to.right(), to.left() - from.right()};
        const int gap = gaps[static_cast<std::size_t>(direction)];
        const int beside = way.x() == 0 ? std::max({0, gaps[2], gaps[3]}) : 0;
        const std::pair distance(
            gap + costOfTurning * beside,
            std::abs(QPoint::dotProduct(to.center() - from.center(), way.transposed())));
        const bool isInRow = to.top() < from.bottom() && from.top() < to.bottom();
        if (gap > 0 && (way.x() == 0 || isInRow) && distance < bestDistance) {
            best = choice;
            bestDistance = distance;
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
