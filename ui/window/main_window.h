#pragma once

#include "ui/keeping/score_keeper.h"
#include "ui/play/coach.h"
#include "ui/settings/preference_file.h"
#include "ui/window/actions.h"
#include "ui/window/file_prompts.h"
#include "ui/window/launcher.h"

#include <QMainWindow>

class QStackedWidget;

namespace gridchase {

class GamePage;
class NoticeBar;
class StartPage;

// Where the player's files are.
struct Folders {
    QString settings;
    QString data;

    static Folders standard();
};

// Joins the parts, and switches between the start page and the game.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(const Folders& folders);
    ~MainWindow() override;

    // One of these comes before show().
    void openOnStartPage();
    void openOnGame(const Game& game, const QString& mapPath = {});
    void openOnSavedGame(const Progress& progress);

    Context& context() { return context_; }
    Coach& coach() { return coach_; }
    Launcher& launcher() { return launcher_; }
    FilePrompts& prompts() { return prompts_; }
    ScoreKeeper& scores() { return scores_; }
    NoticeBar& notices() { return *notices_; }
    // Null while the start page is shown.
    GamePage* gamePage() const;
    // That of the game, or the one selected on the start page.
    const Mode& currentMode() const;

    // An Error becomes a notice.
    void attempt(const std::function<void()>& run) { actions_->attempt(run); }
    void showStartPage();
    void savePreferences();
    void rebuildInterface();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void buildInterface();
    void placeWindow();
    void restoreWork(const Mode* modeToOpen);
    void continueGame();
    void showGame();
    void refreshTitle();

    Context context_;
    PreferenceFile preferenceFile_;
    Coach coach_{context_};
    DrawingDesk desk_{context_.play};
    Autosaver autosaver_;
    ScoreKeeper scores_;
    FilePrompts prompts_{desk_, *this};
    Launcher launcher_;

    NoticeBar* notices_ = nullptr;
    QStackedWidget* pages_ = nullptr;
    Actions* actions_ = nullptr;
    StartPage* startPage_ = nullptr; // these two are made when first needed
    GamePage* gamePage_ = nullptr;
};

} // namespace gridchase
