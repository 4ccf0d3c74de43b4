#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/game/input_text.h"
#include "core/storage/recorder.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace gridchase::testing {

class RecordingTest : public QObject {
    Q_OBJECT

    static QList<Options> boardsOfRow() {
        return {optionsOn(modeOfRow(),
                          {"; é", "title: A: b", "C....W..F", ".##....#.", "R..E...#G"}, "ambush"),
                Options{.mode = &modeOfRow(), .seed = 5, .level = 3, .size = Size{9, 9}}};
    }

    static RecordingFile fileOf(const Recording& recording) {
        return {recordingHead(recording.start) + recording.inputs.text(), "a.chase"};
    }

    static QString walls(const QString& inputs) {
        return "gridchase-recording: 1\nrules: 1\nmode: walls\nseed: 1\nmap: a\n|C.F\n" + inputs;
    }

private slots:
    static void everyInputReadsBackAsWritten() {
        Random random{1};
        QSet<QString> verbs;
        for (int round = 0; round < 3000; ++round) {
            const Input input = randomInput({30, 30}, random);
            const QString text = describe(input);
            QCOMPARE(parseInput(text).index(), input.index());
            QCOMPARE(describe(parseInput(text)), text);
            verbs.insert(text.section(u' ', 0, 0));
        }
        QCOMPARE(verbs.size(), 33);
    }

    static void theFileIsWholeAfterEveryInput_data() { addModeRows(); }

    static void theFileIsWholeAfterEveryInput() {
        const QTemporaryDir folder;
        for (const Options& options : boardsOfRow()) {
            Session session = startSession(options);
            searchForPar(session);
            Recorder recorder(folder.filePath("a.chase"), recordingOf(session));
            Random random{1};
            for (int round = 0; round < 5; ++round) {
                for (const Input& taken : actAtRandom(session, random, 60))
                    recorder.add({taken});
                QVERIFY(isSame(RecordingFile::load(recorder.path()).play(), session));
            }
        }
    }

    static void aFileSavedOverTheRecordingIsNoticed() {
        const QTemporaryDir folder;
        const Game game = gameOn(wallsMode, {"C..F"});
        Recorder recorder(folder.filePath("a.chase"), game.run());
        saveRecording(game.run(), recorder.path()); // the same, so it can go on
        recorder.add({command::Tap{Direction::Right}});
        QVERIFY(bytesIn(recorder.path()).endsWith("\nright\n"));
        saveGame(game, recorder.path());
        VERIFY_REFUSED(recorder.add({command::Tap{Direction::Right}}), "changed or removed");
        QVERIFY(isSame(loadGame(recorder.path()), game));
    }

    static void aRunPlaysAgainAlsoAfterLoading_data() { addModeRows(); }

    static void aRunPlaysAgainAlsoAfterLoading() {
        Random random{2};
        const QString old = oldestSampleOf(modeOfRow());
        for (Session session : {startSession(boardsOfRow().first()), loadGame(old)})
            for (int round = 0; round < 6; ++round) {
                actAtRandom(session, random, 25);
                session = parseSavedGame(savedGameBytes(session), "a.json");
                QVERIFY(isSame(fileOf(recordingOf(session)).play(), session));
            }
    }

    static void watchingShowsEveryStateOnTheWay_data() { addGameRows(); }

    static void watchingShowsEveryStateOnTheWay() {
        Random random{3};
        Session session = startSession(boardsOfRow().first());
        searchForPar(session);
        const Game& game = std::get<Game>(session);
        Recording recording = recordingOf(session);
        for (int round = 0; round < 12; ++round) {
            const Timeline before = std::get<Playback>(fileOf(recording).playToWatch()).timeline;
            for (const Input& taken : actAtRandom(session, random, 25))
                recording.inputs.add(taken);
            const Timeline all = std::get<Playback>(fileOf(recording).playToWatch()).timeline;
            RouteCache routes;
            State ran = all.stateAt(0, routes);
            all.playOn(ran, 0, all.last(), routes);
            QVERIFY(ran == game.state() && all.stateAt(all.last(), routes) == game.state());
            // Notes can still be added to the last two moments.
            const int earlier = before.last() - 2;
            QVERIFY(earlier < 0 || all.stateAt(earlier, routes) == before.stateAt(earlier, routes));
        }
    }

