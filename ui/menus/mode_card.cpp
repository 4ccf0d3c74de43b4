#include "ui/menus/mode_card.h"

#include "core/base/text.h"

#include <QToolButton>

namespace gridchase {
namespace {

// The editor's name does not say what it is for.
QString headingOf(const Card& card) {
    return card.mode->isGame() ? card.title() : Text::tr("Make a level (%1)").arg(card.title());
}

QString taglineOf(const Card& card) {
    return Text::tr(card.pack != nullptr ? card.pack->words.tagline : card.mode->tagline);
}

} // namespace

ModeCard::ModeCard(Card card, Shape shape, const Theme& theme)
    : SignCard(headingOf(card), taglineOf(card), card, shape, theme), card_(card),
      levels_(addButton(card.pack != nullptr ? Text::tr(card.pack->words.showAll) : QString())),
      newGame_(addButton(Text::tr("New"))) {
    setObjectName(card.autosaveKey());
    setText(card.title());
    newGame_->setToolTip(Text::tr("New game"));
    newGame_->setAccessibleName(Text::tr("%1: %2").arg(text(), Text::tr("New game")));
    levels_->setVisible(card.pack != nullptr);
}

void ModeCard::present(const CardNotes& notes) {
    newGame_->setVisible(!notes.next.isEmpty() && card_.isMode());
    setNotes(notes);
}

} // namespace gridchase
