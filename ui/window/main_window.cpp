#include "ui/window/main_window.h"

#include "core/formats/saved_game.h"
#include "core/rules/level.h"
#include "core/text.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/widgets.h"
#include "ui/settings/language.h"
#include "ui/window/game_page.h"
#include "ui/window/handlers.h"
#include "ui/window/menus.h"
#include "ui/window/sound_track.h"
#include "ui/window/start_page.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QStackedWidget>
#include <QStandardPaths>
#include <QVBoxLayout>

namespace gridchase {

Folders Folders::standard() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

MainWindow::MainWindow(const Folders& folders)
    : preferenceFile_(folders.settings + "/settings.ini"),
      autosaver_(context_.play, desk_, folders.data),
      scores_(context_, folders.data + "/scores.json"),
      launcher_(context_, desk_, autosaver_,
                [this](const auto& goOn) { prompts_.guardDrawing(goOn); }) {
    applyLanguage(context_.preferences.language); // for what loading has to report
    const QString problem = preferenceFile_.load(context_.preferences);
    applyLanguage(context_.preferences.language);
    context_.theme = &applyTheme(context_.preferences.theme);

    notices_ = new NoticeBar;
    pages_ = new QStackedWidget;
    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(notices_);
    column->addWidget(pages_, 1);
    notices_->tell(problem);
    setAcceptDrops(true);
    setWindowIcon(figurePixmap({Figure::Kind::Cat}, *context_.theme, 64));
    buildInterface();
    placeWindow();
    attachSound(context_);

    connect(&autosaver_, &Autosaver::notice, notices_, &NoticeBar::tell);
    connect(&autosaver_, &Autosaver::gameDropped, &scores_, &ScoreKeeper::enterGivenUp);
    connect(&scores_, &ScoreKeeper::notice, notices_, &NoticeBar::tell);
    connect(&launcher_, &Launcher::notice, notices_, &NoticeBar::tellInPassing);
    connect(&prompts_, &FilePrompts::failed, notices_, &NoticeBar::tellInPassing);
    connect(&prompts_, &FilePrompts::drawingSettled, this, [this] {
        notices_->withdrawPassing();
        autosaver_.saveNow();
        refreshTitle();
    });
    connect(&launcher_, &Launcher::launched, notices_, &NoticeBar::withdrawPassing);
    connect(&launcher_, &Launcher::launched, this, &MainWindow::showGame);

    connect(&context_.play, &Play::changed, this, [this] {
        if (context_.mode().isEditor)
            refreshTitle();
    });
}

// The widgets refer to the members, so they must go first.
MainWindow::~MainWindow() {
    context_.play.disconnect();
    gamePage_ = nullptr;
    delete takeCentralWidget();
}

void MainWindow::buildInterface() {
    actions_ = new Actions(context_.preferences.keymap, this);
    connect(actions_, &Actions::failed, notices_, &NoticeBar::tellInPassing);
    for (const auto define :
         {defineGameActions, defineWindowActions, defineFileActions, defineDialogActions})
        define(*actions_, *this);
    setMenuBar(new QMenuBar);
    fillMenuBar(*menuBar(), *actions_, launcher_);
}

// Texts, keys and colours are put into widgets as they are made, so a change makes them anew.
void MainWindow::rebuildInterface() {
    const bool showedGame = gamePage() != nullptr;
    applyLanguage(context_.preferences.language);
    context_.theme = &applyTheme(context_.preferences.theme);
    setFocus();
    delete std::exchange(startPage_, nullptr);
    delete std::exchange(gamePage_, nullptr);
    actions_->deleteLater();
    buildInterface();
    if (showedGame)
        showGame();
    else
        showStartPage();
}

void MainWindow::placeWindow() {
    const bool isRestored = restoreGeometry(context_.preferences.windowGeometry);
    if (isRestored && QGuiApplication::screenAt(geometry().center()) != nullptr)
        return;
    const QRect desktop = QGuiApplication::primaryScreen()->availableGeometry();
    QRect place({}, QSize(1180, 900).boundedTo(desktop.size() * 0.92));
    place.moveCenter(desktop.center());
    setGeometry(place);
}

void MainWindow::restoreWork(const Mode* modeToOpen) {
    if (!autosaver_.restore())
        return;
    const QString notice =
        Text::tr("Your unsaved drawing has been recovered: choose Lines to go on with it.");
    if (modeToOpen == nullptr)
        notices_->tellInPassing(notice);
    else if (!modeToOpen->isEditor)
        notices_->tell(notice);
    else
        launcher_.beginMode(*modeToOpen); // in view behind the question of what becomes of it
}

void MainWindow::openOnStartPage() {
    restoreWork(nullptr);
    showStartPage();
}

void MainWindow::openOnGame(const Game& game, const QString& mapPath) {
    restoreWork(&game.mode());
    launcher_.begin(game, mapPath);
}

void MainWindow::openOnSavedGame(const Progress& progress) {
    restoreWork(&progress.history.current().mode());
    launcher_.beginSaved(progress);
}

GamePage* MainWindow::gamePage() const {
    return gamePage_ != nullptr && pages_->currentWidget() == gamePage_ ? gamePage_ : nullptr;
}

const Mode& MainWindow::currentMode() const {
    return gamePage() != nullptr ? context_.mode() : startPage_->selectedMode();
}

void MainWindow::showStartPage() {
    Play& play = context_.play;
    play.interrupt(Play::Pause::Asked);
    play.endReview();
    context_.study.endRace();
    autosaver_.saveNow();
    savePreferences();
    if (startPage_ == nullptr) {
        pages_->addWidget(startPage_ = new StartPage(context_, *actions_));
        connect(startPage_, &StartPage::modeChosen, this,
                [this](const Mode* mode) { attempt([&] { launcher_.beginMode(*mode); }); });
        connect(startPage_, &StartPage::continueChosen, this, &MainWindow::continueGame);
    }
    pages_->setCurrentWidget(startPage_);
    if (const std::optional<Progress>& left = autosaver_.leftGame(); left)
        startPage_->offer(&left->history.current());
    else
        startPage_->offer(play.hasGame() && !runIsFinished(play.state()) ? &play.state() : nullptr);
    if (desk_.isOnBoard())
        startPage_->select(context_.mode()); // so that Enter goes back to the drawing
    actions_->refresh();
    refreshTitle();
}

void MainWindow::continueGame() {
    if (const std::optional<Progress> left = autosaver_.takeLeftGame())
        launcher_.beginSaved(*left);
    else
        showGame();
}

void MainWindow::showGame() {
    if (gamePage_ == nullptr) {
        pages_->addWidget(gamePage_ = new GamePage(context_, coach_, scores_, *actions_));
        connect(gamePage_, &GamePage::playRequested, this,
                [this](const Mode* mode) { attempt([&] { launcher_.playMapIn(*mode); }); });
    }
    pages_->setCurrentWidget(gamePage_);
    gamePage_->view().board().camera().zoomAutomatically();
    gamePage_->refresh();
    gamePage_->setFocus();
    refreshTitle();
}

void MainWindow::refreshTitle() {
    QStringList parts;
    if (gamePage() != nullptr) {
        const std::optional<Map>& map = context_.play.state().options.map;
        const bool isEditor = context_.mode().isEditor;
        QString name = map ? map->name : QString();
        if (context_.bundled != nullptr)
            name = Text::tr(context_.bundled->title);
        if (isEditor && !desk_.path().isEmpty())
            name = QFileInfo(desk_.path()).fileName();
        if (isEditor && desk_.isUnsaved())
            name = Text::tr("%1 (unsaved)").arg(name).trimmed();
        parts = {name.replace("[*]", "[*][*]"), Text::tr(context_.mode().title)};
        parts.removeAll(QString());
    }
    setWindowTitle((parts << QStringLiteral("Gridchase")).join(QStringLiteral(" — ")));
}

void MainWindow::savePreferences() {
    notices_->tell(preferenceFile_.save(context_.preferences));
}

bool MainWindow::event(QEvent* event) {
    const bool followsDesktop =
        context_.preferences.theme == QLatin1String(themeChoices.front().name);
    if (event->type() == QEvent::ThemeChange && followsDesktop && isVisible())
        QMetaObject::invokeMethod(
            this,
            [this] {
                if (&applyTheme(context_.preferences.theme) != context_.theme)
                    rebuildInterface();
            },
            Qt::QueuedConnection);
    if (event->type() == QEvent::WindowDeactivate)
        context_.play.interrupt(Play::Pause::FocusLost);
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    const std::optional<Action> action = context_.preferences.keymap.actionFor(*event);
    if (!action) {
        QMainWindow::keyPressEvent(event);
        return;
    }
    Play& play = context_.play;
    const std::optional<Direction> direction = directionOf(*action);
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (action == Action::Confirm && button != nullptr) {
        button->click();
    } else if (!direction) {
        // Holding the key that waits a turn is meant; holding the one that drops a fence is not.
        const bool dropsFence =
            action == Action::Use && gamePage() != nullptr && context_.mode().hasFences;
        const bool repeats =
            actionTable()[static_cast<std::size_t>(*action)].repeats && !dropsFence;
        if (repeats || !event->isAutoRepeat())
            actions_->trigger(*action);
    } else if (gamePage() != nullptr && play.isReviewing() && !play.isReplaying()) {
        actions_->trigger(offset(*direction) < Cell{} ? Action::Back : Action::Forward);
    } else if (gamePage() != nullptr) {
        gamePage_->setFocus();
        play.steer(*direction, event->isAutoRepeat());
    }
}

void MainWindow::keyReleaseEvent(QKeyEvent* event) {
    // Whatever modifiers have been pressed since, this key is up.
    for (const ActionInfo& info : actionTable())
        if (const auto direction = directionOf(info.action);
            direction && !event->isAutoRepeat() &&
            context_.preferences.keymap.isKeyOf(info.action, *event))
            context_.play.letGo(*direction);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    attempt([&] {
        if (path.endsWith(u".json", Qt::CaseInsensitive))
            launcher_.beginSaved(loadGame(path));
        else
            launcher_.openMap(path, currentMode());
    });
    activateWindow();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    context_.play.interrupt(Play::Pause::Asked);
    if (desk_.isUnsaved()) {
        event->ignore();
        prompts_.guardDrawing([this] { close(); });
        return;
    }
    setFocus(); // which also takes a name that is still being typed
    context_.preferences.windowGeometry = saveGeometry();
    savePreferences();
    autosaver_.saveAndWait();
}

} // namespace gridchase
