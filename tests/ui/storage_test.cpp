#include "tests/ui/player.h"

#include "core/formats/saved_game.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QLockFile>

namespace gridchase::testing {

class StorageTest : public QObject {
    Q_OBJECT

    static Options oneFishThenDoom() {
        return optionsOn(ghostMode, {"##########", "#CF...G.F#", "##########"});
    }

    static void lose(const Player& player) {
        player.tap(Qt::Key_Right);
        player.wait(5000);
        QCOMPARE(player.state().status, Status::Over);
    }

    static QList<Score> scoresOf(const Player& player) {
        return player.window().scores().book().scores;
    }

private slots:
    void everyModeSavesAndLoadsFromTheMenuAndOpensPaused() {
        for (const Mode* mode : modes()) {
            const Player player(seeded(*mode, 2));
            player.tap(Qt::Key_Left);
            player.wait(150);
            player.tap(Qt::Key_F6);
            player.chooseFile(player.file("game"));
            const QByteArray saved =
                bytesIn(player.file("game.json")).replace("fromFile\":false", "fromFile\":true");
            player.tap(Qt::Key_R);
            player.tap(Qt::Key_R);
            player.tap(Qt::Key_F7);
            player.chooseFile(player.file("game.json"));
            player.wait(500);
            QCOMPARE(savedGameBytes(mode->isGame() ? Session(player.play().game())
                                                   : player.window().document().editor()),
                     saved);
        }
    }

    void continueOffersTheGameOfTheLastLaunch() {
        Player player(seeded(huntMode, 2, 4));
        player.tap(Qt::Key_Left);
        player.wait(300);
        const State left = player.state();
        player.window().close();
        player.launch(seeded(wallsMode, 1)); // only looked at
        player.tap(Qt::Key_Escape);
        player.push("Continue Hunt, level 4");
        QVERIFY(player.state() == left);
        QVERIFY(!player.play().isRunning());
    }

    void aRunningGameSavesItself() {
        const Player player(longRun(huntMode));
        player.tap(Qt::Key_Right);
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(player.file("autosave-1.json")), 60'000);
        QVERIFY(player.play().isRunning());
        QCOMPARE(std::get<Game>(loadGame(player.file("autosave-1.json"))).state().cat.cell,
                 (Cell{2, 1}));
    }

    void aHighScoreIsNamedBesideTheBoardAndPlayedAgain() {
        const Player player(oneFishThenDoom());
        const State start = player.state();
        lose(player);
        QCOMPARE(scoresOf(player).size(), 1);
        QVERIFY(player.dialog() == nullptr && player.view().isVisible());
        QCOMPARE(player.caption(), "Type your name, then press Enter.");
        QTest::keyClicks(player.focused(), "<i>Rrr");
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().status, Status::Over);
        VERIFY_CONTAINS(player.caption(), "new game");
        QCOMPARE(scoresOf(player).at(0).name, "<i>Rrr");

        player.tap(Qt::Key_F8);
        VERIFY_CONTAINS(player.find<QListWidget>().item(0)->text(), "1. <i>Rrr, ");
        player.push("Play it again");
        QVERIFY(player.state() == start);
    }

    void anAssistedRunStaysOutOfTheTable() {
        const Player player(oneFishThenDoom());
        player.tap(Qt::Key_BracketLeft);
        lose(player);
        QVERIFY(player.state().score > 0);
        QVERIFY(scoresOf(player).isEmpty());
    }

    void aRunThatIsGivenUpCountsOnceWhenItCanNoLongerBeContinued() {
        Player player(oneFishThenDoom());
        player.tap(Qt::Key_Right);
        player.wait(100);
        const int points = player.state().score;
        player.tap(Qt::Key_R);
        player.tap(Qt::Key_R);
        player.restart();
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().score, points);
        QVERIFY(scoresOf(player).isEmpty());

