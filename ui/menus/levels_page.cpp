#include "ui/menus/levels_page.h"

#include "ui/menus/lettering.h"
#include "ui/messages/pack_messages.h"
#include "ui/widgets/widgets.h"

#include <QEvent>
#include <QGuiApplication>
#include <QPushButton>

namespace gridchase {

LevelsPage::LevelsPage(const LevelPack& pack, const Keymap& keymap, const Theme& theme,
                       Actions& actions)
    : MenuPage(keymap), pack_(pack), title_(new PlankLabel(excerpt(pack.title()))),
      progress_(colouredLabel({}, Qt::white)), next_(new QPushButton), scroll_(new QScrollArea),
      map_(new LevelMap(pack, theme)) {
    auto* column = new QVBoxLayout(this);
    column->setSizeConstraint(QLayout::SetNoConstraint);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeHeader(actions));
    if (!pack.problems.isEmpty())
        column->addWidget(makeProblems(theme));
    column->addWidget(scroll_, 1);
    scroll_->setWidget(map_);
    scroll_->setFrameShape(QFrame::NoFrame);
    scroll_->setFocusPolicy(Qt::NoFocus);
    // One that came and went would change the width, and with it the height that it depends on.
    scroll_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    scroll_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroll_->viewport()->installEventFilter(this);
    for (int index = 0; LevelTile * tile : map_->tiles()) {
        connect(tile, &LevelTile::clicked, this, [this, index] { emit levelChosen(index); });
        addChoice(tile);
        ++index;
    }
}

// A long list scrolls, so that the map keeps most of the page.
QWidget* LevelsPage::makeProblems(const Theme& theme) const {
    constexpr int mostLines = 4;
    QLabel* problems = colouredLabel(
        Text::tr("These files were left out:") + u'\n' + pack_.problems.join(u'\n'), theme.danger);
    problems->setObjectName("problems");
    problems->setMinimumWidth(1); // a long name must not widen the page
    problems->setContentsMargins(16, 4, 16, 4);
    QFont lettering;
    lettering.setPixelSize(usualLettering); // whatever the page's, so that the height holds
    problems->setFont(lettering);
    auto* area = new QScrollArea;
    area->setWidget(problems);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setAccessibleName(Text::tr("These files were left out:"));
    const int lines = std::min(mostLines, static_cast<int>(pack_.problems.size())) + 1;
    area->setFixedHeight(problems->fontMetrics().lineSpacing() * (lines + 1));
    return area;
}

QLayout* LevelsPage::makeHeader(Actions& actions) {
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

    progress_->setObjectName("progress");
    progress_->setMinimumWidth(1);

    auto* header = new QHBoxLayout;
    header->setContentsMargins(12, 8, 12, 8);
    header->setSpacing(8);
    header->addWidget(title_);
    header->addWidget(progress_, 1);
    for (QPushButton* button : {next_, other, back}) {
        addChoice(button);
        header->addWidget(button);
    }
    return header;
}

void LevelsPage::present(const Progress& progress, std::optional<int> selected,
                         std::optional<int> underWay) {
    const QList<LevelTile*>& tiles = map_->tiles();
    const std::optional<int> next = underWay ? underWay : progress.summaryOf(pack_).next;
    for (int index = 0; index < tiles.size(); ++index)
        tiles[index]->present(progress, index == underWay,
                              index == next.value_or(tiles.size() - 1));
    map_->update();
    progress_->setText(progressText(pack_, progress));
    nextTile_ = tiles.value(next.value_or(-1));
    next_->setVisible(nextTile_ != nullptr);
    if (underWay)
        next_->setText(Text::tr("Continue level %1").arg(*underWay + 1));
    else
        next_->setText(progress.hasFinished(pack_) ? Text::tr("Next to improve")
                                                   : Text::tr("Next unsolved"));
    selected_ = tiles[selected.value_or(next.value_or(0))];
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
    fitLettering();
    title_->setFont(letteringOf(*this, 19, true));
    map_->arrange(scroll_->viewport()->size());
}

// The beam behind the header.
void LevelsPage::paintEvent(QPaintEvent* /*event*/) {
    if (!Woodwork(palette()).isPlain())
        QPainter(this).fillRect(0, 0, width(), layout()->itemAt(0)->geometry().height(),
                                QColor(Woodwork::beam));
}

bool LevelsPage::eventFilter(QObject* watched, QEvent* event) {
    if (qobject_cast<QAbstractButton*>(watched) != nullptr)
        return MenuPage::eventFilter(watched, event);
    if (event->type() == QEvent::Resize) {
        map_->arrange(scroll_->viewport()->size());
        QMetaObject::invokeMethod(this, &LevelsPage::scrollToSelected, Qt::QueuedConnection);
    }
    return false;
}

void LevelsPage::scrollToSelected() {
    if (selected_ == nullptr)
        return;
    const QRect row = map_->rowAround(*selected_);
    scroll_->ensureVisible(0, row.center().y(), 0, row.height() / 2);
}

} // namespace gridchase
