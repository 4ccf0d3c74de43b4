#include "ui/pages/name_bar.h"

#include "core/base/text.h"
#include "core/packs/progress.h"
#include "ui/widgets/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>

namespace gridchase {

NameBar::NameBar(const Play& play, ScoreStore& scores, Actions& actions)
    : play_(play), scores_(scores), praise_(headingLabel({})), name_(new QLineEdit) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 5, 8, 0);
    row->addStretch();
    row->addWidget(praise_);
    row->addWidget(name_);
    row->addWidget(actionButton(actions[Action::Scores]));
    row->addStretch();
    praise_->setWordWrap(false);
    name_->setObjectName("playerName");
    limitLength(*name_, Score::longestName);

    name_->setAccessibleName(Text::tr("Your name"));
    connect(name_, &QLineEdit::editingFinished, this, [this] {
        if (name_->isModified())
            scores_.nameLatest(name_->text().simplified());
        name_->setModified(false);
    });
    setFocusProxy(name_);
    hide();
}

void NameBar::refresh() {
    const std::optional<int> row = scores_.latestRow();
    // It waits out the interlude, so that a move key pressed late is not typed into it.
    // A pack of maps has its medals.
    const Options& options = play_.state().options;
    const bool isWanted =
        row && !play_.isInInterlude() && options.pack.isEmpty() && autosaveKeyOf(options) != bookId;
    if (isWanted != isHidden())
        return;
    if (!isWanted && name_->hasFocus())
        parentWidget()->setFocus();
    setVisible(isWanted);
    if (!isWanted)
        return;
    const bool isTimed = play_.mode().isTimed;
    praise_->setText(isTimed ? Text::tr("High score: place %1").arg(*row + 1)
                             : Text::tr("Your best on this puzzle"));
    name_->setText(scores_.playerName());
    // Puzzles are solved often, so whoever gives no name there is not held up again.
    // Nor is whoever has lost a level with stars, and will want the keys to watch it or try again.
    const bool isLostLevel = play_.state().status == Status::Over && play_.mode().stars != nullptr;
    // And the keys are for the story of a Night Watch.
    const bool asks = name_->text().isEmpty() && !isLostLevel && !play_.mode().isNightWatch() &&
                      (!std::exchange(hasAsked_, true) || isTimed);
    name_->setPlaceholderText(asks ? Text::tr("Your name")
                                   : Text::tr("Click here to type your name"));
    if (asks)
        name_->setFocus();
}

// What the field leaves over must not reach the game while a name is being typed.
void NameBar::keyPressEvent(QKeyEvent* event) {
    if (const Qt::Key key = latinKey(*event);
        key == Qt::Key_Return || key == Qt::Key_Escape || key == Qt::Key_Up)
        parentWidget()->setFocus();
}

} // namespace gridchase
