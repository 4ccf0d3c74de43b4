#include "tests/ui/player.h"

namespace gridchase::testing {

class InspectingTest : public QObject {
    Q_OBJECT

    static Options yard(const Mode& mode, const QString& chaser) {
        return optionsOn(
            mode, {"############", "#C...#.....#", "#....#..#..#", "#.......#.G#", "############"},
            chaser);
    }

private slots:
    void theRouteShownIsTheRouteWalked_data() {
        QTest::addColumn<QString>("chaser");
        for (const Strategy* strategy : aimingStrategies())
            QTest::newRow(strategy->name) << strategy->name;
    }
    void theRouteShownIsTheRouteWalked() {
        QFETCH(const QString, chaser);
        const Player player(yard(pursuitMode, chaser));
        player.tap(Qt::Key_O);
        const QList<Cell> shown = player.view().board().overlays().forecasts().at(0).route;
        for (int turn = 0; turn < 20; ++turn)
            player.tap(Qt::Key_Space);
        const Chaser& walked = player.state().chasers.first();
        QCOMPARE(walked.trail + QList{walked.cell}, shown);
    }

    void eachOverlayHasASwitchAndALegendAndShows() {
        const Player player(yard(huntMode, "path"));
        player.tap(Qt::Key_N);
        player.tap(Qt::Key_E);
        QCOMPARE(player.stage().overlays, Overlays(Overlay::Routes));
        player.tap(Qt::Key_O);
        player.settle();
        const auto board = [&] {
            return player.view().grab(player.view().board().camera().area()).toImage();
        };
        const QImage bare = board();
        for (const OverlayInfo& info : overlayTable) {
            player.push(titleOf(info.action));
            QCOMPARE(player.stage().overlays, Overlays(info.overlay));
            VERIFY_CONTAINS(player.caption(), info.legend);
            QVERIFY(board() != bare);
            player.push(titleOf(info.action));
            QCOMPARE(board(), bare);
        }
    }

    void aSelectedChaserExplainsItsNextStep() {
        const Player player(yard(pursuitMode, "axis"));
        player.click({10, 3});
        QCOMPARE(
            player.caption(),
            "axis: It goes across first.\nThe cat is 9 across and 2 up or down. It steps to A.");
        QCOMPARE(player.stage().highlights.lettered, QList<Cell>({{9, 3}}));
        QCOMPARE(player.state().moves, 0);
        player.tap(Qt::Key_C);
        QVERIFY(!player.stage().highlights.selectedChaser);
    }

    void aRaceFillsItsTableAndLeavesTheGameAlone() {
        const Player player(yard(huntMode, "sight"));
        const State before = player.state();
        player.tap(Qt::Key_X);
        player.click({7, 1});
        player.wait(9000);
        QCOMPARE(player.stage().race.runners.size(), std::ssize(aimingStrategies()));
        QVERIFY(!player.clock().isTicking());
        VERIFY_CONTAINS(textOf(player.find<QWidget>("raceTable")), "sight 1 1.00 stuck");
        VERIFY_CONTAINS(textOf(player.find<QWidget>("raceTable")), "path 7 8.24 arrives");
        const Picture picture = player.window().pages().board()->picture();
        QCOMPARE(picture.table.value(3), QStringList({"path", "7", "8.24", "arrives"}));
        QCOMPARE(picture.legend.value(2).colour, player.theme().colourOf(&pathStrategy));
        player.tap(Qt::Key_Escape);
        QVERIFY(player.stage().race.runners.isEmpty());
        QVERIFY(player.state() == before);
    }

    void theControlsOfTimeAreTheRacesOwnWhileItIsOn() {
        const Player player(yard(huntMode, "sight"));
        player.tap(Qt::Key_Up);
        player.wait(100);
        const State before = player.state();
        player.tap(Qt::Key_X);
        player.wait(250);
        player.tap(Qt::Key_P);
        player.wait(500);
        QCOMPARE(player.stage().race.covered, 2.25);
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_N, Qt::Key_Left, Qt::Key_Down})
            player.tap(key);
        QCOMPARE(player.stage().race.covered, 3.0);
        VERIFY_CONTAINS(textOf(player.find<QWidget>("raceTable")), "sight ? ?");
        QVERIFY(player.state() == before && player.play().game().isRanked());
    }
};

const Suite<InspectingTest> inspectingSuite;

} // namespace gridchase::testing

#include "inspecting_test.moc"
