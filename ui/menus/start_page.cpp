#include "ui/menus/start_page.h"

#include "core/base/text.h"
#include "ui/widgets/widgets.h"

#include <QMenu>
#include <QPushButton>

namespace gridchase {

StartPage::StartPage(const Keymap& keymap, const Theme& theme, Actions& actions)
    : MenuPage(keymap), continue_(new QPushButton),
      others_(new QPushButton(Text::tr("Other games"))) {
    constexpr int leadingCount = 3;
    constexpr int smallRows = 2;
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 16, 8);
    column->setSpacing(8);
    column->addLayout(makeHeader(theme));

    auto* leading = new QHBoxLayout;
    for (const Shelf shelf : shelves().first(leadingCount))
        leading->addWidget(makeCard(shelf, true, theme));
    column->addLayout(leading, 3);
    const QList<Shelf> rest = shelves().mid(leadingCount);
    const int columns = (static_cast<int>(rest.size()) + smallRows - 1) / smallRows;
    auto* grid = new QGridLayout;
    for (const Shelf shelf : rest)
        grid->addWidget(makeCard(shelf, false, theme), grid->count() / columns,
                        grid->count() % columns);
    column->addLayout(grid, 2);
    selected_ = cards_.first();

    auto* footer = new QHBoxLayout;
    footer->addWidget(
        colouredLabel(Text::tr("%1 plays · %2 quits")
                          .arg(keymap.label(Action::Confirm), keymap.label(Action::Quit)),
                      theme.muted),
        1);
    for (const Action action : {Action::Search, Action::Settings, Action::Scores, Action::Help})
        footer->addWidget(actionButton(actions[action]));
    column->addLayout(footer);
}

ModeCard* StartPage::makeCard(Shelf shelf, bool isLeading, const Theme& theme) {
    auto* card = new ModeCard(shelf, isLeading, theme);
    addChoice(card);
    connect(card, &ModeCard::clicked, this, [this, shelf] { emit shelfChosen(shelf); });
    connect(card->newGameButton(), &QToolButton::clicked, this,
            [this, shelf] { emit newGameChosen(shelf.mode); });
    connect(card->levelsButton(), &QToolButton::clicked, this,
            [this, shelf] { emit levelsChosen(shelf); });
    cards_.append(card);
    return card;
}

QLayout* StartPage::makeHeader(const Theme& theme) {
    auto* mascot = new QLabel;
    mascot->setPixmap(figurePixmap({Figure::Kind::Cat}, theme, 52));
    QLabel* title = headingLabel(QStringLiteral("Gridchase"));
    QFont lettering = title->font();
    lettering.setPixelSize(30);
    title->setFont(lettering);

    continue_->setObjectName("continue");
    continue_->setMinimumHeight(42);
    continue_->setAutoDefault(true); // so that it stands out when selected
    lettering.setPixelSize(16);
    continue_->setFont(lettering);
    addChoice(continue_);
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
    select(shelfOf(*kept));
    continue_->setFocus();
}

void StartPage::offerOthers(const QList<Autosave::LeftGame>& games) {
    others_->setVisible(!games.isEmpty());
    others_->menu()->clear();
    for (const Autosave::LeftGame& game : games)
        others_->menu()->addAction(continueText(game.options), this,
                                   [this, slot = game.slot] { emit otherGameChosen(slot); });
}

ModeCard& StartPage::cardOf(Shelf shelf) const {
    return **std::ranges::find(cards_, shelf, &ModeCard::shelf);
}

void StartPage::select(Shelf shelf) {
    selected_ = &cardOf(shelf);
    selected_->setFocus();
}

void StartPage::choiceFocused(QAbstractButton* button) {
    if (auto* card = dynamic_cast<ModeCard*>(button))
        selected_ = card;
}

bool StartPage::act(Action action) {
    if (action != Action::NewBoard || !selected_->hasFocus() || selected_->shelf().isBook)
        return false;
    emit newGameChosen(selected_->shelf().mode);
    return true;
}

} // namespace gridchase
