#include "core/formats/recording_file.h"
#include "core/storage/recorder.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gridchase::testing {

class SteppingTest : public QObject {
    Q_OBJECT

    // In Ghost the cat gains 120 a tick, so a step takes 8⅓ ticks.
    static Game longCorridor(const QString& start = "C") {
        return gameOn(ghostMode, {start + QString(30, u'.') + "#G#F"});
    }

private slots:
    static void steppingIsAsQuickAsHolding() {
        Conversation stepping(longCorridor());
        for (int step = 1; step <= 25; ++step) {
            ask(stepping, "step right");
            QCOMPARE(stateOf(stepping).cat.cell.x, step);
        }
        Conversation holding(longCorridor());
        ask(holding,
            QStringLiteral("hold right,wait %1,release").arg(stateOf(stepping).ticks * tickMs));
        QVERIFY(stateOf(holding) == stateOf(stepping));
        QCOMPARE(ask(holding, "hold right,wait 10")["moves"].toInt(), 26);
    }

    static void stayingAndBumpingTakeOneStepsTime() {
        Conversation interpreter(longCorridor());
        QCOMPARE(ask(interpreter, "step stay")["time"].toInt(), 90);
        QCOMPARE(ask(interpreter, "step up")["time"].toInt(), 180);
        QCOMPARE(stateOf(interpreter).cat.facing, Direction::Up);
        QCOMPARE(stateOf(interpreter).moves, 0);
    }

    static void aStepLetsGoOfTheKeyAndComesAfterWaitingTaps() {
        Conversation interpreter(longCorridor());
        ask(interpreter, "right,right,hold right,step left,step stay");
        QCOMPARE(stateOf(interpreter).cat.cell.x, 1);
        QCOMPARE(stateOf(interpreter).moves, 3);
    }

    static void aStepLastsWhileTheCatIsCarried() {
        Conversation interpreter(longCorridor("C>>|"));
        ask(interpreter, "step right");
        QCOMPARE(stateOf(interpreter).cat.cell.x, 4);
    }

    static void aRingOfGangwaysEndsAStepAfterAMinute() {
        Conversation interpreter(gameOn(ghostMode, {"C>V#G#F", "#^<####"}));
        QCOMPARE(ask(interpreter, "step right")["time"].toInt(), 60'000);
    }

    static void theReferenceCatWinsTheFirstLevel_data() { addGameRows(); }

    static void theReferenceCatWinsTheFirstLevel() {
        if (modeOfRow().isDaily)
            QSKIP("Today's board has no easy level, and takes fences");
        Conversation interpreter(Game(seeded(modeOfRow(), 5)));
        for (int step = 0; step < 1000 && stateOf(interpreter).isInPlay(); ++step)
            ask(interpreter, "step auto");
        QCOMPARE(stateOf(interpreter).status, Status::Won);
    }

    static void aNewSeedIsAsIfJustStarted_data() { addGameRows(); }

    static void aNewSeedIsAsIfJustStarted() {
        Conversation interpreter(Game(seeded(modeOfRow(), 1, 2)));
        for (int step = 0; step < 300 && stateOf(interpreter).isInPlay(); ++step)
            ask(interpreter, "step auto");
        ask(interpreter, "continue,new 9");
        QVERIFY(isSame(interpreter.session(), Game(seeded(modeOfRow(), 9, 2))));
    }

    static void theNumberOfSnapshotsIsLimited() {
        Conversation interpreter(longCorridor());
        for (int count = 1; count <= limits::snapshots; ++count)
            QCOMPARE(ask(interpreter, "snapshot")["snapshot"].toInt(), count);
        VERIFY_CONTAINS(ask(interpreter, "snapshot")["error"].toString(), "At most 1000");
        QCOMPARE(ask(interpreter, "forget 7,snapshot")["snapshot"].toInt(), limits::snapshots + 1);
    }

    static void aRecordingFollowsOnlyTheWayThatWasTaken() {
        const QTemporaryDir folder;
        const Game game(seeded(huntMode, 2));
        const QString path = folder.filePath("a.chase");
        Conversation interpreter(game, saveGame, path);
        ask(interpreter, "say : first,snapshot,step up,drop,snapshot,new,step left,restore 1");
        QVERIFY(bytesIn(path).endsWith("\n\nsay : first\nassist\n"));
        for (const char* commands : {"step down", "restore 2", "step stay,wait 55", "restore 1"}) {
            ask(interpreter, commands);
            QVERIFY(isSame(RecordingFile::load(path).play(), interpreter.session()));
        }
    }
};

const Suite<SteppingTest> steppingSuite;

} // namespace gridchase::testing

#include "stepping_test.moc"
