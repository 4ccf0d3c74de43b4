#include "ui/menus/levels_page.h"

#include "core/formats/bundled_maps.h"
#include "core/modes/modes.h"
#include "ui/menus/card_notes.h"
#include "ui/widgets/widgets.h"

#include <QGuiApplication>
#include <QPushButton>

namespace gridchase {

LevelsPage::LevelsPage(Shelf shelf, const Keymap& keymap, const Theme& theme, Actions& actions)
    : MenuPage(keymap), shelf_(shelf), next_(new QPushButton), scroll_(new QScrollArea),
      rows_(new QVBoxLayout) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 8, 0, 0);
    column->addLayout(makeHeader(theme, actions));
    column->addWidget(scroll_, 1);
    auto* content = new QWidget;
    content->setLayout(rows_);
    rows_->setContentsMargins(16, 0, 12, 12);
    scroll_->setWidget(content);
    scroll_->setWidgetResizable(true);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    // One that came and went would change the width, and with it the height that it depends on.
    scroll_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);

    QList<Options> row;
    const auto endRow = [&](const char* title) {
        addRow(Text::tr(title), std::exchange(row, {}), theme);
    };
    if (shelf.isBook)
        for (const BookPage& page : bookPages()) {
            row.append(bundledOptions(*page.map));
            if (row.size() == std::ssize(page.chapter->pages))
                endRow(page.chapter->title);
        }
    else
        for (int level = 1; level <= std::ssize(levelsOf(roundupMode)); ++level) {
            row.append({.mode = shelf.mode, .level = level});
            if (row.size() == levelsInWorld)
                endRow(titleOf(levelsOf(roundupMode)[level - 1].header.world));
        }
    rows_->addStretch(1);
}

QLayout* LevelsPage::makeHeader(const Theme& theme, Actions& actions) {
    auto* back = new QPushButton(Text::tr("Start page"));
    connect(back, &QPushButton::clicked, actions[Action::Leave], &QAction::trigger);
    const Action otherMap = shelf_.isBook ? Action::Levels : Action::Book;
    auto* other = new QPushButton(titleOf(shelf_.isBook ? roundupShelf() : bookShelf()));
    connect(other, &QPushButton::clicked, actions[otherMap], &QAction::trigger);
    connect(next_, &QPushButton::clicked, this, [this] { nextTile_->click(); });
    next_->setObjectName("next");

    QLabel* title = headingLabel(titleOf(shelf_));
    QFont lettering = title->font();
    lettering.setPixelSize(22);
    title->setFont(lettering);
    progress_ = colouredLabel({}, theme.muted);
    progress_->setObjectName("progress");
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(title);
    words->addWidget(progress_);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(16, 0, 16, 0);
    header->addLayout(words, 1);
    for (QPushButton* button : {next_, other, back}) {
        button->setAutoDefault(true); // so that it stands out when selected
        button->setMinimumSize(130, 34);
        addChoice(button);
        header->addWidget(button);
    }
    return header;
}

void LevelsPage::addRow(const QString& title, const QList<Options>& levels, const Theme& theme) {
    rows_->addSpacing(4);
    rows_->addWidget(headingLabel(title));
    auto* row = new QHBoxLayout;
    for (const Options& options : levels) {
        auto* tile = new LevelTile(options, static_cast<int>(tiles_.size()) + 1, theme);
        connect(tile, &LevelTile::clicked, this, [this, options] { emit levelChosen(options); });
        addChoice(tile);
        row->addWidget(tile, 1);
        tiles_.append(tile);
    }
    rows_->addLayout(row);
}

void LevelsPage::present(const Progress& progress, std::optional<int> selected,
                         std::optional<int> underWay) {
    for (LevelTile* tile : std::as_const(tiles_))
        tile->present(progress, underWay);
    progress_->setText(progressOn(shelf_, progress));

    const BookPage* page = progress.nextPage();
    const int nextPage = page != nullptr ? page->number : 0;
    const int next = shelf_.isBook ? nextPage : progress.nextLevel().value_or(0);
    const bool isAllWon =
        shelf_.isBook ? progress.hasFinishedBook() : progress.levels.contains(next);
    nextTile_ = tiles_.value(next - 1);
    next_->setVisible(nextTile_ != nullptr);
    next_->setText(isAllWon ? Text::tr("Next to improve") : Text::tr("Next unsolved"));
    selected_ = tiles_.value(selected.value_or(next) - 1, tiles_.first());
    selected_->setFocus();
    // The tiles have their places only once the page has been laid out.
    QMetaObject::invokeMethod(this, &LevelsPage::scrollToSelected, Qt::QueuedConnection);
}

void LevelsPage::choiceFocused(QAbstractButton* button) {
    if (auto* tile = dynamic_cast<LevelTile*>(button)) {
        selected_ = tile;
        // Not from under the mouse, which has yet to finish its click.
        if (!tile->underMouse() || QGuiApplication::mouseButtons() == Qt::NoButton)
            scrollToSelected();
    }
}

void LevelsPage::resizeEvent(QResizeEvent* /*event*/) {
    QMetaObject::invokeMethod(this, &LevelsPage::scrollToSelected, Qt::QueuedConnection);
}

void LevelsPage::scrollToSelected() {
    constexpr int roomForHeading = 40;
    if (selected_ != nullptr)
        scroll_->ensureWidgetVisible(selected_, 0, roomForHeading);
}

} // namespace gridchase
