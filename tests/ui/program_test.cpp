#include "tests/support/files.h"
#include "tests/ui/player.h"

#include <QApplication>
#include <QDir>
#include <QJsonDocument>

namespace gridchase::testing {

class ProgramTest : public QObject {
    Q_OBJECT

    // A window with a program at its other end.
    struct Watcher : Player {
        ProgramLink& link;
        std::optional<QJsonObject> answer;

        explicit Watcher(const Options& options) : link(launchForProgram(options)) {
            link.greeting();
            connect(&link, &ProgramLink::answered, [this](const QByteArray& line) {
                answer = QJsonDocument::fromJson(line).object();
            });
        }
        void send(const QString& line) {
            answer.reset();
            link.receive(line);
        }
        // Gives the real time that they took.
        int run(const QStringList& lines) {
            int milliseconds = 0;
            for (const QString& line : lines)
                for (send(line); !answer && milliseconds < 60'000; milliseconds += tickMs)
                    wait(tickMs);
            return milliseconds;
        }
        QJsonValue operator[](const char* field) const { return answer.value()[field]; }
    };

    static Options yard(const Mode& mode, const QString& chasers) {
        return optionsOn(mode, {"C..........F", "............", "...........G"}, chasers);
    }

private slots:
    static void itAnswersAsHeadlessPlayDoes_data() {
        QTest::addColumn<QString>("modeName");
        for (const Mode* mode : modes())
            if (mode->isGame())
                QTest::newRow(mode->name) << mode->name;
    }

    static void itAnswersAsHeadlessPlayDoes() {
        QFETCH(const QString, modeName);
        const Options options = seeded(*parseMode(modeName), 6);
        Watcher watcher(options);
        HeadlessHost host{Game(options)};
        Interpreter headless(host);
        headless.greeting();
        for (const char* line :
             {"wait 50",    "step up",  "step stay", "drop",     "mark red 1 1", "left",
              "wait 125",   "snapshot", "step down", "snapshot", "step auto",    "restore 2",
              "forget 1",   "forget 2", "step left", "undo",     "rewind 3",     "fly",
              "step right", "new 4",    "step auto"}) {
            watcher.run({line});
            QCOMPARE(watcher.answer, QJsonDocument::fromJson(headless.answer(line)).object());
        }
        QVERIFY(watcher.state() == std::get<Game>(headless.session()).state());
    }

    static void itIsPacedToRealTimeAtTheChosenSpeed() {
        Watcher watcher(longRun());
        QCOMPARE(watcher.run({"up", "wait 500"}), 500);
        watcher.play().setSpeedPercent(50);
        QCOMPARE(watcher.run({"wait 500"}), 1000);
        QCOMPARE(watcher["assisted"], false);
    }

    static void turnsComeAtAPaceThatCanBeFollowed() {
        Watcher watcher(yard(wallsMode, {}));
        QCOMPARE(watcher.run({"step right", "step right", "step right"}), 460);
        watcher.tap(Qt::Key_Left);
        QCOMPARE(watcher.stage().state.moves, 2);
        QCOMPARE(watcher.state().moves, 3);
        watcher.tap(Qt::Key_R);
        VERIFY_CONTAINS(watcher.caption(), "again to give up");
    }

    static void timeStandsAndNothingWakesWhileItThinks() {
        Watcher watcher(longRun());
        watcher.run({"up", "wait 100"});
        watcher.wait(1000);
        QCOMPARE(watcher.state().ticks, 10);
        QVERIFY(!watcher.clock().isTicking());
    }

    static void aPauseHoldsItButALostFocusDoesNot() {
        Watcher watcher(longRun());
        watcher.run({"hold right"});
        watcher.send("wait 2000");
        QEvent deactivation(QEvent::WindowDeactivate);
        QApplication::sendEvent(&watcher.window(), &deactivation);
        watcher.wait(300);
        watcher.tap(Qt::Key_Space);
        watcher.wait(3000);
        QCOMPARE(watcher.state().ticks, 30);
        const State before = watcher.state();
        watcher.tap(Qt::Key_N);
        watcher.wait(3000);
        QVERIFY(anyPieceStepped(before, watcher.state()) && watcher.state().ticks < 40);
        QVERIFY(!watcher.answer);
        watcher.tap(Qt::Key_P);
        watcher.wait(2000);
        QCOMPARE(watcher["time"], 2000);
    }

