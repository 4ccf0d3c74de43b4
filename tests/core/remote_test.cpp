#include "core/formats/recording_file.h"
#include "core/game/input_text.h"
#include "core/roundup/chasers.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class RemoteTest : public QObject {
    Q_OBJECT

    // Answers for each awaited chaser as this strategy would.
    static void playAs(const Strategy& strategy, Interpreter& interpreter) {
        RouteCache routes;
        while (const std::optional<int> index = stateOf(interpreter).awaited) {
            const State state = stateOf(interpreter);
            const Chaser& chaser = state.chasers[*index];
            const Grid grid = viewOf(state, *state.awaited).grid;
            const Cell step = strategy.decide({grid, state.position(), *index, routes}).step;
            const QString line = describe(command::ChaserStep{*index, step - chaser.cell});
            QCOMPARE(ask(interpreter, line)["error"].toString(), "");
        }
    }

    static State asIfPlayedBy(State state, const State& model) {
        state.options = model.options;
        state.par = model.par;
        for (int index = 0; index < state.chasers.size(); ++index) {
            state.chasers[index].strategy = model.chasers[index].strategy;
            state.chasers[index].sentTo.reset();
        }
        return state;
    }

    // In Ghost the chaser gains 50 a tick: it decides in the 20th, and a diagonal takes 29.
    struct Awaiting : Conversation {
        Awaiting() : Conversation(gameOn(ghostMode, {"C....#F", "...#.##", "....G##"}, "remote")) {
            ask(*this, "up,wait 1000");
        }
    };

