// The actions that reach beyond the game on the board: pages, files and dialogs.

#include "core/formats/files.h"
#include "core/formats/game_code.h"
#include "core/formats/saved_game.h"
#include "core/rules/level.h"
#include "ui/dialogs/help_dialog.h"
#include "ui/dialogs/preferences_dialog.h"
#include "ui/dialogs/scores_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/panels/notice_bar.h"
#include "ui/panels/widgets.h"
#include "ui/window/game_page.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>

namespace gridchase {
namespace {

// The mode's usual board under these options, which may themselves allow none.
State sampleBoard(const Options& options) {
    State board = startLevel({.mode = options.mode, .seed = options.seed, .level = options.level});
    board.options = options;
    return board;
}

} // namespace

void MainWindow::defineNavigation() {
    const auto isInGame = [this] { return gamePage() != nullptr; };
    Actions& actions = *actions_;
    actions.define(
        Action::Confirm, [this] { confirm(); },
        [=, this] {
            const Play& play = context_.play;
            return isInGame() && (context_.mode().isEditor || play.isReviewing() ||
                                  play.pause() != Play::Pause::None || !play.state().isInPlay());
        });
    actions.define(Action::Leave, [this] { leave(); });
    actions.define(Action::Quit, [this] { close(); });
    actions.define(
        Action::FullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); }, {},
        [this] { return isFullScreen(); });
    actions.define(
        Action::Mute, [this] { context_.preferences.muted = !context_.preferences.muted; }, {},
        [this] { return context_.preferences.muted; });
    actions.define(
        Action::EditMap, [this] { launcher_.editMap(); },
        [=, this] { return isInGame() && !context_.mode().isEditor; });
    actions.define(
        Action::PlayMap, [this] { launcher_.playMapAsItSuits(); },
        [=, this] { return isInGame() && launcher_.hasMap(); });
    actions.define(Action::PasteCode,
                   [this] { launcher_.beginCode(QApplication::clipboard()->text()); });
    actions.define(
        Action::CopyCode,
        [this] {
            const QString code = gameCode(context_.play.state().options);
            QApplication::clipboard()->setText(code);
            coach_.say(Text::tr("Copied %1. Paste it into Gridchase to get this board.").arg(code));
        },
        isInGame);
}

void MainWindow::confirm() {
    Play& play = context_.play;
    const State& state = play.state();
    if (context_.mode().isEditor)
        context_.drawTool.drawLine();
    else if (play.isReviewing())
        play.playOnFromReview();
    else if (state.isInPlay())
        play.setPause(Play::Pause::None);
    else if (context_.mode().isPuzzle() && state.status == Status::Over)
        play.undo();
    else if (context_.mode().isPuzzle() && state.options.map)
        launcher_.goOnFromSolvedMap();
    else if (runHasEnded(state))
        play.newBoard();
    else
        play.proceed();
}

// Esc ends the innermost thing first.
void MainWindow::leave() {
    if (gamePage() == nullptr) {
        if (!notices_->dismiss())
            close();
        return;
    }
    Tool* tool = context_.tool();
    if (tool != nullptr && tool->cancel())
        gamePage_->refresh();
    else if (context_.analysis.isAwaited())
        context_.analysis.cancel();
    else if (context_.study.isRacing())
        context_.study.endRace();
    else if (context_.play.isReviewing())
        context_.play.endReview();
    else if (focusWidget() != &gamePage_->view())
        gamePage_->setFocus();
    else if (!notices_->dismiss())
        showStartPage();
}

void MainWindow::exportPicture(const QString& path) {
    constexpr int largestCell = 48;
    constexpr int largestSide = 4096;
    const Stage stage{.state = context_.play.shown(),
                      .overlays = context_.preferences.overlaysFor(context_.mode()),
                      .race = context_.study.race()};
    const Grid& grid = stage.state.grid;
    const int cell = std::min(largestCell, largestSide / std::max(grid.width(), grid.height()));
    QBuffer png;
    paintBoard(stage, *context_.theme, cell).save(&png, "PNG");
    writeAtomically(path, png.data());
}