    static void theKeysDoNotMoveItsCat() {
        Watcher watcher(yard(ghostMode, "axis"));
        watcher.run({"step stay"});
        watcher.tap(Qt::Key_Down);
        watcher.run({"wait 300"});
        QCOMPARE(watcher.cat(), (Cell{0, 0}));
    }

    static void theKeysPlayAgainstItsChasers() {
        Watcher watcher(yard(ghostMode, "remote"));
        watcher.send("wait 1000");
        watcher.wait(2000);
        QVERIFY(!watcher.answer);
        watcher.tap(Qt::Key_Right);
        watcher.wait(300);
        QCOMPARE(watcher["awaiting"], QJsonArray{0});
        watcher.tap(Qt::Key_Down); // while it thinks
        watcher.run({"chaser 0 -1 0"});
        QCOMPARE(watcher.cat(), (Cell{1, 1}));
        QCOMPARE(watcher["cat"]["y"], 1);
        QCOMPARE(watcher.state().chasers[0].cell, (Cell{10, 2}));
    }

    static void theKeysPlayAPuzzleAgainstItsChasers() {
        Watcher watcher(yard(pursuitMode, "remote"));
        watcher.send("wait 1000");
        watcher.tap(Qt::Key_Right);
        watcher.tap(Qt::Key_Down);
        QCOMPARE(watcher["moves"], 1);
        watcher.run({"chaser 0 -1 0", "wait 1000"});
        QCOMPARE(watcher["awaiting"], QJsonArray{0});
        QCOMPARE(watcher["cat"]["y"], 1);
    }

    static void aPreviewShowsNoStepThatIsNotKnown() {
        Watcher watcher(
            optionsOn(pursuitMode, {"C.....G", "......G", "E.....G"}, "axis,remote,axis"));
        watcher.send("wait 1000");
        watcher.moveTo({1, 0});
        const QList<Chaser> foreseen = watcher.stage().highlights.answer.value().chasers;
        QCOMPARE(foreseen.size(), 1);
        QCOMPARE(foreseen[0].cell, (Cell{5, 0}));
        watcher.click({1, 0});
        QCOMPARE(watcher.state().awaited, 1);
        watcher.moveTo({2, 0});
        QVERIFY(!watcher.stage().highlights.answer);
    }

    static void anAnswerForAGameThatThePlayerHasLeftIsDropped() {
        Watcher watcher(yard(ghostMode, "remote"));
        watcher.run({"step stay", "wait 1000"});
        watcher.play().submit(input::Retry{});
        watcher.run({"say still thinking", "chaser 0 -1 0"});
        VERIFY_CONTAINS(watcher["notice"].toString(), "player has changed the game");
        QVERIFY(watcher["error"].isUndefined());
        QCOMPARE(watcher["time"], 0);
        watcher.run({"step down"});
        QCOMPARE(watcher.cat(), (Cell{0, 1}));
    }

    static void theNextLifeIsNoUpset() {
        Watcher watcher(optionsOn(huntMode, {"CG#R"}, "remote"));
        watcher.send("wait 1000");
        watcher.tap(Qt::Key_Right);
        watcher.wait(2000);
        watcher.send("wait 1000");
        watcher.tap(Qt::Key_Up);
        watcher.wait(500);
        QCOMPARE(watcher["lives"], 2);
        QCOMPARE(watcher["awaiting"], QJsonArray{0});
        QVERIFY(watcher["notice"].isUndefined());
    }

