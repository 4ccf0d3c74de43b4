#include "core/base/text.h"
#include "core/rules/level.h"
#include "ui/widgets/help_dialog.h"
#include "ui/widgets/preferences_dialog.h"
#include "ui/widgets/scores_dialog.h"
#include "ui/widgets/settings_dialog.h"
#include "ui/widgets/widgets.h"
#include "ui/window/handlers.h"

#include <QApplication>

namespace gridchase {
namespace {

// It is no mode, but the help tells of it as of one.
constexpr Mode searchHelp{
    .title = QT_TRANSLATE_NOOP("Text", "See a search"),
    .rules = QT_TRANSLATE_NOOP(
        "Text", "A search takes one cell at a time from its frontier, and adds that cell's "
                "neighbours, until it takes the goal. Searches differ in which cell they take. "
                "Pause, step and scrub to follow one, or compare two. Shift and a move key moves "
                "the goal, and Up and Down go through a scenario's problems."),
};

Dialog* aboutDialog(QWidget* parent) {
    auto* dialog = new Dialog(titleOf(Action::About), QDialogButtonBox::Close, parent);
    dialog->content().addWidget(headingLabel("Gridchase " + QApplication::applicationVersion()));
    dialog->content().addWidget(
        plainLabel(Text::tr("A cat on a grid, and chasers that show how they think.")));
    dialog->content().addWidget(plainLabel(Text::tr("The translations are model-translated.")));
    return dialog;
}

// The game or drawing in view, or else a sample of the current mode.
State boardToSetUp(const Pages& pages, const Play& play, const Preferences& preferences) {
    if (pages.game() != nullptr)
        return play.state();
    if (const EditorPage* editor = pages.editor()) {
        State board = editor->shown();
        board.options.chasers = editor->boardOptions().chasers;
        return board;
    }
    // The usual size and chasers, since the remembered ones may allow no board.
    const Options options = preferences.newOptions(pages.currentMode());
    const Options usual{.mode = options.mode, .seed = options.seed, .level = options.level};
    State board = usual.mode->isGame() ? startLevel(usual) : boardOf(startDrawing(usual));
    board.options = options;
    return board;
}

// Other chasers are a change to the same drawing; another seed or size is a new one.
Input inputForEditor(const Drawing& drawing, input::SetOptions change,
                     const StrategyList& chasers) {
    if (change.seed || change.size) {
        change.chasers = chasers;
        return change;
    }
    MapHeader header = drawing.map.header;
    header.chasers = chasers;
    return edit::SetHeader{header};
}

} // namespace

void defineDialogActions(Actions& actions, Pages& pages, Launcher& launcher, ScoreStore& scores,
                         Preferences& preferences, const std::function<void()>& applyPreferences) {
    const auto define = [&](Action action, const std::function<Dialog*()>& make) {
        actions.define(action, [&pages, make] {
            pages.interrupt();
            make()->open();
        });
    };
    define(Action::Preferences, [&, applyPreferences] {
        auto* dialog = new PreferencesDialog(preferences, pages.theme(), pages.window());
        QObject::connect(dialog, &QDialog::accepted, dialog,
                         [&preferences, dialog, applyPreferences] {
                             dialog->copyInto(preferences);
                             applyPreferences();
                         });
        return dialog;
    });
    define(Action::Scores, [&] {
        Options current = preferences.newOptions(pages.currentMode());
        if (const BoardPage* page = pages.board()) {
            current = page->shown().options;
            current.level = page->shown().firstLevel;
        }
        auto* dialog =
            new ScoresDialog(scores.book(), scores.recordings(), current, pages.window());
        QObject::connect(dialog, &QDialog::accepted, &actions, [&, dialog] {
            if (const std::optional<QString>& path = dialog->recordingToWatch())
                launcher.openRecording(*path, dialog->selectedCode());
            else
                actions.attempt([&] { launcher.beginCode(dialog->selectedCode()); });
        });
        return dialog;
    });
    define(Action::Help, [&] {
        return new HelpDialog(pages.search() != nullptr ? searchHelp : pages.currentMode(),
                              preferences.keymap, pages.theme(), pages.window());
    });
    define(Action::About, [&] { return aboutDialog(pages.window()); });
}

void defineSettingsAction(Actions& actions, Pages& pages, Launcher& launcher, Play& play,
                          DrawingDocument& document, Preferences& preferences,
                          const std::function<void()>& save) {
    const auto apply = [&, save](const Options& before, const GameChoices& choices) {
        // What is tried on a map of a pack is no choice for its mode.
        if (!before.map || (before.pack.isEmpty() && !builtInLevelOf(before, Match::Board)))
            preferences.remember(before, choices);
        save();
        const Options& after = choices.options;
        const auto change = input::SetOptions::between(before, after);
        if (pages.game() == nullptr && pages.editor() == nullptr)
            launcher.begin(startSession(after));
        else if (after != before && pages.game() != nullptr)
            launcher.changeOptions(change);
        else if (after != before)
            document.submit(inputForEditor(document.drawing(), change, after.chasers));
    };
    actions.define(
        Action::Settings,
        [&, apply] {
            pages.interrupt();
            const State board = boardToSetUp(pages, play, preferences);
            auto* dialog =
                new SettingsDialog(board, preferences.choices.value(board.mode().name).keepsSeed,
                                   pages.theme(), pages.window());
            QObject::connect(dialog, &QDialog::accepted, &pages,
                             [=] { apply(board.options, dialog->choices()); });
            dialog->open();
        },
        [&] { return pages.search() == nullptr; });
}

} // namespace gridchase
