#pragma once

#include "ui/menus/sign_card.h"

namespace gridchase {

// The card of one mode or level pack.
class ModeCard : public SignCard {
public:
    ModeCard(Card card, Shape shape, const Theme& theme);

    const Card& card() const { return card_; }
    // Small buttons on the card. Each is hidden where it has no use.
    QToolButton* newGameButton() const { return newGame_; }
    QToolButton* levelsButton() const { return levels_; }
    void present(const CardNotes& notes);

private:
    Card card_;
    QToolButton* levels_;
    QToolButton* newGame_;
};

} // namespace gridchase
