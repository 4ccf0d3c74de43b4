#include "ui/window/main_window.h"

#include "core/modes/modes.h"
#include "core/rules/level.h"
#include "ui/settings/appearance.h"
#include "ui/widgets/widgets.h"
#include "ui/window/handlers.h"
#include "ui/window/menu_controller.h"
#include "ui/window/run_screens.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace gridchase {

Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

MainWindow::MainWindow(const Folders& folders)
    : preferenceFile_(folders.settings + "/settings.ini"),
      autosaver_(play_, document_, folders.data),
      scores_(play_, preferences_.playerName, folders.data),
      progress_(play_, scores_, packs_, folders.data),
      launcher_(documents_, navigation_, packs_, autosaver_, preferences_,
                [this](const auto& goOn) { prompts_.guardDrawing(goOn); }) {
    applyLanguage(preferences_.language); // for what loading has to report
    const QString problem = preferenceFile_.load(preferences_);
    applyLanguage(preferences_.language);
    const Theme& theme = applyTheme(preferences_.theme);

    notices_ = new NoticeBar;
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notices_);
    notices_->tell(problem);
    setAcceptDrops(true);
    setWindowIcon(figurePixmap(iconOf(Figure::Kind::Cat), theme, 64));
    buildInterface(theme);
    placeWindow();
    attachSound(documents_, progress_, preferences_);
    connectParts();
}

// The widgets refer to the members, so they must go first.
MainWindow::~MainWindow() {
    dropPages();
    delete takeCentralWidget();
}

void MainWindow::connectParts() {
    connect(&autosaver_, &Autosaver::notice, notices_, &NoticeBar::tell);
    connect(&autosaver_, &Autosaver::gameDropped, &scores_, &ScoreStore::enterGivenUp);
    connect(&scores_, &ScoreStore::notice, notices_, &NoticeBar::tell);
    connect(&progress_, &ProgressStore::notice, notices_, &NoticeBar::tell);
    connect(&recorder_, &WindowRecorder::notice, notices_, &NoticeBar::tell);
    connect(&launcher_, &Launcher::notice, notices_, &NoticeBar::tellInPassing);
    connect(&launcher_, &Launcher::gameAtStake, this, [this] {
        pages_->board()->say(
            Text::tr("Your first move here gives up the game that you left. %1 goes back.")
                .arg(preferences_.keymap.label(Action::Leave)),
            Message::Tone::Bad);
    });
    connect(&gamepad_, &Gamepad::read, this,
            [this](const Gamepad::Reading& reading, double elapsedMs) {
                // The pad may be in use for another program.
                if (QApplication::activeWindow() != nullptr)
                    pad_.take(reading, elapsedMs, *pages_);
            });
    connect(&gamepad_, &Gamepad::unplugged, this, [this] { pad_.unplug(*pages_); });
    connect(&prompts_, &FilePrompts::failed, notices_, &NoticeBar::tellInPassing);
    connect(&prompts_, &FilePrompts::drawingSettled, this, [this] {
        notices_->withdrawPassing();
        autosaver_.saveNow();
        if (document_.hasDrawing() && !document_.isUnsaved())
            preferences_.rememberFile(document_.path(), editorMode());
        refreshTitle();
    });
    connect(&document_, &DrawingDocument::changed, this, &MainWindow::refreshTitle);
    connect(&play_, &Play::levelBegan, this, &MainWindow::refreshTitle);

    connect(&navigation_, &Navigation::changed, this, [this] {
        if (navigation_.screen() == Screen::Editor)
            recorder_.drawingShown();
        if (navigation_.screen() != Screen::Home)
            notices_->withdrawPassing();
    });
}

