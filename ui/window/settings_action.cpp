#include "core/rules/level.h"
#include "ui/widgets/settings_dialog.h"
#include "ui/window/handlers.h"

namespace gridchase {
namespace {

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
            play.submit(change);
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
