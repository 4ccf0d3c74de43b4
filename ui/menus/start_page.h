#pragma once

#include "core/storage/autosave.h"
#include "ui/menus/menu_page.h"
#include "ui/menus/mode_card.h"
#include "ui/settings/actions.h"

class QPushButton;

namespace gridchase {

// A card for each shelf, and the way back into the games that were left.
class StartPage : public MenuPage {
    Q_OBJECT

public:
    StartPage(const Keymap& keymap, const Theme& theme, Actions& actions);

    void describe(Shelf shelf, const CardNotes& notes) { cardOf(shelf).present(notes); }
    // Selects Continue if there is a game for it, and otherwise a card.
    void offer(const Options* kept);
    // Those that no card stands for.
    void offerOthers(const QList<Autosave::LeftGame>& games);
    void select(Shelf shelf);
    const Mode& selectedMode() const { return *selected_->shelf().mode; }

signals:
    void shelfChosen(gridchase::Shelf shelf);
    void newGameChosen(const gridchase::Mode* mode);
    void levelsChosen(gridchase::Shelf shelf);
    void continueChosen();
    void otherGameChosen(int slot);

private:
    void choiceFocused(QAbstractButton* button) override;
    bool act(Action action) override;

    QLayout* makeHeader(const Theme& theme);
    ModeCard* makeCard(Shelf shelf, bool isLeading, const Theme& theme);
    ModeCard& cardOf(Shelf shelf) const;

    QPushButton* continue_;
    QPushButton* others_;
    QList<ModeCard*> cards_;
    ModeCard* selected_ = nullptr;
};

} // namespace gridchase
