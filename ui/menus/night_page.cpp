#include "ui/menus/night_page.h"

#include "ui/art/menu_art.h"
#include "ui/menus/lettering.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QPushButton>

namespace gridchase {

NightPage::NightPage(const Keymap& keymap, const Theme& theme)
    : MenuPage(keymap), keymap_(keymap), theme_(theme), title_(new PlankLabel({}, this)),
      note_(colouredLabel({}, Woodwork(theme).isPlain() ? theme.text : QColor(Qt::white))) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::ClickFocus);
    note_->setParent(this);
    note_->setObjectName("note");
    note_->setAlignment(Qt::AlignCenter);
}

int NightPage::scaled(double length) const {
    return qRound(length * scaleOf(*this));
}

void NightPage::setTitle(const QString& title) {
    title_->setText(title);
    setAccessibleName(title);
    if (isVisible())
        arrangeAll();
}

QPushButton* NightPage::addButton(const char* name, const QString& text) {
    auto* button = buttons_.emplace_back(new QPushButton(withoutShortcut(text), this));
    button->setObjectName(name);
    addChoice(button);
    return button;
}

ChoiceCard* NightPage::addCard(ChoiceCard* card, const QString& name) {
    card->setObjectName(name);
    addChoice(card);
    return card;
}

QList<ChoiceCard*> NightPage::addHeldCharms(const State& state) {
    QList<ChoiceCard*> cards;
    for (const HeldCharm& held : state.night->run.charms) {
        const Fact fact = factOf(*held.charm);
        cards.append(addCard(new ChoiceCard(ChoiceCard::Shape::Small, theme_, this),
                             QStringLiteral("held-") + held.charm->name));
        cards.last()->present({.fact = fact, .note = fact.asLine()});
    }
    return cards;
}

void NightPage::placeInRow(const QList<ChoiceCard*>& cards, QRect room, int widest) const {
    const auto count = static_cast<int>(cards.size());
    const int pitch = std::min(room.width() / std::max(1, count), scaled(widest));
    const int left = room.left() + (room.width() - count * pitch) / 2;
    for (int index = 0; index < count; ++index)
        cards[index]->setGeometry(left + index * pitch + 1, room.top(), pitch - 2, room.height());
}

void NightPage::placeHeldCharms(const QList<ChoiceCard*>& cards, QRect& room) const {
    if (cards.isEmpty())
        return;
    const int height = std::min(scaled(70), room.height() / 4);
    room.setHeight(room.height() - height - scaled(3));
    placeInRow(cards, {room.left(), room.bottom() + scaled(4), room.width(), height}, 108);
}

void NightPage::showRemark(const QString& text) {
    remark_ = text;
    refreshNote();
}

void NightPage::refreshNote() {
    const auto* card = dynamic_cast<const ChoiceCard*>(selected_);
    if (!remark_.isEmpty())
        note_->setText(remark_);
    else
        note_->setText(card != nullptr && !card->face().note.isEmpty() ? card->face().note
                                                                       : prompt());
}

void NightPage::choiceFocused(QAbstractButton* button) {
    selected_ = button;
    showRemark({});
}

void NightPage::focusInEvent(QFocusEvent* /*event*/) {
    if (selected_ != nullptr)
        selected_->setFocus();
}

void NightPage::keyPressEvent(QKeyEvent* event) {
    if (isReady_ || (event->key() != Qt::Key_Space && keymap_.actionFor(*event) != Action::Confirm))
        MenuPage::keyPressEvent(event);
}

bool NightPage::eventFilter(QObject* watched, QEvent* event) {
    const bool isClick =
        event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
    return (isClick && !isReady_) || MenuPage::eventFilter(watched, event);
}

// In smaller lettering, if they would not fit.
void NightPage::placeButtons(QRect& room) {
    constexpr int smallest = 8;
    if (buttons_.isEmpty())
        return;
    const int gap = scaled(6);
    int width = QWIDGETSIZE_MAX;
    for (int size = 15; width > room.width() && size >= smallest; --size) {
        width = -gap;
        for (QPushButton* button : std::as_const(buttons_)) {
            button->setFont(letteringOf(*this, size, button == buttons_.first()));
            width += button->sizeHint().width() + gap;
        }
    }
    const int height = scaled(36);
    room.setHeight(room.height() - height);
    int left = room.center().x() - width / 2;
    for (QPushButton* button : std::as_const(buttons_)) {
        button->setGeometry(left, room.bottom() + 1, button->sizeHint().width(), height);
        left += button->width() + gap;
    }
}

void NightPage::arrangeAll() {
    fitLettering();
    // In a very wide window the cards keep their shape, and more of the town shows.
    const int side = std::max(scaled(8), (width() - scaled(900)) / 2);
    QRect room = rect() - QMargins(side, scaled(8), side, scaled(8));
    title_->setFont(letteringOf(*this, height() > scaled(480) ? 22 : 17, true));
    const QSize title = title_->sizeHint().boundedTo(room.size());
    title_->setGeometry({QPoint((width() - title.width()) / 2, room.top()), title});
    room.setTop(title_->geometry().bottom() + scaled(5));
    placeButtons(room);
    note_->setFont(letteringOf(*this, 13));
    const int noteHeight = 2 * note_->fontMetrics().lineSpacing() + scaled(4);
    room.setHeight(room.height() - noteHeight);
    note_->setGeometry(room.left(), room.bottom() + 1, room.width(), noteHeight);
    arrange(room);
    refreshNote();
}

void NightPage::resizeEvent(QResizeEvent* /*event*/) {
    arrangeAll();
}

void NightPage::paintEvent(QPaintEvent* /*event*/) {
    if (const double ratio = devicePixelRatioF(); backdrop_.size() != size() * ratio) {
        backdrop_ = QPixmap(size() * ratio);
        backdrop_.setDevicePixelRatio(ratio);
        QPainter painter(&backdrop_);
        drawNightScene(painter, size(), theme_);
    }
    QPainter(this).drawPixmap(0, 0, backdrop_);
}

} // namespace gridchase
