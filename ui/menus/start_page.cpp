#include "ui/menus/start_page.h"

#include "core/base/text.h"
#include "core/packs/progress.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
#include <QMenu>
#include <QPushButton>

namespace gridchase {

StartPage::StartPage(const Keymap& keymap, const Theme& theme, Actions& actions)
    : MenuPage(keymap), theme_(theme), column_(new QVBoxLayout(this)), front_(new QWidget),
      moreGames_(new QWidget), continue_(new QPushButton),
      others_(new QPushButton(Text::tr("Other games"))) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    column_->setSizeConstraint(QLayout::SetNoConstraint);
    column_->addLayout(makeHeader());
    column_->addWidget(front_, 1);
    column_->addWidget(moreGames_, 1);
    fillFront();
    fillMoreGames();
    moreGames_->hide();
    column_->addLayout(makePacks());
    column_->addLayout(makeFooter(keymap, actions));
    selected_ = cards_.first();
}

QLayout* StartPage::makeHeader() {
    continue_->setObjectName("continue");
    connect(continue_, &QPushButton::clicked, this, &StartPage::continueChosen);
    others_->setMenu(new QMenu(others_));

    auto* header = new QHBoxLayout;
    header->addItem(sky_ = new QSpacerItem(0, 0));
    for (QPushButton* button : {others_, continue_}) {
        addChoice(button);
        header->addWidget(button, 0, Qt::AlignTop);
    }
    return header;
}

// The main games share one row, however many they are.
void StartPage::fillFront() {
    auto* mainGames = new QHBoxLayout;
    auto* rest = new QHBoxLayout;
    QStringList titles;
    std::optional<Card> pictured;
    for (const Card card : startPageCards())
        if (card.isMainGame()) {
            mainGames->addWidget(makeCard(card, SignCard::Shape::Tall));
        } else if (!card.mode->isGame()) {
            rest->addWidget(makeCard(card, SignCard::Shape::Wide));
        } else {
            titles.append(card.title());
            pictured = pictured.value_or(card);
        }
    moreCard_ = new SignCard(Text::tr("More games"), titles.join(QStringLiteral(" · ")), *pictured,
                             SignCard::Shape::Wide, theme_);
    moreCard_->setObjectName("more");
    addChoice(moreCard_);
    connect(moreCard_, &SignCard::clicked, this, [this] {
        showMoreGames(true);
        moreGames_->findChild<QAbstractButton*>()->setFocus();
    });
    rest->insertWidget(0, moreCard_);

    auto* rows = new QVBoxLayout(front_);
    rows->setContentsMargins({});
    rows->setSpacing(4);
    rows->addLayout(mainGames, 3);
    rows->addLayout(rest, 1);
}

void StartPage::fillMoreGames() {
    constexpr int columns = 2;
    auto* grid = new QGridLayout(moreGames_);
    grid->setContentsMargins({});
    grid->setSpacing(4);
    const auto add = [grid](QWidget* widget, Qt::Alignment alignment) {
        const int row = grid->count() / columns;
        const int column = grid->count() % columns;
        grid->addWidget(widget, row, column, alignment);
        grid->setRowStretch(row, 1);
        grid->setColumnStretch(column, 1);
    };
    for (const Card card : startPageCards())
        if (!card.isMainGame() && card.mode->isGame())
            add(makeCard(card, SignCard::Shape::Wide), {});
    auto* back = new QPushButton(Text::tr("Back to the main games"));
    addChoice(back);
    connect(back, &QPushButton::clicked, this, &StartPage::returnToFront);
    add(back, Qt::AlignCenter);
}

QLayout* StartPage::makePacks() {
    constexpr int mostPacks = 4;
    auto* row = new QHBoxLayout;
    while (packs_.size() < mostPacks) {
        auto* button = packs_.emplace_back(new QPushButton);
        button->setObjectName("pack");
        button->setMinimumWidth(1); // long names share the row
        connect(button, &QPushButton::clicked, this,
                [this, button] { emit folderChosen(button->property("folder").toString()); });
        addChoice(button);
        row->addWidget(button);
    }
    row->insertStretch(0);
    row->addStretch();
    return row;
}

