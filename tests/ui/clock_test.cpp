#include "tests/ui/player.h"

namespace gridchase::testing {

class ClockTest : public QObject {
    Q_OBJECT

    static Options ambushed() {
        return optionsOn(huntMode, {"#########", "#C..G.#R#", "#########"});
    }

private slots:
    void theFrameRateMakesNoDifference() {
        const auto runAt = [](int frameMs) {
            const Player player(seeded(huntMode, 3));
            player.keyDown(Qt::Key_Left);
            player.wait(900, frameMs);
            return player.state();
        };
        QCOMPARE(runAt(7).ticks, 90);
        QVERIFY(runAt(7) == runAt(16));
        QVERIFY(runAt(7) == runAt(50));
    }

    void theFractionsOfFramesAddUp() {
        const Player player(longRun());
        player.tap(Qt::Key_Right);
        for (int frame = 0; frame < 600; ++frame)
            player.clock().advance(16.36);
        QCOMPARE(player.state().ticks, 981);
    }

    void aStallIsNotCaughtUp() {
        const Player player(longRun());
        player.tap(Qt::Key_Right);
        player.clock().advance(3'600'000);
        QCOMPARE(player.state().ticks, 10);
    }

    void theTimerRunsOnlyWhileSomethingMoves() {
        const Player player(longRun());
        QVERIFY(!player.clock().isTicking());
        player.tap(Qt::Key_Right);
        QVERIFY(player.clock().isTicking());
        QTRY_VERIFY(player.state().ticks > 0);
        player.tap(Qt::Key_P);
        player.wait(10);
        QVERIFY(!player.clock().isTicking());
    }

    void aDeathCostsOneLifeWhateverIsPressed() {
        const Player player(ambushed());
        player.keyDown(Qt::Key_Right);
        while (player.state().isInPlay())
            player.wait(10);
        QCOMPARE(player.stage().banner.text, "Caught by Blink the eye!");
        for (int round = 0; round < 4; ++round)
            for (const Qt::Key key : {Qt::Key_P, Qt::Key_Right, Qt::Key_Space}) {
                player.tap(key);
                player.wait(100);
            }
        player.wait(10'000);
        QCOMPARE(player.state().lives, 2);
        QCOMPARE(player.state().status, Status::Ready);
        QVERIFY(!player.clock().isTicking());
    }

    void aWonLevelLeadsOnByItself() {
        const Player player(optionsOn(ratsMode, {"####", "#CR#", "####"}));
        player.tap(Qt::Key_Right);
        player.wait(100);
        QCOMPARE(player.stage().banner.text, "Level 1 complete");
        player.wait(2000);
        QCOMPARE(player.state().options.level, 2);
        QCOMPARE(player.state().status, Status::Ready);
    }

    void gameOverIsABannerAndRetryGivesTheSameBoard() {
        const Player player(seeded(ghostMode, 1));
        const State start = player.state();
        player.tap(Qt::Key_Up);
        player.wait(20'000);
        QCOMPARE(player.stage().banner.text, "GAME OVER");
        QVERIFY(player.dialog() == nullptr);
        player.view().setFocus();
        player.tap(Qt::Key_Backspace);
        QVERIFY(player.state() == start);
    }

    void speedScalesTimeAndOnlySlownessAssists() {
        const Player player(longRun());
        player.tap(Qt::Key_Right);
        for (int count = 0; count < 9; ++count)
            player.tap(Qt::Key_BracketRight);
        player.wait(1000);
        QCOMPARE(player.state().ticks, 200);
        QVERIFY(!player.play().game().isAssisted());
        for (int count = 0; count < 12; ++count)
            player.tap(Qt::Key_BracketLeft);
        player.tap(Qt::Key_P); // the warning has paused it
        player.wait(1000);
        QCOMPARE(player.state().ticks, 225);
        QVERIFY(player.play().game().isAssisted());
    }

    void aSingleStepMovesTheChaserOnceAndPauses() {
        const Player player(ambushed());
        player.tap(Qt::Key_N);
        player.wait(1000);
        QCOMPARE(player.state().chasers.first().cell, (Cell{3, 1}));
        QCOMPARE(player.cat(), (Cell{1, 1}));
        QVERIFY(!player.play().isRunning());
    }

    void scrubbingShowsThePastAndEnterPlaysOnFromIt() {
        const Player player(longRun());
        player.keyDown(Qt::Key_Right);
        player.wait(1200);
        const State then = player.state();
        player.wait(300);
        for (int count = 0; count < 3; ++count)
            player.tap(Qt::Key_J);
        QVERIFY(player.stage().state == then);
        QCOMPARE(player.state().ticks, 150);
        QVERIFY(!player.play().game().isAssisted());

        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().ticks, 120);
        QCOMPARE(player.cat(), then.cat.cell);
        QVERIFY(player.play().game().isAssisted());
    }

    void theSliderScrubs() {
        const Player player(longRun());
        player.tap(Qt::Key_Right);
        player.wait(1500);
        player.tap(Qt::Key_P);
        QTest::keyClick(&player.find<QWidget>("timeline"), Qt::Key_Home);
        QCOMPARE(player.stage().state.ticks, 0);
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.stage().state.ticks, 150);
    }

    void aReplayShowsTheCatchAndChangesNothing() {
        const Player player(ambushed());
        player.tap(Qt::Key_Left);
        player.wait(10'000);
        const Attempt before = player.play().game().attempt();
        player.tap(Qt::Key_I);
        player.wait(300);
        QCOMPARE(player.stage().state.lives, 3);
        QCOMPARE(player.stage().state.status, Status::Playing);
        player.wait(10'000);
        QVERIFY(!player.play().isReviewing());
        QVERIFY(player.play().game().attempt() == before);
    }
};

const Suite<ClockTest> clockSuite;

} // namespace gridchase::testing

#include "clock_test.moc"
