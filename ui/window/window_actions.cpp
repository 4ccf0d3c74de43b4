#include "core/formats/game_code.h"
#include "core/rules/level.h"
#include "core/text.h"
#include "ui/panels/notice_bar.h"
#include "ui/window/game_page.h"
#include "ui/window/handlers.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QClipboard>

namespace gridchase {
namespace {

// Enter does whatever comes next.
void confirm(Context& context, Launcher& launcher) {
    Play& play = context.play;
    const State& state = play.state();
    if (context.mode().isEditor)
        context.drawTool.drawLine();
    else if (play.isReviewing())
        play.playOnFromReview();
    else if (state.isInPlay())
        play.setPause(Play::Pause::None);
    else if (context.mode().isPuzzle() && state.status == Status::Over)
        play.undo();
    else if (context.mode().isPuzzle() && state.options.map)
        launcher.goOnFromSolvedMap();
    else if (runHasEnded(state))
        play.newBoard();
    else
        play.proceed();
}

// False if nothing is under way. The innermost thing ends first.
bool cancelSomething(Context& context, GamePage& page) {
    if (Tool* tool = context.tool(); tool != nullptr && tool->cancel())
        page.refresh();
    else if (context.analysis.isAwaited())
        context.analysis.cancel();
    else if (context.study.isRacing())
        context.study.endRace();
    else if (context.play.isReviewing())
        context.play.endReview();
    else if (context.study.selectedChaser())
        context.study.deselect();
    else if (page.window()->focusWidget() != &page.view())
        page.setFocus();
    else
        return false;
    return true;
}

void leave(MainWindow& window) {
    GamePage* page = window.gamePage();
    if ((page != nullptr && cancelSomething(window.context(), *page)) || window.notices().dismiss())
        return;
    if (page != nullptr)
        window.showStartPage();
    else
        window.close();
}

} // namespace

void defineWindowActions(Actions& actions, MainWindow& window) {
    Context& context = window.context();
    Launcher& launcher = window.launcher();
    const auto isInGame = [&] { return window.gamePage() != nullptr; };

    actions.define(
        Action::Confirm, [&] { confirm(context, launcher); },
        [&, isInGame] {
            return isInGame() && (context.mode().isEditor || context.play.isHalted() ||
                                  !context.play.state().isInPlay());
        });
    actions.define(Action::Leave, [&] { leave(window); });
    actions.define(Action::Quit, [&] { window.close(); });
    actions.define(
        Action::FullScreen,
        [&] { window.setWindowState(window.windowState() ^ Qt::WindowFullScreen); }, {},
        [&] { return window.isFullScreen(); });
    actions.define(
        Action::Mute, [&] { context.preferences.muted = !context.preferences.muted; }, {},
        [&] { return context.preferences.muted; });
    actions.define(
        Action::EditMap, [&] { launcher.editMap(); },
        [&, isInGame] { return isInGame() && !context.mode().isEditor; });
    actions.define(
        Action::PlayMap, [&] { launcher.playMapAsItSuits(); },
        [&, isInGame] { return isInGame() && launcher.hasMap(); });
    actions.define(Action::PasteCode,
                   [&] { launcher.beginCode(QApplication::clipboard()->text()); });
    actions.define(
        Action::CopyCode,
        [&] {
            const QString code = gameCode(context.boardOptions());
            QApplication::clipboard()->setText(code);
            window.coach().say(
                Text::tr("Copied %1. Paste it into Gridchase to get this board.").arg(code));
        },
        isInGame);
}

} // namespace gridchase