    static void watchingKeepsAllLevelsAndWhatWasUndone() {
        const auto watched =
            RecordingFile(walls("right\nundo\nright\nright\ncontinue\nright\n"), "a").playToWatch();
        const auto& [timeline, levelStarts, isResumed] = std::get<Playback>(watched);
        RouteCache routes;
        QList<int> columns;
        for (int moment = 0; moment <= timeline.last(); ++moment)
            columns.append(timeline.stateAt(moment, routes).cat.cell.x);
        QCOMPARE(columns, QList({0, 1, 0, 1, 2, 0, 1}));
        QCOMPARE(levelStarts, QList({0, 5}));
        QVERIFY(!isResumed);
    }

    static void waitsAreJoinedAndOnlyAsLongAsTheyLasted() {
        Game game = gameOn(ghostMode, {"FC.G"});
        game.submit(input::Advance{500}); // the clock has not started
        play(game, "U");
        game.submit(input::Advance{7});
        game.submit(input::Advance{limits::waitMs});
        QCOMPARE(game.run().inputs.text(), "up\nwait 400\n");
        game.submit(input::Retry{});
        QCOMPARE(game.run().inputs.text(), "");
    }

    static void aRunPastALimitGoesOnAndKeepsItsStart() {
        Game timed = gameOn(ratsMode, {"C.#R"});
        for (int board = 0; board <= limits::recordedBoards; ++board) {
            State state = timed.state();
            state.ticks = 1;
            timed = Game({state}, timed.run());
            timed.submit(input::SetOptions{.level = 2});
        }
        QVERIFY(timed.run().isCutShort);
        QCOMPARE(timed.run().inputs.text().count('\n'), limits::recordedBoards);
        QVERIFY(std::holds_alternative<Attempt>(recordingOf(timed).start));
    }

    static void readsAsPeopleSaveIt() {
        const QTemporaryDir folder;
        const QString text = walls("\n; my best\nRight\n  right");
        for (const QByteArray& bytes : QByteArrayList{
                 text.toUtf8(), "\xEF\xBB\xBF" + text.toUtf8().replace("\n", " \r\n"),
                 text.toUpper().toUtf8(),
                 QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text)}) {
            const Session end = RecordingFile::load(putFile(folder.filePath("a"), bytes)).play();
            QCOMPARE(std::get<Game>(end).state().score, 100);
        }
    }

    static void aBadFileNamesItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const QString& text, const char* message) {
            QTest::newRow(message) << text << message;
        };
        const auto with = [](const char* before, const char* after) {
            return walls("").replace(before, after);
        };
        row("", "a:1: it is not a “gridchase-recording” file");
        row("\nC.F", "a:2: it is not a “gridchase-recording” file");
        row(with("recording: 1", "recording: 2"), "a:1: it is from a newer Gridchase");
        row(with("rules: 1", "rules: 2"), "a:2: it needs revision 2 of the rules");
        row(with("seed: 1\n", ""), "a:5: “seed” is missing");
        row(with("seed: 1", "score: 900"), "a:4: the key must be one of");
        row(with("seed: 1", "mode: hunt"), "a:4: “mode” is given twice");
        row(with("C.F", "C?F"), "a:6:2: unknown character");
        row(with("C.F", "C"), "a:6: a: the cat is walled in");
        row(with("C.F", "##"), "a:6: a: the cat is walled in, which");
        row(walls("right\nfly"), "a:8: “fly” is not a command");
        row(walls("save x"), "a:7: “save x” is not a command");
        row(walls("right\nright\nleft"), "a:9: Play has stopped");
        row(walls("wait 86400000\nup\nwait 1"), "a:9: a recording holds at most 24 hours");
        row(walls(QString("retry\n").repeated(limits::recordedBoards + 1)),
            "a:10007: a recording holds at most 10000");
    }

    static void aBadFileNamesItsLine() {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        VERIFY_REFUSED(RecordingFile(text, "a").play(), message);
        VERIFY_REFUSED(RecordingFile(text, "a").playToWatch(), message);
    }

    static void theInputsHaveALimit() {
        InputLog log;
        for (int count = 0; count < limits::recordedInputs; ++count)
            log.add(command::Release{});
        VERIFY_REFUSED(log.add(command::Release{}), "at most 1000000 inputs");
    }
};

const Suite<RecordingTest> recordingSuite;

} // namespace gridchase::testing

#include "recording_test.moc"
