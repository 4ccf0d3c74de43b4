#pragma once

#include "ui/menus/levels_page.h"
#include "ui/menus/start_page.h"
#include "ui/pages/editor_page.h"
#include "ui/pages/game_page.h"
#include "ui/pages/replay_page.h"
#include "ui/pages/search_page.h"

#include <QStackedWidget>

namespace gridchase {

// The pages, of which one is in view. Each is made when it is first needed.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    // What the pages show.
    struct Subjects {
        Play& play;
        DrawingDocument& document;
        ReplayViewer& viewer;
        SearchDocument& searches;
        ScoreStore& scores;
        const ProgressStore& progress;
        Actions::Test isTryingDrawing;
    };

    using Show = void (Pages::*)();

    Pages(const PageParts& parts, Subjects subjects);

    StartPage& showStart();
    LevelsPage& showLevels(Shelf shelf);
    void showGame();
    void showEditor();
    void showReplay();
    void showSearch();
    // To the board that the search view was opened from. False if there was none.
    bool leaveSearch();

    // What would bring new pages to the board in view, and by the same way. Empty for no board.
    QList<Show> wayToBoard() const;

    // Each is null unless it is in view.
    BoardPage* board() const { return qobject_cast<BoardPage*>(currentWidget()); }
    GamePage* game() const { return currentWidget() == game_ ? game_ : nullptr; }
    EditorPage* editor() const { return currentWidget() == editor_ ? editor_ : nullptr; }
    ReplayPage* replay() const { return currentWidget() == replay_ ? replay_ : nullptr; }
    SearchPage* search() const { return currentWidget() == search_ ? search_ : nullptr; }
    LevelsPage* levels() const { return qobject_cast<LevelsPage*>(currentWidget()); }

    // That of the board or the levels in view, or the one selected on the start page.
    const Mode& currentMode() const;
    const Theme& theme() const { return parts_.theme; }
    // True if it acts again while its key is held.
    bool repeats(Action action) const;
    // Stops whatever runs by itself.
    void interrupt() const;

signals:
    // So that whoever fills a page can connect to it.
    void startPageMade(gridchase::StartPage* page);
    void levelsPageMade(gridchase::LevelsPage* page);
    void playRequested(const gridchase::Mode* mode);
    void pageShown();

private:
    void turnTo(QWidget* page);

    PageParts parts_;
    Subjects subjects_;
    StartPage* start_ = nullptr;
    LevelsPage* roundupLevels_ = nullptr;
    LevelsPage* bookLevels_ = nullptr;
    GamePage* game_ = nullptr;
    EditorPage* editor_ = nullptr;
    ReplayPage* replay_ = nullptr;
    SearchPage* search_ = nullptr;
    BoardPage* beforeSearch_ = nullptr;
};

} // namespace gridchase
