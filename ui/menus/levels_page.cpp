#include "ui/menus/levels_page.h"

#include "ui/messages/pack_messages.h"
#include "ui/widgets/widgets.h"

#include <QGridLayout>
#include <QGuiApplication>
#include <QPushButton>

namespace gridchase {

LevelsPage::LevelsPage(const LevelPack& pack, const Keymap& keymap, const Theme& theme,
                       Actions& actions)
    : MenuPage(keymap), pack_(pack), next_(new QPushButton), scroll_(new QScrollArea),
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

    if (!pack.problems.isEmpty()) {
        QLabel* problems = colouredLabel(Text::tr("These files were left out:") + u'\n' +
                                             pack.problems.join(u'\n'),
                                         theme.danger);
        problems->setObjectName("problems");
        problems->setWordWrap(true);
        problems->setMinimumWidth(1); // a long name must not widen the page
        rows_->addWidget(problems);
    }
    addTiles(theme);
    rows_->addStretch(1);
}

QLayout* LevelsPage::makeHeader(const Theme& theme, Actions& actions) {
    auto* back = new QPushButton(Text::tr("Start page"));
    connect(back, &QPushButton::clicked, actions[Action::Leave], &QAction::trigger);
    auto* other = new QPushButton(Text::tr("Remove from list"));
    if (pack_.isFolder()) {
        other->setToolTip(Text::tr("The files and your progress stay."));
        connect(other, &QPushButton::clicked, this, &LevelsPage::removalAsked);
    } else {
        const Action otherPack = pack_.isOneRun() ? Action::Book : Action::Levels;
        other->setText(titleOf(otherPack));
        connect(other, &QPushButton::clicked, actions[otherPack], &QAction::trigger);
    }
    connect(next_, &QPushButton::clicked, this, [this] { nextTile_->click(); });
    next_->setObjectName("next");

    QLabel* title = headingLabel(excerpt(pack_.title()));
    title->setMinimumWidth(1);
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

void LevelsPage::addTiles(const Theme& theme) {
    // A section of five or six levels fills one row.
    const auto inFirstSection =
        std::ranges::count(pack_.levels, pack_.levels.first().section, &PackLevel::section);
    const int columns = inFirstSection == 6 ? 6 : 5;
    QGridLayout* grid = nullptr;
    for (int index = 0; index < pack_.levels.size(); ++index) {
        const char* section = pack_.levels.at(index).section;
        if (grid == nullptr || section != pack_.levels.at(index - 1).section) {
            rows_->addSpacing(4);
            if (section != nullptr)
                rows_->addWidget(headingLabel(Text::tr(section)));
            rows_->addLayout(grid = new QGridLayout);
            for (int column = 0; column < columns; ++column)
                grid->setColumnStretch(column, 1);
        }
        auto* tile = tiles_.emplace_back(new LevelTile({pack_, index}, theme));
        connect(tile, &LevelTile::clicked, this, [this, index] { emit levelChosen(index); });
        addChoice(tile);
        grid->addWidget(tile, grid->count() / columns, grid->count() % columns);
    }
}

void LevelsPage::present(const Progress& progress, std::optional<int> selected,
                         std::optional<int> underWay) {
    for (int index = 0; index < tiles_.size(); ++index)
        tiles_[index]->present(progress, index == underWay);
    progress_->setText(progressText(pack_, progress));
    const std::optional<int> next = underWay ? underWay : progress.summaryOf(pack_).next;
    nextTile_ = tiles_.value(next.value_or(-1));
    next_->setVisible(nextTile_ != nullptr);
    if (underWay)
        next_->setText(Text::tr("Continue level %1").arg(*underWay + 1));
    else
        next_->setText(progress.hasFinished(pack_) ? Text::tr("Next to improve")
                                                   : Text::tr("Next unsolved"));
    selected_ = tiles_[selected.value_or(next.value_or(0))];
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
