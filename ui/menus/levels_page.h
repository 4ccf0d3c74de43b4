#pragma once

#include "core/packs/level_pack.h"
#include "ui/menus/level_map.h"
#include "ui/menus/menu_page.h"
#include "ui/settings/actions.h"

class QLabel;
class QPushButton;
class QScrollArea;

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
    void paintEvent(QPaintEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void choiceFocused(QAbstractButton* button) override;

    QLayout* makeHeader(Actions& actions);
    QWidget* makeProblems(const Theme& theme) const;
    void scrollToSelected();

    LevelPack pack_;
    QLabel* title_;
    QLabel* progress_;
    QPushButton* next_;
    QScrollArea* scroll_;
    LevelMap* map_;
    LevelTile* nextTile_ = nullptr;
    LevelTile* selected_ = nullptr;
};

} // namespace gridchase
