#include "ui/pages/start_page.h"

#include "core/base/text.h"
#include "core/modes/modes.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>

namespace gridchase {
namespace {

QString continueText(const Options& kept) {
    return kept.mode->isGame()
               ? Text::tr("Continue %1, level %2").arg(Text::tr(kept.mode->title)).arg(kept.level)
               : Text::tr("Continue drawing");
}

} // namespace

StartPage::StartPage(const Keymap& keymap, const Theme& theme, Actions& actions)
    : keymap_(keymap), continue_(new QPushButton),
      others_(new QPushButton(Text::tr("Other games"))) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 10, 20, 10);
    column->addLayout(makeHeader(theme));

    auto* grid = new QGridLayout;
    grid->setSpacing(12);
    for (const Mode* mode : modes()) {
        auto* card = new ModeCard(*mode, theme);
        card->installEventFilter(this);
        connect(card, &ModeCard::clicked, this, [this, mode] { emit modeChosen(mode); });
        grid->addWidget(card, grid->count() / columns, grid->count() % columns);
        cards_.append(card);
    }
    selected_ = cards_.first();
    column->addLayout(grid, 1);

    auto* footer = new QHBoxLayout;
    footer->addWidget(
        colouredLabel(Text::tr("%1 plays · %2 quits")
                          .arg(keymap.label(Action::Confirm), keymap.label(Action::Quit)),
                      theme.muted),
        1);
    for (const Action action : {Action::Settings, Action::Scores, Action::Help})
        footer->addWidget(actionButton(actions[action]));
    column->addLayout(footer);
}

QLayout* StartPage::makeHeader(const Theme& theme) {
    auto* mascot = new QLabel;
    mascot->setPixmap(figurePixmap({Figure::Kind::Cat}, theme, 64));
    QLabel* title = headingLabel(QStringLiteral("Gridchase"));
    QFont lettering = title->font();
    lettering.setPixelSize(34);
    title->setFont(lettering);

    continue_->setObjectName("continue");
    continue_->setMinimumHeight(42);
    continue_->setAutoDefault(true); // so that it stands out when selected
    lettering.setPixelSize(16);
    continue_->setFont(lettering);
    continue_->installEventFilter(this);
    connect(continue_, &QPushButton::clicked, this, &StartPage::continueChosen);

    auto* header = new QHBoxLayout;
    header->addWidget(mascot);
    header->addWidget(title, 1);
    others_->setMenu(new QMenu(others_));
    header->addWidget(others_);
    header->addWidget(continue_);
    return header;
}

void StartPage::offer(const Options* kept) {
    continue_->setVisible(kept != nullptr);
    if (kept == nullptr) {
        selected_->setFocus();
        return;
    }
    continue_->setText("  " + continueText(*kept) + "  ");
    select(*kept->mode);
    continue_->setFocus();
}

void StartPage::offerOthers(const QMap<int, Options>& games) {
    others_->setVisible(!games.isEmpty());
    others_->menu()->clear();
    for (const int seat : games.keys())
        others_->menu()->addAction(continueText(games[seat]), this,
                                   [this, seat] { emit otherGameChosen(seat); });
}

void StartPage::select(const Mode& mode) {
    selected_ =
        *std::ranges::find(cards_, &mode, [](const ModeCard* card) { return &card->mode(); });
    selected_->setFocus();
}

void StartPage::moveSelection(Direction direction) {
    const Cell step = offset(direction);
    const auto index =
        cards_.indexOf(selected_) + (selected_->hasFocus() ? step.x + step.y * columns : 0);
    if (index < 0 && continue_->isVisible())
        continue_->setFocus();
    else
        cards_.value(index, selected_)->setFocus();
}

void StartPage::keyPressEvent(QKeyEvent* event) {
    const std::optional<Action> action = keymap_.actionFor(*event);
    auto* focused = qobject_cast<QAbstractButton*>(focusWidget());
    if (const std::optional<Direction> direction = action ? directionOf(*action) : std::nullopt)
        moveSelection(*direction);
    else if (action == Action::Confirm && !event->isAutoRepeat())
        (focused != nullptr ? focused : selected_)->click();
    else
        event->ignore();
}

bool StartPage::eventFilter(QObject* watched, QEvent* event) {
    if (auto* card = dynamic_cast<ModeCard*>(watched);
        card != nullptr && event->type() == QEvent::FocusIn)
        selected_ = card;
    // A push button would take the arrows for itself.
    if (watched != continue_ || event->type() != QEvent::KeyPress)
        return false;
    auto* key = static_cast<QKeyEvent*>(event);
    key->accept();
    keyPressEvent(key);
    return key->isAccepted();
}

} // namespace gridchase
