#pragma once

#include "ui/menus/levels_page.h"
#include "ui/menus/lobby_page.h"
#include "ui/menus/start_page.h"
#include "ui/menus/tonight_page.h"
#include "ui/pages/editor_page.h"
#include "ui/pages/game_page.h"
#include "ui/pages/replay_page.h"
#include "ui/pages/search_page.h"
#include "ui/play/documents.h"
#include "ui/window/navigation.h"

#include <QStackedWidget>

namespace gridchase {

// The widgets of the screens, of which one is in view. Each is made when it is first needed.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(const PageParts& parts, Documents& documents, ScoreStore& scores,
          const ProgressStore& progress, const Navigation& navigation);

    // Turns to the screen that the navigation is on.
    void follow();

    // Each is null unless it is in view.
    BoardPage* board() const { return qobject_cast<BoardPage*>(currentWidget()); }
    StartPage* start() const { return qobject_cast<StartPage*>(currentWidget()); }
    LevelsPage* levels() const { return qobject_cast<LevelsPage*>(currentWidget()); }
    LobbyPage* lobby() const { return qobject_cast<LobbyPage*>(currentWidget()); }
    TonightPage* tonight() const { return qobject_cast<TonightPage*>(currentWidget()); }
    GamePage* game() const { return dynamic_cast<GamePage*>(currentWidget()); }
    EditorPage* editor() const { return dynamic_cast<EditorPage*>(currentWidget()); }
    ReplayPage* replay() const { return dynamic_cast<ReplayPage*>(currentWidget()); }
    SearchPage* search() const { return dynamic_cast<SearchPage*>(currentWidget()); }

    // That of the page in view, or the one selected on the start page.
    const Mode& currentMode() const;
    const PageParts& parts() const { return parts_; }
    const Theme& theme() const { return parts_.theme; }
    // True if it acts again while its key is held.
    bool repeats(Action action) const;
    // For when the player has turned from the keys to a gamepad, or back.
    void refreshPrompts() const;
    // Stops whatever runs by itself.
    void interrupt() const;

signals:
    // So that whoever fills a page can connect to it.
    void pageMade(QWidget* page);
    // `left` is the page that was in view before, if any.
    void pageShown(QWidget* left);

private:
    QWidget* make(Screen screen);

    PageParts parts_;
    Documents& documents_;
    ScoreStore& scores_;
    const ProgressStore& progress_;
    const Navigation& navigation_;
    QMap<Screen, QWidget*> pages_;
};

} // namespace gridchase
