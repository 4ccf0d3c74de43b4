#include "tests/ui/player.h"

#include <QLabel>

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
        for (const Strategy* strategy : strategies())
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
        QCOMPARE(player.stage().marks.lettered, QList<Cell>({{9, 3}}));
        QCOMPARE(player.state().moves, 0);
        player.tap(Qt::Key_C);
        QVERIFY(!player.stage().marks.selectedChaser);
    }

    void aRaceFillsItsTableAndLeavesTheGameAlone() {
        const Player player(yard(huntMode, "sight"));
        const State before = player.state();
        player.tap(Qt::Key_X);
        player.click({7, 1});
        player.wait(9000);
        QCOMPARE(player.stage().race.runners.size(), std::ssize(strategies()));
        QVERIFY(!player.clock().isTicking());
        QStringList cells;
        for (const QLabel* label : player.find<QWidget>("raceTable").findChildren<QLabel*>())
            cells.append(label->text());
        VERIFY_CONTAINS(cells.join(u' '), "sight 1 1.00 stuck");
        VERIFY_CONTAINS(cells.join(u' '), "path 7 8.24 arrives");
        player.tap(Qt::Key_Escape);
        QVERIFY(player.stage().race.runners.isEmpty());
        QVERIFY(player.state() == before);
    }
};

const Suite<InspectingTest> inspectingSuite;

} // namespace gridchase::testing

#include "inspecting_test.moc"
