#pragma once

#include "core/storage/autosave.h"
#include "ui/menus/menu_page.h"
#include "ui/menus/mode_card.h"
#include "ui/settings/actions.h"

class QLabel;
class QPushButton;
class QSpacerItem;
class QVBoxLayout;

namespace gridchase {

// The title screen: a card for each mode and the book, the player's level packs, and the way back
// into the games that were left. The small modes are in a second view, "More games".
class StartPage : public MenuPage {
    Q_OBJECT

public:
    StartPage(const Keymap& keymap, const Theme& theme, Actions& actions);

    const QList<ModeCard*>& cards() const { return cards_; }
    // Selects Continue if there is a game for it, and otherwise a card.
    void offer(const Options* kept);
    // Those that no card stands for.
    void offerOthers(const QList<Autosave::LeftGame>& games);
    // The latest few of these folders get a button each.
    void offerPacks(const QStringList& folders);
    // The card or the pack with this key, if there is one.
    void select(const QString& autosaveKey);
    // Turns to the view that has this card.
    void reveal(const ModeCard& card);
    const Mode& selectedMode() const { return *selected_->card().mode; }

    void nameKeys(const Keymap& keymap);

signals:
    void cardChosen(gridchase::Card card);
    void newGameChosen(const gridchase::Mode* mode);
    void levelsChosen(const gridchase::LevelPack& pack);
    void folderChosen(const QString& folder);
    void continueChosen();
    void otherGameChosen(int slot);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void choiceFocused(QAbstractButton* button) override;
    bool act(Action action) override;

    QLayout* makeHeader();
    void fillFront();
    void fillMoreGames();
    QLayout* makePacks();
    QLayout* makeFooter(const Keymap& keymap, Actions& actions);
    ModeCard* makeCard(Card card, SignCard::Shape shape);
    void selectCard(const QString& autosaveKey);
    void showMoreGames(bool isShown);
    void returnToFront();
    int skyHeight() const;
    void paintBackdrop();

    const Theme& theme_;
    QPixmap backdrop_;
    QVBoxLayout* column_;
    QSpacerItem* sky_ = nullptr;
    QWidget* front_;
    QWidget* moreGames_;
    SignCard* moreCard_ = nullptr;
    QPushButton* continue_;
    QPushButton* others_;
    QLabel* prompt_ = nullptr;
    QList<ModeCard*> cards_;
    QList<QPushButton*> packs_;
    ModeCard* selected_ = nullptr;
};

} // namespace gridchase
