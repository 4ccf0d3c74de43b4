#include "tests/ui/player.h"
#include "ui/settings/keyboard_layout.h"

#include <QApplication>

namespace gridchase::testing {

class SteeringTest : public QObject {
    Q_OBJECT

private slots:
    void nothingMovesBeforeTheFirstKey() {
        const Player player(seeded(huntMode, 1));
        const State start = player.state();
        player.wait(2000);
        QVERIFY(player.state() == start);
        VERIFY_CONTAINS(player.caption(), "Press an arrow key");
    }

    void aTapIsOneStepAtAnySpeed_data() {
        QTest::addColumn<int>("level");
        QTest::addColumn<int>("key");
        QTest::newRow("slow, arrow") << 1 << int{Qt::Key_Right};
        QTest::newRow("fast, letter") << 99 << int{Qt::Key_D};
    }
    void aTapIsOneStepAtAnySpeed() {
        QFETCH(const int, level);
        QFETCH(const int, key);
        Options options = longRun();
        options.level = level;
        const Player player(options);
        player.keyDown(static_cast<Qt::Key>(key));
        player.wait(110);
        player.keyUp(static_cast<Qt::Key>(key));
        player.wait(1000);
        QCOMPARE(player.cat(), (Cell{2, 1}));
    }

    void aTapIsOneStepAtDoubleGameSpeed() {
        const Player player(longRun());
        player.play().setSpeedPercent(200);
        player.keyDown(Qt::Key_Right);
        player.wait(110);
        player.keyUp(Qt::Key_Right);
        player.wait(500);
        QCOMPARE(player.cat(), (Cell{2, 1}));
    }

    void aQuickSecondTurnFollowsTheFirst() {
        const Player player(longRun());
        player.tap(Qt::Key_Down);
        player.tap(Qt::Key_Right);
        player.wait(20);
        QCOMPARE(player.cat(), (Cell{1, 2}));
        player.wait(500);
        QCOMPARE(player.cat(), (Cell{2, 2}));
    }

    void mashedKeysDoNotPileUp() {
        const Player player(longRun());
        for (int count = 0; count < 20; ++count)
            player.tap(Qt::Key_Right);
        player.wait(3000);
        QCOMPARE(player.cat(), (Cell{3, 1}));
    }

    void autoRepeatMakesNoDifference() {
        const auto runWith = [](bool repeats) {
            const Player player(longRun());
            player.keyDown(Qt::Key_Right);
            for (int frame = 0; frame < 50; ++frame) {
                player.wait(30);
                for (const auto type : {QEvent::KeyRelease, QEvent::KeyPress})
                    if (QKeyEvent again(type, Qt::Key_Right, {}, {}, true); repeats)
                        QApplication::sendEvent(player.focused(), &again);
            }
            return player.state();
        };
        const State plain = runWith(false);
        QVERIFY(plain == runWith(true));
        QCOMPARE(plain.moves, 1500 * plain.speeds.cat / 10'000);
    }

    void twoKeysRunAlongAWallAndTurnAtTheGap() {
        const Player player(
            optionsOn(ratsMode, {"#########", "#C....#R#", "###.#####", "#########"}));
        player.keyDown(Qt::Key_Right);
        player.keyDown(Qt::Key_Down);
        player.wait(1500);
        QCOMPARE(player.cat(), (Cell{3, 2}));
    }

    void losingFocusPausesAndLetsGoOfKeys() {
        const Player player(longRun());
        player.keyDown(Qt::Key_Right);
        player.wait(300);
        player.view().clearFocus();
        QCOMPARE(player.stage().banner.text, "Paused");
        VERIFY_CONTAINS(player.stage().banner.detail, "focus");

        const Cell stopped = player.cat();
        player.tap(Qt::Key_P);
        player.wait(1000);
        QVERIFY(player.play().isRunning());
        QCOMPARE(player.cat(), stopped);
    }

    void otherLayoutsSteerAndRestart_data() {
        QTest::addColumn<int>("onD");
        QTest::addColumn<int>("onR");
        QTest::newRow("Greek") << int{u'Δ'} << int{u'Ρ'};
        QTest::newRow("Russian") << int{u'В'} << int{u'К'};
    }
    void otherLayoutsSteerAndRestart() {
        QFETCH(const int, onD);
        QFETCH(const int, onR);
        const Player player(longRun());
        const auto type = [&](int key, quint32 scanCode) {
            for (const auto kind : {QEvent::KeyPress, QEvent::KeyRelease}) {
                QKeyEvent event(kind, key, {}, scanCode, 0, 0);
                QApplication::sendEvent(player.focused(), &event);
            }
        };
        type(onD, scanCodeOfQ + 16);
        player.wait(1000);
        QCOMPARE(player.cat(), (Cell{2, 1}));
        type(onR, scanCodeOfQ + 3);
        type(onR, scanCodeOfQ + 3);
        QCOMPARE(player.state().options.seed, seedAfter(longRun().seed));
    }

    void theInputMethodIsOffOnTheBoardOnly() {
        const Player player(longRun());
        QVERIFY(!player.focused()->testAttribute(Qt::WA_InputMethodEnabled));
        QVERIFY(player.find<QWidget>("playerName").testAttribute(Qt::WA_InputMethodEnabled));
    }

    void arrowsSteerWhenZoomedAndAfterADialog() {
        const Player player(longRun());
        for (int count = 0; count < 6; ++count)
            player.tap(Qt::Key_Plus);
        player.tap(Qt::Key_F2);
        player.push("Cancel");
        player.tap(Qt::Key_Right);
        player.wait(200);
        QCOMPARE(player.cat(), (Cell{2, 1}));
        QCOMPARE(player.focused(), &player.view());
    }
};

const Suite<SteeringTest> steeringSuite;

} // namespace gridchase::testing

#include "steering_test.moc"
