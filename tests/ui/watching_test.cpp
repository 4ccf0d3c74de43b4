#include "core/formats/recording_file.h"
#include "tests/ui/player.h"

#include <QAction>
#include <QSlider>

namespace gridchase::testing {

class WatchingTest : public QObject {
    Q_OBJECT

    static Options shortLevels() {
        return optionsOn(huntMode, {"########", "#CR...G#", "########"}, "path");
    }

    static void winALevel(const Player& player) {
        player.tap(Qt::Key_Right);
        player.wait(2000);
    }

    static void saveRun(const Player& player, const QString& name) {
        player.window().findChild<QAction*>("saveRecording")->trigger();
        player.settle();
        player.chooseFile(player.file(name));
    }

    static State endOf(const QString& path) {
        return std::get<Game>(RecordingFile::load(path).play()).state();
    }

private slots:
    void aRunIsSavedAtAnyTimeAndWatchedWithAllItsLevels() {
        Player player(shortLevels());
        winALevel(player);
        player.restart();
        player.tap(Qt::Key_Return);
        winALevel(player);
        player.tap(Qt::Key_Left);
        player.wait(500);
        saveRun(player, "run");
        const State left = player.state();
        QVERIFY(left.options.level == 3 && endOf(player.file("run.chase")) == left);

        player.drop(player.file("run.chase"));
        player.awaitSearch();
        QCOMPARE(player.window().windowTitle(), "run.chase — Hunt — Gridchase");
        QCOMPARE(player.stage().state.options.level, 1);
        player.wait(800);
        QCOMPARE(player.stage().banner.text, "Level 1 complete");
        player.wait(10'000);
        QVERIFY(player.stage().state == left);
        VERIFY_CONTAINS(player.caption(), "ends here");
        QVERIFY(!player.clock().isTicking());

        player.tap(Qt::Key_Up);
        player.tap(Qt::Key_Up);
        QCOMPARE(player.stage().state.options.level, 2);
        player.tap(Qt::Key_O);
        QCOMPARE(player.view().board().overlays().forecasts().at(0).steps(), 5);
        player.click({6, 1});
        VERIFY_CONTAINS(player.caption(), "path: It takes the shortest way");
        QTest::keyClick(&player.find<QSlider>("timeline"), Qt::Key_Home);
        QCOMPARE(player.stage().state.options.level, 1);
    }

    void watchingLeavesTheGameAndTheScoresAlone() {
        const Player player(longRun(huntMode));
        player.tap(Qt::Key_Right);
        player.wait(200);
        player.drop(putFile(
            player.file("theirs.txt"),
            "gridchase-recording: 1\nrules: 1\nmode: walls\nseed: 1\nmap: a\n|CF\nright\n"));
        player.awaitSearch();
        const State left = player.state(); // the real clock runs while the file is read
        player.wait(3000);
        QCOMPARE(player.stage().state.status, Status::Won);
        for (const Qt::Key key :
             {Qt::Key_R, Qt::Key_Z, Qt::Key_Return, Qt::Key_Escape, Qt::Key_Return})
            player.tap(key);
        QVERIFY(player.stage().state == left && !player.play().isRunning());
        QVERIFY(player.window().scores().book() == ScoreBook());
    }

    void aBadRecordingIsNamedWithItsLine() {
        const Player player(longRun());
        player.drop(putFile(player.file("a.chase"),
                            "gridchase-recording: 1\nrules: 1\nmode: hunt\nseed: 1\nundo\n"));
        player.awaitSearch();
        VERIFY_CONTAINS(player.notices(), "a.chase:5: That is not possible in Hunt");
        QVERIFY(player.window().pages().game() != nullptr);
    }

    void recordFollowsTheFirstGameThroughEverything() {
        Player player;
        player.launch();
        const QString path = player.file("a.chase");
        player.window().recordTo(path);
        player.push("Lines"); // only looked at
        player.tap(Qt::Key_Escape);
        player.push("Hunt");
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Space, Qt::Key_J, Qt::Key_Return,
                                  Qt::Key_Up, Qt::Key_N, Qt::Key_Backspace, Qt::Key_Backspace,
                                  Qt::Key_Down, Qt::Key_R, Qt::Key_R, Qt::Key_Right}) {
            player.keyDown(key);
            player.wait(300, 16);
            player.keyUp(key);
            QVERIFY(endOf(path) == player.state());
        }
        const State left = player.state();
        player.drop(putFile(player.file("other.grid"), "C.R\n"));
        player.tap(Qt::Key_Right);
        VERIFY_CONTAINS(player.notices(), "The recording ends here");
        QVERIFY(endOf(path) == left);
    }

    void aLoadedGameCanBeReplayed() {
        Player player(longRun());
        player.keyDown(Qt::Key_Right);
        player.wait(2000);
        player.restart();
        player.tap(Qt::Key_Return);
        player.tap(Qt::Key_I);
        player.wait(500);
        QCOMPARE(player.stage().state.ticks, 30);
    }
};

const Suite<WatchingTest> watchingSuite;

} // namespace gridchase::testing

#include "watching_test.moc"