void MainWindow::defineFileActions() {
    const auto isInGame = [this] { return gamePage() != nullptr; };
    const auto isEditing = [=, this] { return isInGame() && context_.mode().isEditor; };
    const QString savedGames = Text::tr("Saved games") + " (*.json)";
    const auto confirmSaved = [this](const QString& path) {
        coach_.say(Text::tr("Saved %1").arg(describePath(path)));
    };
    Actions& actions = *actions_;

    actions.define(Action::OpenMap, [this] {
        prompts_.askToOpen(titleOf(Action::OpenMap),
                           Text::tr("Maps") + " (*.grid *.lay *.map *.txt)",
                           [this](const QString& path) { launcher_.openMap(path, currentMode()); });
    });
    actions.define(Action::LoadGame, [=, this] {
        prompts_.askToOpen(titleOf(Action::LoadGame), savedGames,
                           [this](const QString& path) { launcher_.beginSaved(loadGame(path)); });
    });
    actions.define(
        Action::SaveGame,
        [=, this] {
            context_.play.interrupt(Play::Pause::Asked);
            prompts_.askToSave(titleOf(Action::SaveGame), savedGames,
                               context_.mode().name + QStringLiteral(".json"),
                               [=, this](const QString& path) {
                                   saveGame(context_.play.game().progress(), path);
                                   confirmSaved(path);
                               });
        },
        isInGame);
    actions.define(
        Action::ExportPicture,
        [=, this] {
            prompts_.askToSave(titleOf(Action::ExportPicture), QStringLiteral("PNG (*.png)"),
                               QStringLiteral("board.png"), [=, this](const QString& path) {
                                   exportPicture(path);
                                   confirmSaved(path);
                               });
        },
        isInGame);
    for (const Action action : {Action::SaveMap, Action::SaveMapAs})
        actions.define(
            action,
            [=, this] {
                prompts_.saveDrawing(action == Action::SaveMapAs,
                                     [=, this] { confirmSaved(desk_.path()); });
            },
            isEditing);
}

void MainWindow::showSettings() {
    const Mode& mode = currentMode();
    const bool isInGame = gamePage() != nullptr;
    const State board =
        isInGame ? context_.play.state() : sampleBoard(context_.preferences.newOptions(mode));
    auto* dialog = new SettingsDialog(
        board, context_.preferences.choices.value(mode.name).keepsSeed, *context_.theme, this);
    connect(dialog, &QDialog::accepted, this, [=, this] {
        GameChoices choices = dialog->choices();
        const Options options = choices.options;
        choices.options.map.reset();
        GameChoices& remembered = context_.preferences.choices[options.mode->name];
        // A level that was reached by playing is not a choice.
        if (options.level == board.options.level)
            choices.options.level = remembered.options.level;
        remembered = choices;
        savePreferences();
        if (!isInGame)
            launcher_.begin(Game(options));
        else if (options != board.options)
            context_.play.changeOptions(options);
    });
    dialog->open();
}

void MainWindow::showPreferences() {
    auto* dialog = new PreferencesDialog(context_.preferences, *context_.theme, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        dialog->copyInto(context_.preferences);
        savePreferences();
        rebuildInterface();
    });
    dialog->open();
}

void MainWindow::showScores() {
    const Options current = gamePage() != nullptr ? context_.play.state().options
                                                  : context_.preferences.newOptions(currentMode());
    auto* dialog = new ScoresDialog(scores_.book(), current, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        actions_->attempt([&] { launcher_.beginCode(dialog->selectedCode()); });
    });
    dialog->open();
}

void MainWindow::defineDialogs() {
    const auto define = [this](Action action, const std::function<void()>& open) {
        actions_->define(action, [this, open] {
            context_.play.interrupt(Play::Pause::Asked);
            open();
        });
    };
    define(Action::Settings, [this] { showSettings(); });
    define(Action::Preferences, [this] { showPreferences(); });
    define(Action::Scores, [this] { showScores(); });
    define(Action::Help, [this] {
        (new HelpDialog(currentMode(), context_.preferences.keymap, *context_.theme, this))->open();
    });
    define(Action::About, [this] {
        auto* dialog = new Dialog(titleOf(Action::About), QDialogButtonBox::Close, this);
        dialog->content().addWidget(
            headingLabel("Gridchase " + QApplication::applicationVersion()));
        dialog->content().addWidget(
            plainLabel(Text::tr("A cat on a grid, and chasers that show how they think.")));
        dialog->content().addWidget(plainLabel(Text::tr("The translations are model-translated.")));
        dialog->open();
    });
}

} // namespace gridchase
