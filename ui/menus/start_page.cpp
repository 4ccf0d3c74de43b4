#include "ui/menus/start_page.h"

#include "core/base/text.h"
#include "core/packs/progress.h"
#include "ui/widgets/widgets.h"

#include <QFileInfo>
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
    const QList<Card> all = startPageCards();
    for (const Card card : all.first(leadingCount))
        leading->addWidget(makeCard(card, true, theme));
    column->addLayout(leading, 3);
    const QList<Card> rest = all.mid(leadingCount);
    const int columns = (static_cast<int>(rest.size()) + smallRows - 1) / smallRows;
    auto* grid = new QGridLayout;
    for (const Card card : rest)
        grid->addWidget(makeCard(card, false, theme), grid->count() / columns,
                        grid->count() % columns);
    column->addLayout(grid, 2);
    selected_ = cards_.first();

    constexpr int mostPacks = 4;
    auto* packs = new QHBoxLayout;
    while (packs_.size() < mostPacks) {
        auto* button = packs_.emplace_back(new QPushButton);
        button->setObjectName("pack");
        button->setAutoDefault(true); // so that it stands out when selected
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QPushButton::clicked, this,
                [this, button] { emit folderChosen(button->property("folder").toString()); });
        addChoice(button);
        packs->addWidget(button, 1);
    }
    column->addLayout(packs);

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

ModeCard* StartPage::makeCard(Card card, bool isLeading, const Theme& theme) {
    auto* button = cards_.emplace_back(new ModeCard(card, isLeading, theme));
    addChoice(button);
    connect(button, &ModeCard::clicked, this, [this, card] { emit cardChosen(card); });
    connect(button->newGameButton(), &QToolButton::clicked, this,
            [this, card] { emit newGameChosen(card.mode); });
    connect(button->levelsButton(), &QToolButton::clicked, this,
            [this, card] { emit levelsChosen(*card.pack); });
    return button;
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
    continue_->setText("  " + withoutShortcut(continueText(*kept)) + "  ");
    select(autosaveKeyOf(*kept));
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

void StartPage::select(const QString& autosaveKey) {
    for (ModeCard* button : std::as_const(cards_))
        if (button->card().autosaveKey() == autosaveKey)
            selected_ = button;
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
    if (action != Action::NewBoard || !selected_->hasFocus() || !selected_->card().isMode())
        return false;
    emit newGameChosen(selected_->card().mode);
    return true;
}

} // namespace gridchase
