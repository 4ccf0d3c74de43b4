#include "core/formats/game_code.h"
#include "ui/window/handlers.h"

#include <QApplication>
#include <QClipboard>

namespace gridchase {

void defineLaunchActions(Actions& actions, Pages& pages, Launcher& launcher, const Play& play,
                         const ProgressStore& progress) {
    actions.define(
        Action::Confirm, [&] { launcher.goOn(progress.showsEnding()); },
        [&] { return pages.game() != nullptr && !play.isReviewing() && !play.state().isInPlay(); });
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
                   [&] { launcher.beginCode(QApplication::clipboard()->text()); });
    actions.define(
        Action::CopyCode,
        [&] {
            const QString code = gameCode(pages.board()->boardOptions());
            QApplication::clipboard()->setText(code);
            pages.board()->say(
                Text::tr("Copied %1. Paste it into Gridchase to get this board.").arg(code));
        },
        [&] { return pages.board() != nullptr && pages.search() == nullptr; });
}

} // namespace gridchase
