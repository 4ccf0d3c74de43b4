#include "core/modes/modes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "tests/ui/virtual_pad.h"

#include <QApplication>

namespace gridchase::testing {

class GamepadTest : public QObject {
    Q_OBJECT

private slots:
    static void initTestCase() {
        if (!VirtualPad::isAvailable)
            QSKIP("This build has no SDL2");
    }

    static void withNoPadNothingIsPolled() {
        const Player player(seeded(roundupMode, 1));
        player.window().gamepad().look();
        QVERIFY(!player.window().gamepad().isAttached() && !player.window().gamepad().isPolling());
    }

    static void itWinsALevelFromTheStartPage() {
        Player player;
        player.launch();
        VirtualPad pad(player);
        pad.push(PadButton::A);
        VERIFY_CONTAINS(player.caption(), "Push the left stick to start");
        pad.runTo({10, 2});
        pad.aimAt({11, 4});
        QCOMPARE(player.stage().highlights.fence.size(), 2);
        while (player.state().isInPlay() && player.state().ticks < 10'000) {
            const State& state = player.state();
            const bool isInside =
                std::ranges::all_of(state.rats, [](const Rat& rat) { return rat.cell.x > 11; });
            if (state.rats.isEmpty() || !state.roundup->queue.isEmpty() || !isInside)
                pad.runTo({10, 2});
            else if (state.fences.isEmpty())
                pad.push(PadButton::RightTrigger);
            else
                pad.runTo(state.rats.first().cell);
            pad.wait(tickMs);
        }
        QCOMPARE(player.state().status, Status::Won);
        QVERIFY(player.state().roundup->biggestPen >= 5 && player.play().game().isRanked());
        pad.wait(1500);
        VERIFY_CONTAINS(player.caption(), "A: go on · Y: watch again");
        pad.push(PadButton::A);
        QCOMPARE(player.state().options.level, 2);
    }

    static void aHeldTriggerDrawsAFenceInSlowTime() {
        const Player player(seeded(roundupMode, 1));
        VirtualPad pad(player);
        pad.runTo({11, 9});
        pad.aimAt({5, 9});
        pad.hold(PadButton::RightTrigger, true);
        pad.aimAt({9, 9});
        QCOMPARE(player.play().slowMotion().rate(), 0.25);
        pad.hold(PadButton::RightTrigger, false);
        QCOMPARE(player.state().fences.size(), 5);
    }

    static void unpluggingPausesAndAKeyBringsTheKeysNamesBack() {
        const Player player(seeded(roundupMode, 1));
        {
            VirtualPad pad(player);
            pad.runTo({11, 9});
            pad.push(PadButton::StartButton);
            QCOMPARE(player.caption(), "Start: go on · B: leave");
            pad.push(PadButton::A);
            pad.push(PadButton::LeftTrigger);
            QCOMPARE(player.caption(), "Press LT again to give up this game.");
            pad.push(PadButton::A);
            QVERIFY(player.play().isRunning());
        }
        QVERIFY(player.play().pause() && !player.window().gamepad().isPolling());
        QCOMPARE(player.caption(), "The gamepad was unplugged.");
        QCOMPARE(player.preferences().keymap.label(Action::Pause), "P");
    }

    static void itPlaysAPuzzleWithAPlankAndUndoes() {
        Options options = optionsOn(pursuitMode, {"planks: 1", "C..E", ".###", "...G"}, "path");
        options.planks = 1;
        const Player player(options);
        VirtualPad pad(player);
        pad.flick(VirtualPad::Stick::Right, Direction::Down);
        pad.flick(VirtualPad::Stick::Left, Direction::Right);
        QVERIFY(player.state().fences.size() == 1 && player.cat() == Cell({1, 0}));
        pad.push(PadButton::X);
        QCOMPARE(player.state().moves, 1);
    }

    static void itReachesTheMenuBarAndADialog() {
        const Player player(seeded(huntMode, 1));
        VirtualPad pad(player);
        pad.push(PadButton::BackButton);
        for (int menu = 0; menu < 4; ++menu)
            pad.flick(VirtualPad::Stick::Left, Direction::Left);
        pad.flick(VirtualPad::Stick::Left, Direction::Right);
        pad.flick(VirtualPad::Stick::Left, Direction::Right);
        QVERIFY(QApplication::activePopupWidget() != nullptr);
        pad.push(PadButton::B);
        pad.push(PadButton::B);
        QVERIFY(QApplication::activePopupWidget() == nullptr);

        player.tap(Qt::Key_F2);
        player.settle();
        pad.flick(VirtualPad::Stick::Left, Direction::Right);
        pad.push(PadButton::StartButton);
        player.settle();
        QCOMPARE(player.state().options.level, 2);
    }

    static void itGoesThroughTheLevelMapAndBack() {
        Player player;
        player.launch();
        VirtualPad pad(player);
        pad.flick(VirtualPad::Stick::Left, Direction::Down);
        VERIFY_CONTAINS(textOf(player.window()), "A plays");
        pad.push(PadButton::A);
        pad.flick(VirtualPad::Stick::Left, Direction::Right);
        pad.push(PadButton::A);
        QCOMPARE(player.state().options.level, 2);
        pad.push(PadButton::B);
        pad.push(PadButton::B);
        QVERIFY(player.window().pages().start() != nullptr &&
                player.preferences().keymap.usesPad());
    }
};

const Suite<GamepadTest> gamepadSuite;

} // namespace gridchase::testing

#include "gamepad_test.moc"
