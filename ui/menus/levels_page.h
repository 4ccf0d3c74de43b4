#pragma once

#include "core/packs/shelf.h"
#include "ui/menus/level_tile.h"
#include "ui/menus/menu_page.h"
#include "ui/settings/actions.h"

class QLabel;
class QPushButton;
class QScrollArea;
class QVBoxLayout;

namespace gridchase {

// The map of Roundup's drawn levels, or the contents of the book. Every level is open.
class LevelsPage : public MenuPage {
    Q_OBJECT

public:
    LevelsPage(Shelf shelf, const Keymap& keymap, const Theme& theme, Actions& actions);

    Shelf shelf() const { return shelf_; }
    // Selects this level, or without one the next to be won. A game may be under way in one.
    void present(const Progress& progress, std::optional<int> selected,
                 std::optional<int> underWay);

signals:
    void levelChosen(const gridchase::Options& options);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void choiceFocused(QAbstractButton* button) override;

    QLayout* makeHeader(const Theme& theme, Actions& actions);
    void addRow(const QString& title, const QList<Options>& levels, const Theme& theme);
    void scrollToSelected();

    Shelf shelf_;
    QLabel* progress_ = nullptr;
    QPushButton* next_;
    QScrollArea* scroll_;
    QVBoxLayout* rows_;
    QList<LevelTile*> tiles_;
    LevelTile* nextTile_ = nullptr;
    LevelTile* selected_ = nullptr;
};

} // namespace gridchase