private slots:
    static void aProgramCanPlayExactlyAsOursDo_data() {
        QTest::addColumn<QString>("modeName");
        QTest::addColumn<QString>("strategyName");
        for (const char* row : {"hunt path", "hunt ambush", "hunt sight", "ghost axis",
                                "pursuit sight", "roundup path"})
            QTest::newRow(row) << QString(row).section(u' ', 0, 0) << QString(row).section(u' ', 1);
    }

    static void aProgramCanPlayExactlyAsOursDo() {
        const Strategy& strategy = strategyOfRow();
        Options options = seeded(modeOfRow(), 4, 4);
        Strategy goingRoundFences = strategy;
        goingRoundFences.character = remoteStrategy.character;
        options.chasers = {&goingRoundFences, &strategy, &goingRoundFences};
        Conversation model{Game(options)};
        options.chasers = {&remoteStrategy, &strategy, &remoteStrategy};
        Conversation remote{Game(options)};
        Random random{4};
        const QStringList lines{"step up", "step down", "step left", "step right", "step stay",
                                "wait 35", "wait 410",  "drop",      "continue",   "undo"};
        for (int turn = 0; turn < 300; ++turn) {
            const QString line = random.pick(lines);
            model.answer(line);
            remote.answer(line);
            playAs(strategy, remote);
            QVERIFY2(asIfPlayedBy(stateOf(remote), stateOf(model)) == stateOf(model),
                     qPrintable(line));
        }
        const Recording& run = std::get<Game>(remote.session()).run();
        const RecordingFile file(recordingHead(run.start) + run.inputs.text(), "a.chase");
        QVERIFY(isSame(file.play(), remote.session()));
        const Timeline watched = std::get<Playback>(file.playToWatch()).timeline;
        RouteCache routes;
        QVERIFY(watched.stateAt(watched.last(), routes) == stateOf(remote));
    }

    static void timeStopsAndThenTheCommandRunsOn() {
        Awaiting interpreter;
        QCOMPARE(compact(ask(interpreter, "state")["awaiting"]), "[0]");
        QCOMPARE(stateOf(interpreter).ticks, 20);
        QCOMPARE(ask(interpreter, "chaser 0 0 0")["time"].toInt(), 400);
        const QJsonObject end =
            ask(interpreter, "chaser 0 0 0,chaser 0 0 0,chaser 0 0 0,chaser 0 -1 0");
        QCOMPARE(end["time"].toInt(), 1000);
        QCOMPARE(compact(end["awaiting"]), "[]");
        QCOMPARE(stateOf(interpreter).chasers[0].cell, (Cell{3, 2}));
    }

    static void aRefusalMeanwhileChangesNothing_data() {
        QTest::addColumn<QString>("message");
        for (const char* command : {"up", "hold up", "step up", "step auto", "wait 10", "drop"})
            QTest::newRow(command) << "Chaser 0 must step first";
        QTest::newRow("chaser 1 0 0") << "Chaser 1 is not awaited";
        QTest::newRow("chaser 0 2 0") << "dx must be";
        QTest::newRow("chaser 0 1 0") << "cannot step from (4, 2) to (5, 2)";
        QTest::newRow("chaser 0 0 1") << "cannot step";
        QTest::newRow("chaser 0 -1 -1") << "cannot step";
    }

    static void aRefusalMeanwhileChangesNothing() {
        QFETCH(const QString, message);
        Awaiting interpreter;
        const Session before = interpreter.session();
        VERIFY_CONTAINS(ask(interpreter, QTest::currentDataTag())["error"].toString(), message);
        QVERIFY(isSame(interpreter.session(), before));
        QCOMPARE(ask(interpreter, "chaser 0 0 0")["time"].toInt(), 400);
    }

    static void aDiagonalStandsUntilTheCatOrAWallChanges_data() {
        QTest::addColumn<int>("nextAsked");
        QTest::newRow("release") << 81;
        QTest::newRow("up") << 81; // into the wall that it faces already
        QTest::newRow("left") << 35;
        QTest::newRow("right") << 35;
        QTest::newRow("line 1 1 1 1") << 35;
    }

    // In Hunt the chaser gains 30 a tick.
    static void aDiagonalStandsUntilTheCatOrAWallChanges() {
        QFETCH(const int, nextAsked);
        Conversation interpreter(gameOn(huntMode, {"C....#R", ".....##", "....G##"}, "remote"));
        ask(interpreter, "up,wait 340,chaser 0 -1 -1");
        ask(interpreter, QTest::currentDataTag() + QStringLiteral(",wait 1000"));
        QCOMPARE(stateOf(interpreter).ticks, nextAsked);
    }

    static void aSnapshotKeepsTheInterruptedCommand() {
        Awaiting interpreter;
        ask(interpreter, "snapshot,retry,restore 1");
        QCOMPARE(ask(interpreter, "chaser 0 0 0")["time"].toInt(), 400);
    }

    static void aSavedGameStillAwaitsItsChaser() {
        Conversation loaded(parseSavedGame(savedGameBytes(Awaiting().session()), "a.json"));
        QCOMPARE(compact(ask(loaded, "state")["awaiting"]), "[0]");
        QCOMPARE(ask(loaded, "chaser 0 -1 0")["time"].toInt(), 200);
    }

    static void aPuzzleAgainstAProgramHasNoParAndUndoesWholeTurns() {
        Conversation interpreter(gameOn(pursuitMode, pocketPuzzle(), "remote"));
        const State start = stateOf(interpreter);
        VERIFY_CONTAINS(ask(interpreter, "hint")["error"].toString(), "unknown: nobody can tell");
        QVERIFY(!ask(interpreter, "step up,chaser 0 -1 0").contains("par"));
        const State afterTurn = stateOf(interpreter);
        ask(interpreter, "undo");
        QVERIFY(stateOf(interpreter) == start);
        ask(interpreter, "redo");
        QVERIFY(stateOf(interpreter) == afterTurn);
    }

    static void aMapCannotAskForAProgram() {
        VERIFY_REFUSED(mapOf({"chasers: remote", "C.G"}), "chaser must be one of");
    }
};

const Suite<RemoteTest> remoteSuite;

} // namespace gridchase::testing

#include "remote_test.moc"
