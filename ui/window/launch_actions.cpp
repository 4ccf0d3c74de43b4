#include "core/formats/files.h"
#include "core/formats/game_code.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/formats/share_code.h"
#include "core/modes/modes.h"
#include "ui/scene/picture_file.h"
#include "ui/window/handlers.h"
#include "ui/window/run_screens.h"

#include <QApplication>
#include <QClipboard>

namespace gridchase {
namespace {

QString savedGameFilter() {
    return Text::tr("Saved games") + " (*.json)";
}

QString recordingFilter() {
    return Text::tr("Recordings") + " (*.chase)";
}

void copyCode(BoardPage& page) {
    Options options = page.boardOptions();
    // A friend is to play a drawing, not to edit it.
    if (!options.mode->isGame() && options.map && !options.map->pieces.isEmpty())
        options = onMap({.seed = options.seed}, withModeNamed(*options.map));
    const QString code = shareCode(options);
    QApplication::clipboard()->setText(code);
    page.say(hasLevelCode(code)
                 ? Text::tr("Copied a code of %1 characters that contains this level. Paste it "
                            "into Gridchase to play it.")
                       .arg(code.size())
                 : Text::tr("Copied %1. Paste it into Gridchase to get this board.").arg(code));
}

void defineOpening(Actions& actions, Pages& pages, Launcher& launcher, FilePrompts& prompts) {
    const auto define = [&](Action action, const QString& filter) {
        actions.define(action, [&, action, filter] {
            pages.interrupt();
            prompts.askToOpen(titleOf(action), filter, [&](const QString& path) {
                launcher.open(path, pages.currentMode());
            });
        });
    };
    define(Action::OpenMap, Text::tr("Maps") + " (*.grid *.lay *.map *.scen *.search *.txt)");
    define(Action::LoadGame, savedGameFilter());
    actions.define(Action::OpenPack, [&] {
        pages.interrupt();
        prompts.askForFolder(titleOf(Action::OpenPack),
                             [&](const QString& folder) { launcher.openPack(folder); });
    });
    define(Action::OpenRecording, recordingFilter());
}

} // namespace

void defineFileActions(Actions& actions, Pages& pages, Launcher& launcher, FilePrompts& prompts,
                       const Play& play, const DrawingDocument& document) {
    defineOpening(actions, pages, launcher, prompts);

    const auto saySaved = [&](const QString& path) {
        if (pages.board() != nullptr)
            pages.board()->say(Text::tr("Saved %1").arg(describePath(path)));
    };
    const auto ask = [&, saySaved](Action action, const QString& filter, const QString& name,
                                   const FilePrompts::UsePath& save) {
        pages.interrupt();
        prompts.askToSave(titleOf(action), filter, name, [=](const QString& path) {
            save(path);
            saySaved(path);
        });
    };
    actions.define(
        Action::SaveGame,
        [&, ask] {
            const Session session =
                pages.game() != nullptr ? Session(play.game()) : document.editor();
            ask(Action::SaveGame, savedGameFilter(),
                pages.currentMode().name + QStringLiteral(".json"),
                [session](const QString& path) { saveGame(session, path); });
        },
        [&] { return pages.game() != nullptr || pages.editor() != nullptr; });
    actions.define(
        Action::SaveRecording,
        [&, ask] {
            ask(Action::SaveRecording, recordingFilter(),
                play.mode().name + QStringLiteral(".chase"),
                [run = play.game().run()](const QString& path) {
                    saveRecording(run, path);
                    if (run.isCutShort)
                        throw Error(Text::tr("%1 holds only the start of this run, which is longer "
                                             "than a recording can be")
                                        .arg(describePath(path)));
                });
        },
        [&] { return pages.game() != nullptr; });
    actions.define(
        Action::ExportPicture,
        [&, ask] {
            ask(Action::ExportPicture, QStringLiteral("PNG (*.png)"), QStringLiteral("board.png"),
                [picture = pages.board()->picture(), &theme = pages.theme()](const QString& path) {
                    savePicture(picture, theme, path);
                });
        },
        [&] { return pages.board() != nullptr; });
    for (const Action action : {Action::SaveMap, Action::SaveMapAs})
        actions.define(
            action,
            [&, action, saySaved] { prompts.saveDrawing(action == Action::SaveMapAs, saySaved); },
            [&] { return pages.editor() != nullptr; });
}

void defineLaunchActions(Actions& actions, Pages& pages, Launcher& launcher, const Play& play,
                         const ProgressStore& progress) {
    actions.define(
        Action::Confirm, [&] { launcher.goOn(progress.showsEnding()); },
        [&] {
            return pages.game() != nullptr && !play.isReviewing() && !play.state().isInPlay() &&
                   !hasRunScreen(play);
        });
    actions.define(
        Action::EditMap, [&] { launcher.editMap(); },
        [&] { return pages.game() != nullptr || pages.search() != nullptr; });
    actions.define(
        Action::PlayMap, [&] { launcher.playMapAsItSuits(); },
        [&] {
            return (pages.game() != nullptr || pages.editor() != nullptr) && launcher.hasMap();
        });
    actions.define(
        Action::Search,
        [&] {
            if (const BoardPage* page = pages.board())
                launcher.search(page->shown(), page->name());
            else
                launcher.returnToSearch();
        },
        [&] { return pages.search() == nullptr; });
    actions.define(Action::PasteCode,
                   [&] { launcher.paste(QApplication::clipboard()->text(), pages.currentMode()); });
    actions.define(
        Action::CopyCode, [&] { copyCode(*pages.board()); },
        [&] { return pages.board() != nullptr && pages.search() == nullptr; });
}

} // namespace gridchase
