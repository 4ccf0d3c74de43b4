#include "core/rules/level.h"
#include "core/text.h"
#include "ui/dialogs/help_dialog.h"
#include "ui/dialogs/preferences_dialog.h"
#include "ui/dialogs/scores_dialog.h"
#include "ui/dialogs/settings_dialog.h"
#include "ui/panels/widgets.h"
#include "ui/window/handlers.h"
#include "ui/window/main_window.h"

#include <QApplication>

namespace gridchase {
namespace {

// The game in view, or on the start page a sample of the selected mode.
State boardToSetUp(MainWindow& window) {
    if (window.gamePage() != nullptr)
        return window.context().play.state();
    // The usual size and chasers, since the remembered ones may allow no board.
    const Options options = window.context().preferences.newOptions(window.currentMode());
    State board = startLevel({.mode = options.mode, .seed = options.seed, .level = options.level});
    board.options = options;
    return board;
}

void applySettings(MainWindow& window, const Options& before, const GameChoices& choices) {
    Context& context = window.context();
    context.preferences.remember(before, choices);
    window.savePreferences();
    Options options = choices.options;
    if (window.gamePage() == nullptr) {
        window.launcher().begin(Game(options));
    } else if (options != before) {
        if (options.seed == before.seed && options.size == before.size)
            options.map = context.boardOptions().map; // other chasers for the same drawing
        context.play.changeOptions(options);
    }
}

void showSettings(MainWindow& window) {
    const Context& context = window.context();
    const State board = boardToSetUp(window);
    auto* dialog =
        new SettingsDialog(board, context.preferences.choices.value(board.mode().name).keepsSeed,
                           *context.theme, &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog, board] {
        applySettings(window, board.options, dialog->choices());
    });
    dialog->open();
}

void showPreferences(MainWindow& window) {
    auto* dialog =
        new PreferencesDialog(window.context().preferences, *window.context().theme, &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog] {
        dialog->copyInto(window.context().preferences);
        window.savePreferences();
        window.rebuildInterface();
    });
    dialog->open();
}

void showScores(MainWindow& window) {
    const Context& context = window.context();
    const Options current = window.gamePage() != nullptr
                                ? context.play.state().options
                                : context.preferences.newOptions(window.currentMode());
    auto* dialog = new ScoresDialog(window.scores().book(), current, &window);
    QObject::connect(dialog, &QDialog::accepted, &window, [&window, dialog] {
        window.attempt([&] { window.launcher().beginCode(dialog->selectedCode()); });
    });
    dialog->open();
}

void showHelp(MainWindow& window) {
    const Context& context = window.context();
    (new HelpDialog(window.currentMode(), context.preferences.keymap, *context.theme, &window))
        ->open();
}

void showAbout(MainWindow& window) {
    auto* dialog = new Dialog(titleOf(Action::About), QDialogButtonBox::Close, &window);
    dialog->content().addWidget(headingLabel("Gridchase " + QApplication::applicationVersion()));
    dialog->content().addWidget(
        plainLabel(Text::tr("A cat on a grid, and chasers that show how they think.")));
    dialog->content().addWidget(plainLabel(Text::tr("The translations are model-translated.")));
    dialog->open();
}

} // namespace

void defineDialogActions(Actions& actions, MainWindow& window) {
    const auto define = [&](Action action, void (*show)(MainWindow&)) {
        actions.define(action, [&window, show] {
            window.context().play.interrupt(Play::Pause::Asked);
            show(window);
        });
    };
    define(Action::Settings, showSettings);
    define(Action::Preferences, showPreferences);
    define(Action::Scores, showScores);
    define(Action::Help, showHelp);
    define(Action::About, showAbout);
}

} // namespace gridchase
