

#include "core/text.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/size_field.h"
#include "ui/window/game_page.h"
#include "ui/window/handlers.h"
#include "ui/window/main_window.h"

namespace gridchase {
namespace {

class GameActions {
public:
    GameActions(Actions& actions, MainWindow& window)
        : actions_(actions), context_(window.context()), coach_(window.coach()),
          page_([&window] { return window.gamePage(); }) {}

    void defineMoves() {
        Context& context = context_;
        Play& play = context.play;
        define(Action::NewBoard, [&] { play.newBoard(); });
        define(
            Action::Retry, [&] { play.retry(); }, [&] { return !context.mode().isEditor; });
        define(
            Action::Undo, [&] { play.undo(); }, [&] { return play.game().canUndo(); });
        define(
            Action::Redo, [&] { play.redo(); }, [&] { return play.game().canRedo(); });
        define(
            Action::Use,
            [&] {
                if (context.mode().isEditor)
                    context.drawTool.useAtBrush();
                else if (context.mode().hasFences)
                    play.apply(command::DropFence{});
                else
                    play.perform({{std::nullopt}, 0, 0});
            },
            [&] {
                const Mode& mode = context.mode();
                return play.state().isInPlay() &&
                       (mode.isEditor || mode.hasFences || mode.isChasePuzzle());
            });
        const auto isOpenPuzzle = [&] {
            return context.mode().isPuzzle() && play.state().isInPlay();
        };
        define(
            Action::Hint, [&] { context.analysis.askForHint(); }, isOpenPuzzle);
        define(
            Action::Solution, [&] { context.analysis.askForSolution(); }, isOpenPuzzle);
    }

    void defineTime() {
        Play& play = context_.play;
        const auto isTimed = [&] { return play.game().mode().isTimed; };
        const auto isPaused = [&] { return play.isHalted(); };
        define(
            Action::Pause,
            [&play, isPaused] {
                play.setPause(isPaused() ? Play::Pause::None : Play::Pause::Asked);
            },
            isTimed, isPaused);
        define(
            Action::Step, [&] { play.step(); },
            [&play, isTimed] { return isTimed() && play.shown().isInPlay(); });
        define(
            Action::Replay, [&] { play.replay(); },
            [&] {
                return !play.game().mode().isEditor &&
                       play.game().moment() > play.game().firstMoment();
            });
        for (const int way : {-1, 1}) {
            define(
                way < 0 ? Action::Slower : Action::Faster,
                [&play, way] {
                    const auto& speeds = Play::speedPercents;
                    const auto index =
                        std::ranges::find(speeds, play.speedPercent()) - speeds.begin() + way;
                    if (index >= 0 && index < std::ssize(speeds))
                        play.setSpeedPercent(speeds[index]);
                },
                isTimed);
            define(way < 0 ? Action::Back : Action::Forward,
                   [&play, way] { play.scrubTo(play.shownMoment() + way * play.scrubStep()); });
        }
    }

    void defineStudy() {
        Context& context = context_;
        Coach& coach = coach_;
        Study& study = context.study;
        define(
            Action::Study,
            [&] {
                context.showsChasePanel = !context.showsChasePanel;
                // Whoever asks to see the chase should see something.
                if (Overlays& overlays = context.preferences.overlaysFor(context.mode());
                    context.showsChasePanel && !overlays)
                    overlays = Overlay::Routes;
            },
            {}, [&] { return context.showsChasePanel; });
        define(
            Action::NextChaser, [&] { study.selectNextChaser(); },
            [&] { return context.mode().hasChasers; });
        define(
            Action::Race,
            [&] {
                if (study.isRacing())
                    study.endRace();
                else
                    study.startRace();
                context.showsChasePanel = context.showsChasePanel || study.isRacing();
            },
            {}, [&] { return study.isRacing(); });
        for (const OverlayInfo& info : overlayTable) {
            const auto isOn = [&] {
                return context.preferences.overlaysFor(context.mode()).testFlag(info.overlay);
            };
            define(
                info.action,
                [&, isOn] {
                    context.preferences.overlaysFor(context.mode()) ^= info.overlay;
                    coach.say(isOn() ? titleOf(info.action) + QStringLiteral(": ") +
                                           Text::tr(info.legend)
                                     : QString());
                },
                [&] { return info.appliesTo(context.mode()); }, isOn);
        }
    }

    void defineView() {
        constexpr double zoomStep = 1.25;
        const auto page = page_;
        define(Action::ZoomIn, [=] { page()->view().zoomBy(zoomStep); });
        define(Action::ZoomOut, [=] { page()->view().zoomBy(1 / zoomStep); });
        define(Action::ZoomWhole, [=] { page()->view().toggleWholeBoard(); });
    }

    void defineEditing() {
        Play& play = context_.play;
        DrawTool& tool = context_.drawTool;
        const auto isEditor = [&] { return play.game().mode().isEditor; };
        for (const Endpoint endpoint : {Endpoint::First, Endpoint::Second})
            define(
                endpoint == Endpoint::First ? Action::Point1 : Action::Point2,
                [&, endpoint] {
                    tool.setKind(0);
                    play.apply(command::SetPoint{endpoint, play.state().cat.cell});
                },
                isEditor);
        define(
            Action::NextTool, [&] { tool.setKind(tool.kind() + 1); }, isEditor);
        define(
            Action::Clear, [&] { play.apply(command::Clear{}); }, isEditor);
        define(
            Action::Resize,
            [&play, page = page_] {
                auto* dialog = new Dialog(titleOf(Action::Resize),
                                          QDialogButtonBox::Ok | QDialogButtonBox::Cancel, page());
                auto* size = new SizeField(play.state().grid.size());
                dialog->content().addWidget(size);

                QObject::connect(dialog, &QDialog::accepted, &play,
                                 [&play, size] { play.apply(command::Resize{size->value()}); });
                dialog->open();
            },
            isEditor);
    }

private:
    // The handlers outlive this object, so none of them may hold `this`.
    void define(Action action, const std::function<void()>& run,
                const Actions::Test& isEnabled = {}, const Actions::Test& isOn = {}) {
        actions_.define(
            action,
            [run, page = page_] {
                run();
                page()->refresh();
            },
            [isEnabled, page = page_] { return page() != nullptr && (!isEnabled || isEnabled()); },
            isOn);
    }

    Actions& actions_;
    Context& context_;
    Coach& coach_;
    std::function<GamePage*()> page_;
};

} // namespace

void defineGameActions(Actions& actions, MainWindow& window) {
    GameActions all(actions, window);
    all.defineMoves();
    all.defineTime();
    all.defineStudy();
    all.defineView();
    all.defineEditing();
}

} // namespace gridchase
