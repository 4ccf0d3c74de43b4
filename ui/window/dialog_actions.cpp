#include "core/base/text.h"
#include "ui/widgets/help_dialog.h"
#include "ui/widgets/preferences_dialog.h"
#include "ui/widgets/scores_dialog.h"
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

} // namespace gridchase