QLayout* StartPage::makeFooter(const Keymap& keymap, Actions& actions) {
    auto* footer = new QHBoxLayout;
    // It stands on the grass, which is dark in every theme.
    footer->addWidget(prompt_ = colouredLabel({}, Qt::white), 1);
    nameKeys(keymap);
    for (const Action action : {Action::Search, Action::Settings, Action::Scores, Action::Help}) {
        QToolButton* button = actionButton(actions[action]);
        addChoice(button);
        footer->addWidget(button);
    }
    return footer;
}

ModeCard* StartPage::makeCard(Card card, SignCard::Shape shape) {
    auto* button = cards_.emplace_back(new ModeCard(card, shape, theme_));
    addChoice(button);
    addChoice(button->levelsButton());
    addChoice(button->newGameButton());
    connect(button, &ModeCard::clicked, this, [this, card] { emit cardChosen(card); });
    connect(button->newGameButton(), &QToolButton::clicked, this,
            [this, card] { emit newGameChosen(card.mode); });
    connect(button->levelsButton(), &QToolButton::clicked, this,
            [this, card] { emit levelsChosen(*card.pack); });
    return button;
}

void StartPage::showMoreGames(bool isShown) {
    (isShown ? front_ : moreGames_)->hide();
    (isShown ? moreGames_ : front_)->show();
    column_->activate();
}

void StartPage::returnToFront() {
    showMoreGames(false);
    moreCard_->setFocus();
    selected_ = cards_.first();
}

void StartPage::reveal(const ModeCard& card) {
    showMoreGames(moreGames_->isAncestorOf(&card));
}

void StartPage::nameKeys(const Keymap& keymap) {
    prompt_->setText(keymap.usesPad()
                         ? Text::tr("A plays · Back opens the menus")
                         : Text::tr("%1 plays · %2 quits")
                               .arg(keymap.label(Action::Confirm), keymap.label(Action::Quit)));
}

void StartPage::offer(const Options* kept) {
    continue_->setVisible(kept != nullptr);
    if (kept == nullptr) {
        select(selected_->card().autosaveKey());
        return;
    }
    continue_->setText(withoutShortcut(continueText(*kept)));
    selectCard(autosaveKeyOf(*kept));
    continue_->setFocus();
}

void StartPage::offerOthers(const QList<Autosave::LeftGame>& games) {
    others_->setVisible(!games.isEmpty());
    others_->menu()->clear();
    for (const Autosave::LeftGame& game : games)
        others_->menu()->addAction(withoutShortcut(continueText(game.options)), this,
                                   [this, slot = game.slot] { emit otherGameChosen(slot); });
}

void StartPage::offerPacks(const QStringList& folders) {
    constexpr int longestName = 24;
    for (int index = 0; index < packs_.size(); ++index) {
        const QString folder = folders.value(index);
        packs_[index]->setVisible(!folder.isEmpty());
        packs_[index]->setProperty("folder", folder);
        packs_[index]->setText(withoutShortcut(
            Text::tr("Level pack: %1").arg(excerpt(QFileInfo(folder).fileName(), longestName))));
    }
}

void StartPage::selectCard(const QString& autosaveKey) {
    for (ModeCard* button : std::as_const(cards_))
        if (button->card().autosaveKey() == autosaveKey)
            selected_ = button;
}

void StartPage::select(const QString& autosaveKey) {
    selectCard(autosaveKey);
    reveal(*selected_);
    selected_->setFocus();
    for (QPushButton* button : std::as_const(packs_))
        if (button->property("folder") == autosaveKey)
            button->setFocus();
}

void StartPage::choiceFocused(QAbstractButton* button) {
    if (auto* card = dynamic_cast<ModeCard*>(button))
        selected_ = card;
}

bool StartPage::act(Action action) {
    if (action == Action::Leave && moreGames_->isVisible()) {
        returnToFront();
        return true;
    }
    if (action != Action::NewBoard || !selected_->hasFocus() || !selected_->card().isMode())
        return false;
    emit newGameChosen(selected_->card().mode);
    return true;
}

} // namespace gridchase