void MainWindow::buildInterface(const Theme& theme) {
    actions_ = new Actions(preferences_.keymap, this);
    pages_ = new Pages({clock_, *actions_, preferences_, theme}, documents_, scores_, progress_,
                       navigation_);
    static_cast<QVBoxLayout*>(centralWidget()->layout())->addWidget(pages_, 1);
    connect(actions_, &Actions::failed, notices_, &NoticeBar::tellInPassing);
    connect(pages_, &Pages::pageShown, this, &MainWindow::refreshTitle);
    connect(&documents_.search, &SearchDocument::changed, pages_, [this] { refreshTitle(); });
    new MenuController(*pages_, launcher_, autosaver_, scores_, progress_);
    new RunScreens(*pages_, launcher_, play_, progress_);
    connect(pages_, &Pages::pageMade, this, [this](QWidget* page) {
        if (const auto* editor = dynamic_cast<EditorPage*>(page))
            connect(editor, &EditorPage::playRequested, this, [this](const Mode* mode) {
                actions_->attempt([&] { launcher_.playMapIn(*mode); });
            });
    });

    defineWindowActions();
    defineLaunchActions(*actions_, *pages_, launcher_, play_, progress_);
    defineFileActions(*actions_, *pages_, launcher_, prompts_, play_, document_);
    defineSettingsAction(*actions_, *pages_, launcher_, play_, document_, preferences_,
                         [this] { savePreferences(); });
    defineDialogActions(*actions_, *pages_, launcher_, scores_, preferences_, [this] {
        savePreferences();
        rebuildInterface();
    });
    if (program_)
        withdrawOtherGames();
    setMenuBar(new QMenuBar);
    fillMenuBar(*menuBar(), *actions_, launcher_, preferences_);
}

void MainWindow::defineWindowActions() {
    actions_->define(Action::Leave, [this] { leave(); });
    actions_->define(Action::Quit, [this] { close(); });
    actions_->define(
        Action::FullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }, {},
        [this] { return isFullScreen(); });
    actions_->define(
        Action::Mute, [this] { preferences_.muted = !preferences_.muted; }, {},
        [this] { return preferences_.muted; });
}

void MainWindow::withdrawOtherGames() {
    using enum Action;
    for (const Action action : {EditMap, PlayMap, Levels, Book, OpenPack, OpenMap, LoadGame,
                                OpenRecording, PasteCode, Scores, Settings, Search})
        actions_->withdraw(action);
}

void MainWindow::dropPages() {
    setFocus(); // so that no page loses it while half gone
    actions_->forgetHandlers();
    actions_->deleteLater();
    delete std::exchange(pages_, nullptr);
}

// Texts, keys and colours are put into widgets as they are made, so a change makes them anew.
void MainWindow::rebuildInterface() {
    dropPages();
    applyLanguage(preferences_.language);
    buildInterface(applyTheme(preferences_.theme));
    pages_->follow();
}

void MainWindow::placeWindow() {
    constexpr QSize usualSize(1180, 900);
    constexpr QMargins frame(0, 32, 0, 0); // which the desktop adds only once the window shows
    const QScreen* screen = restoreGeometry(preferences_.windowGeometry)
                                ? QGuiApplication::screenAt(geometry().center())
                                : nullptr;
    const QRect desktop =
        (screen != nullptr ? screen : QGuiApplication::primaryScreen())->availableGeometry();
    const QRect room = desktop - frame;
    const bool fits = desktop.contains(geometry()) && height() <= room.height();
    if (screen != nullptr && (fits || isMaximized() || isFullScreen()))
        return;

    QRect place({}, screen != nullptr ? size().boundedTo(room.size())
                                      : usualSize.boundedTo(desktop.size() * 0.92));
    place.moveCenter(screen != nullptr ? room.center() : desktop.center());
    setGeometry(place);
}

void MainWindow::restoreWork(const Mode* modeToOpen) {
    if (!autosaver_.restore())
        return;
    const QString notice =
        Text::tr("Your unsaved drawing has been recovered: choose Lines to go on with it.");
    if (modeToOpen == nullptr)
        notices_->tellInPassing(notice);
    else if (modeToOpen->isGame())
        notices_->tell(notice);
    else
        launcher_.returnToDrawing(); // in view behind the question of what becomes of it
}

void MainWindow::openOnStartPage() {
    restoreWork(nullptr);
    navigation_.open(Screen::Home);
}

void MainWindow::openOnPack(const QString& folder) {
    restoreWork(&defaultMode());
    navigation_.open(Screen::Home);
    actions_->attempt([&] { launcher_.openPack(folder); });
}

void MainWindow::openOnSession(const Session& session, const QString& mapPath) {
    restoreWork(optionsOf(session).mode);
    launcher_.begin(session, mapPath);
    preferences_.rememberFile(mapPath, *optionsOf(session).mode);
}

