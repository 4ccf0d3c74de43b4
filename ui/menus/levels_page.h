#pragma once

#include "core/packs/level_pack.h"
#include "ui/menus/level_tile.h"
#include "ui/menus/menu_page.h"
#include "ui/settings/actions.h"

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace gridchase {

// The level select screen of one pack. Every level is open.
class LevelsPage : public MenuPage {
    Q_OBJECT

public:
    LevelsPage(const LevelPack& pack, const Keymap& keymap, const Theme& theme, Actions& actions);

    const LevelPack& pack() const { return pack_; }
    // Selects the level with this index, or without one the next to be won. A game may be under way
    // in one.
    void present(const Progress& progress, std::optional<int> selected,
                 std::optional<int> underWay);

signals:
    void levelChosen(int index);
    void removalAsked();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void choiceFocused(QAbstractButton* button) override;

    QLayout* makeHeader(const Theme& theme, Actions& actions);
    void addTiles(const Theme& theme);
    void scrollToSelected();

    LevelPack pack_;
    QLabel* progress_ = nullptr;
    QPushButton* next_;
    QScrollArea* scroll_;
    QVBoxLayout* rows_;
    QList<LevelTile*> tiles_;
    LevelTile* nextTile_ = nullptr;
    LevelTile* selected_ = nullptr;
};

} // namespace gridchase