    static void lookingAheadTakesNoTimeAndIsNotShown() {
        Watcher watcher(longRun());
        QCOMPARE(watcher.run({"snapshot", "step right", "step right"}), 0);
        QCOMPARE(watcher["moves"], 2);
        QCOMPARE(watcher.state().moves, 0);
        watcher.run({"restore 1", "forget 1"});
        QCOMPARE(watcher.state().moves, 0);
        QVERIFY(watcher.play().game().isAssisted());
    }

    static void itsNotesShowAndGoBackWithTheTimeline() {
        Watcher watcher(longRun());
        const auto colourAt = [&](Cell cell) {
            const QPointF centre = watcher.view().board().camera().centreOf(cell);
            return watcher.view().grab().toImage().pixelColor(centre.toPoint());
        };
        watcher.run({"say <b>one</b>", "step stay", "step stay", "say two", "mark #00ff00 3 1",
                     "step stay"});
        watcher.wait(20);
        QVERIFY(watcher.caption().startsWith("two\n"));
        QVERIFY(colourAt({3, 1}).green() > colourAt({3, 1}).red() + 100);
        watcher.play().scrubTo(3);
        QVERIFY(watcher.caption().startsWith("<b>one</b>\n"));
        QVERIFY(colourAt({3, 1}).green() < colourAt({3, 1}).red() + 100);
    }

    static void itsGameIsNotThePlayersOwn() {
        Watcher watcher(yard(wallsMode, {}));
        watcher.run(QStringList(11, "step right"));
        QCOMPARE(watcher["status"], "won");
        watcher.window().close();
        QCOMPARE(QDir(watcher.file("")).entryList(QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot),
                 QStringList{"settings.ini"});
    }

    static void noStrayKeyLosesWhatItHasPlayed() {
        Watcher watcher(longRun());
        watcher.run({"step right", "step right"});
        watcher.link.end();
        const Session before = watcher.play().game();
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Escape, Qt::Key_R, Qt::Key_R, Qt::Key_F2,
                                  Qt::Key_F2, Qt::Key_J, Qt::Key_Return})
            watcher.tap(key);
        watcher.drop(putFile(watcher.file("other.grid"), "C.R\n"));
        VERIFY_CONTAINS(watcher.notices(), "for a program's game");
        QVERIFY(watcher.window().pages().game() != nullptr);
        QVERIFY(watcher.play().game().attempt() == std::get<Game>(before).attempt());
    }

    static void aRemoteChaserNeedsAProgram() {
        const Player player(longRun());
        VERIFY_REFUSED(player.window().launcher().beginCode("ghost-1-remote"), "needs a program");
    }

    static void aLookAheadThatThePlayerHasOvertakenIsDropped() {
        Watcher watcher(optionsOn(ghostMode, {"CF#G"}, "axis"));
        watcher.run({"step right", "snapshot", "continue", "step stay"});
        watcher.play().submit(input::Continue{});
        watcher.run({"forget 1", "step stay"});
        VERIFY_CONTAINS(watcher["notice"].toString(), "player has changed the game");
        QVERIFY(watcher.state().options.level == 2 && watcher.state().ticks == 0);
    }

    static void aLongWaitInASnapshotLeavesTheWindowAlive() {
        Watcher watcher(optionsOn(huntMode, {"C.#R.#G"}, "axis"));
        watcher.run({"snapshot", "right"});
        watcher.send("wait 80000000");
        QVERIFY(!watcher.answer);
        QVERIFY(watcher.window().close());
    }

    static void closingTheWindowRecordsWhatFollowedAKeptSnapshot() {
        Player player;
        ProgramLink& link =
            player.launchForProgram(optionsOn(wallsMode, {"C...F"}), player.file("a.chase"));
        for (const char* line : {"snapshot", "right", "right"})
            link.receive(line);
        player.window().close();
        QVERIFY(bytesIn(player.file("a.chase")).endsWith("\n\nright\nright\n"));
    }
};

const Suite<ProgramTest> programSuite;

} // namespace gridchase::testing

#include "program_test.moc"
