#pragma once

#include "core/formats/recording_file.h"
#include "ui/play/program_link.h"
#include "ui/settings/preference_file.h"
#include "ui/storage/window_recorder.h"
#include "ui/window/file_prompts.h"
#include "ui/window/key_router.h"
#include "ui/window/launcher.h"
#include "ui/window/pad_router.h"
#include "ui/window/pages.h"

#include <QMainWindow>

namespace gridchase {

class NoticeBar;

// Where the player's files are.
struct Folders {
    QString settings;
    QString data;

    static Folders standard();
};

// Owns the parts and joins them.
class MainWindow : public QMainWindow {
public:
    explicit MainWindow(const Folders& folders);
    ~MainWindow() override;

    // The first game or drawing that is begun goes to this file.
    void recordTo(const QString& path) { recorder_.recordTo(path); }
    // One of these comes before show().
    void openOnStartPage();
    void openOnPack(const QString& folder);
    void openOnSession(const Session& session, const QString& mapPath = {});
    void openOnRecording(const RecordingFile& recording, const QString& path);
    void openOnScenario(const Scenario& scenario, const QString& path);
    void openOnSearch(const StudentSearch& search);
    // The window is then for that game alone, and keeps no score or autosave of it.
    ProgramLink& openOnProgram(const Game& game);

    // For a shutdown: asks nothing, and returns when all is on disk.
    void saveEverything();

    // For the program's start, tests and benchmarks.
    Preferences& preferences() { return preferences_; }
    FrameClock& clock() { return clock_; }
    Play& play() { return play_; }
    DrawingDocument& document() { return document_; }
    SearchDocument& searches() { return documents_.search; }
    Gamepad& gamepad() { return gamepad_; }
    Launcher& launcher() { return launcher_; }
    ScoreStore& scores() { return scores_; }
    ProgressStore& progress() { return progress_; }
    NoticeBar& notices() { return *notices_; }
    Pages& pages() { return *pages_; }

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void connectParts();
    void buildInterface(const Theme& theme);
    void defineWindowActions();
    void withdrawOtherGames();
    void dropPages();
    void rebuildInterface();
    void followDesktop();
    void placeWindow();
    void restoreWork(const Mode* modeToOpen);
    void leave();
    void refreshTitle();
    void savePreferences();

    Preferences preferences_;
    PreferenceFile preferenceFile_;
    FrameClock clock_;
    Documents documents_{clock_};
    Play& play_ = documents_.play;
    DrawingDocument& document_ = documents_.drawing;
    std::optional<ProgramLink> program_;
    Navigation navigation_;
    PackLibrary packs_;
    Autosaver autosaver_;
    ScoreStore scores_;
    ProgressStore progress_;
    WindowRecorder recorder_{play_, document_};
    FilePrompts prompts_{document_, *this};
    Launcher launcher_;
    KeyRouter keys_{preferences_.keymap, play_, progress_};
    Gamepad gamepad_;
    PadRouter pad_{keys_, preferences_.keymap, play_};
    bool desktopHasChanged_ = false;
    std::optional<int> drawingAtShutdown_; // its revision

    NoticeBar* notices_ = nullptr;
    Actions* actions_ = nullptr;
    Pages* pages_ = nullptr;
};

} // namespace gridchase