        player.restart();
        player.push("Rats"); // another mode, which leaves it alone
        player.tap(Qt::Key_Left);
        player.tap(Qt::Key_P);
        QVERIFY(scoresOf(player).isEmpty());
        player.launch(oneFishThenDoom());
        player.tap(Qt::Key_Left);
        player.tap(Qt::Key_P);
        QCOMPARE(scoresOf(player).size(), 1);
        QCOMPARE(scoresOf(player).at(0).points, points);
    }

    void theNameIsAskedForAlsoAfterAnEarlyReplay() {
        const Player player(oneFishThenDoom());
        player.tap(Qt::Key_Right);
        while (player.state().isInPlay())
            player.wait(10);
        player.tap(Qt::Key_I);
        player.wait(5000);
        QVERIFY(player.find<QWidget>("playerName").isVisible());
    }

    void aSolvedPuzzleKeepsItsMovesAndTheLevelReached() {
        const Player player(seeded(wallsMode, 7));
        for (const Move move : wallsMode.solve(player.state(), {}).moves)
            player.play().submit(commandFor(move));
        const ScoreBook book = player.window().scores().book();
        QCOMPARE(book.scores.at(0).moves, player.state().par.value_or(0));
        QCOMPARE(book.highestLevels.value("walls"), 2);
    }

    void helpWithAPuzzleIsNotForgotten() {
        Player player(seeded(pursuitMode, 7));
        player.tap(Qt::Key_Space);
        player.tap(Qt::Key_Z);
        player.tap(Qt::Key_Escape); // which saves
        player.tap(Qt::Key_Return);
        player.tap(Qt::Key_H);
        player.awaitSearch();
        player.restart();
        player.tap(Qt::Key_Return);
        QVERIFY(player.play().game().isAssisted());
        player.tap(Qt::Key_C, Qt::ControlModifier);
        player.tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.play().game().isAssisted());
    }

    void aSolutionOnceSeenStaysSeenHoweverThePuzzleIsReached() {
        Player player(seeded(pursuitMode, 7));
        player.tap(Qt::Key_C, Qt::ControlModifier);
        player.push("Solution");
        player.awaitSearch();
        player.wait(20'000);
        player.tap(Qt::Key_R);
        QVERIFY(player.play().game().isRanked());
        player.tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.play().game().isAssisted());
        player.launch(seeded(pursuitMode, 7));
        QVERIFY(player.play().game().isAssisted());
        player.tap(Qt::Key_F4);
        player.tap(Qt::Key_F5);
        QVERIFY(player.state().options.map && player.play().game().isAssisted());
    }

    void aRunIsOneRowHoweverOftenItIsLoaded() {
        Player player(oneFishThenDoom());
        player.tap(Qt::Key_Right);
        player.wait(100);
        player.tap(Qt::Key_F6);
        player.chooseFile(player.file("run"));
        lose(player);
        for (int round = 0; round < 3; ++round) {
            player.drop(player.file("run.json"));
            VERIFY_CONTAINS(player.find<QWidget>("status").accessibleDescription(), "Unranked");
            player.restart(); // and Continue does not make it count
            player.tap(Qt::Key_Return);
            lose(player);
        }
        QCOMPARE(scoresOf(player).size(), 1);
        player.tap(Qt::Key_Backspace);
        QVERIFY(player.play().game().isRanked());
    }

    void aScoreIsPlacedWhileAnotherCopyHoldsTheLock() {
        const Player player(oneFishThenDoom());
        QLockFile lock(player.file("scores.json.lock"));
        QVERIFY(lock.tryLock());
        lose(player);
        QCOMPARE(player.window().scores().latestRow(), 0);
        QCOMPARE(scoresOf(player).size(), 1);
        QVERIFY(!QFile::exists(player.file("scores.json")));
        lock.unlock();
        player.window().scores().finish();
        QCOMPARE(scoreFile.read(player.file("scores.json")).contents.scores.size(), 1);
    }

    void damagedFilesAreSetAsideAndTheGameStarts() {
        Player player;
        for (const char* name : {"settings.ini", "autosave-1.json", "drawing-1.json"})
            putFile(player.file(name), "{rubbish");
        player.launch();
        for (const QString name : {"settings.ini", "autosave-1.json", "drawing-1.json"}) {
            VERIFY_CONTAINS(player.notices(), "set aside as " + name + ".damaged");
            QCOMPARE(bytesIn(player.file(name + ".damaged")), "{rubbish");
        }
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().status, Status::Ready);
    }

    void aScoreThatCannotBeStoredIsReportedAndPlayGoesOn() {
        const Player player(oneFishThenDoom());
        QVERIFY(QDir().mkdir(player.file("scores.json")));
        lose(player);
        player.settle();
        VERIFY_CONTAINS(player.notices(), "scores.json: cannot be");
        player.view().setFocus();
        player.tap(Qt::Key_R);
        QCOMPARE(player.state().status, Status::Ready);
    }

    void whatIsWonWhileTheFilesCannotBeWrittenIsWrittenLater() {
        Player player(puzzleBook().levels.first().options);
        // A folder in a file's place stops even root.
        const QStringList files{player.file("progress.json"), player.file("scores.json")};
        for (const QString& file : files)
            QVERIFY(QDir().mkdir(file));
        for (const Move move : pursuitMode.solve(player.state(), {}).moves)
            player.play().moves().make(move);
        player.window().saveEverything();
        for (const QString& file : files)
            QVERIFY(QDir().rmdir(file));
        player.restart();
        QCOMPARE(player.window().progress().read({}).medalOf({puzzleBook(), 0}), Medal::Gold);
        QCOMPARE(scoresOf(player).size(), 1);
        QVERIFY(
            player.window().scores().recordings().exists(scoresOf(player).first().recordingName()));
    }

    void aGameWhoseAutosaveFailedIsSavedAtTheEnd() {
        Player player(longRun());
        player.window().saveEverything();
        QVERIFY(QDir().mkdir(player.file("autosave-1.json")));
        player.tap(Qt::Key_Right);
        player.wait(300);
        player.tap(Qt::Key_P);
        player.window().saveEverything();
        QVERIFY(QDir().rmdir(player.file("autosave-1.json")));
        player.restart();
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().ticks, 30);
    }
};

const Suite<StorageTest> storageSuite;

} // namespace gridchase::testing

#include "storage_test.moc"