// On the start page at first, since playing it through can take minutes.
void MainWindow::openOnRecording(const RecordingFile& recording, const QString& path) {
    const auto* options = std::get_if<Options>(&recording.start());
    const bool isDrawing = options != nullptr ? !options->mode->isGame()
                                              : std::holds_alternative<Editor>(recording.start());
    restoreWork(isDrawing ? nullptr : &defaultMode());
    navigation_.open(Screen::Home);
    launcher_.openRecording(recording, QFileInfo(path).fileName());
    preferences_.rememberFile(path, defaultMode());
}

void MainWindow::openOnScenario(const Scenario& scenario, const QString& path) {
    restoreWork(&defaultMode());
    launcher_.search(scenario);
    preferences_.rememberFile(path, defaultMode());
}

void MainWindow::openOnSearch(const StudentSearch& search) {
    restoreWork(&defaultMode());
    launcher_.search(search);
}

ProgramLink& MainWindow::openOnProgram(const Game& game) {
    play_.disconnect(&scores_);
    play_.disconnect(&progress_);
    withdrawOtherGames();
    ProgramLink& link = program_.emplace(play_);
    launcher_.begin(game);
    play_.resume();
    return link;
}

void MainWindow::leave() {
    BoardPage* page = pages_->board();
    launcher_.cancelReading();
    if ((page != nullptr && page->cancelSomething()) || notices_->dismiss())
        return;
    // Someone in the thick of a run may have hit it by mistake, and would play on at the start
    // page.
    if (pages_->game() != nullptr && (program_ || play_.isRunning() ||
                                      (play_.isInInterlude() && !runIsFinished(play_.state())))) {
        page->interrupt();
    } else if (navigation_.screen() != Screen::Home) {
        launcher_.goBack();
        savePreferences();
    }
}

void MainWindow::refreshTitle() {
    QStringList parts;
    if (const BoardPage* page = pages_->board())
        parts = {page->name().replace("[*]", "[*][*]"), page->activity()};
    parts.removeAll(QString());
    setWindowTitle((parts << QStringLiteral("Gridchase")).join(QStringLiteral(" — ")));
}

void MainWindow::savePreferences() {
    notices_->tell(preferenceFile_.save(preferences_));
}

// Not under an open dialog, whose answer is for the pages as they are. It is tried again after it.
void MainWindow::followDesktop() {
    if (std::ranges::any_of(findChildren<QDialog*>(), &QDialog::isVisible))
        return;
    desktopHasChanged_ = false;
    const bool followsDesktop = preferences_.theme == QLatin1String(themeChoices.front().name);
    if (followsDesktop && &applyTheme(preferences_.theme) != &pages_->theme())
        rebuildInterface();
}

bool MainWindow::event(QEvent* event) {
    desktopHasChanged_ =
        desktopHasChanged_ || (event->type() == QEvent::ThemeChange && isVisible());
    if (desktopHasChanged_ &&
        (event->type() == QEvent::ThemeChange || event->type() == QEvent::WindowActivate))
        QMetaObject::invokeMethod(this, &MainWindow::followDesktop, Qt::QueuedConnection);
    if (event->type() == QEvent::WindowDeactivate)
        play_.interrupt(Pause::FocusLost);
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->spontaneous() && preferences_.keymap.usesPad()) {
        preferences_.keymap.setUsesPad(false);
        if (GamePage* game = pages_->game())
            game->cancelFence();
        pages_->refreshPrompts();
    }
    if (!keys_.press(*event, *pages_))
        QMainWindow::keyPressEvent(event);
}

void MainWindow::keyReleaseEvent(QKeyEvent* event) {
    keys_.release(*event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    actions_->attempt([&] { launcher_.open(path, pages_->currentMode()); });
    activateWindow();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    pages_->interrupt();
    // A question would hold up a logout, and the drawing comes back at the next launch.
    if (document_.isUnsaved() && document_.revision() != drawingAtShutdown_) {
        event->ignore();
        prompts_.guardDrawing([this] { close(); });
        return;
    }
    saveEverything();
}

void MainWindow::saveEverything() {
    drawingAtShutdown_ = document_.revision();
    if (QWidget* field = qobject_cast<QLineEdit*>(focusWidget()))
        field->clearFocus(); // which takes a name that is still being typed
    if (program_ && program_->isLookingAhead())
        program_->end(); // so that the recording has what it played
    autosaver_.saveAndWait();
    scores_.finish();
    progress_.finish();
    preferences_.windowGeometry = saveGeometry();
    savePreferences();
}

} // namespace gridchase
