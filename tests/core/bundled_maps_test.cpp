#include "core/bundled_maps.h"
#include "core/formats/state_check.h"
#include "core/search/walk.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gridchase::testing {

class BundledMapsTest : public QObject {
    Q_OBJECT

    static void addMapRows(bool onlyPuzzles) {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(bundledMaps()); ++index)
            if (!onlyPuzzles || bundledMaps()[index].mode == &chasePuzzleMode())
                QTest::newRow(bundledMaps()[index].file) << index;
    }

private slots:
    static void everyFileIsInTheMenu() {
        QStringList listed;
        for (const BundledMap& bundled : bundledMaps())
            listed.append(bundled.file);
        listed.sort();
        QCOMPARE(listed, QDir(":/maps").entryList(QDir::Files, QDir::Name));
    }

    static void opensInEveryMode_data() { addMapRows(false); }

    static void opensInEveryMode() {
        QFETCH(const int, index);
        const BundledMap& bundled = bundledMaps()[index];
        Options options = bundled.options(1);
        QCOMPARE(findBundled(options.map.value()), &bundled);
        QCOMPARE(outOfReach(options.map.value()), QList<Cell>());
        for (const Mode* mode : modes()) {
            options.mode = mode;
            QCOMPARE(errorOf([&] { checkState(Game(options).state()); }), "");
        }
    }

    static void aPuzzleIsSolvableAndNeedsALure_data() { addMapRows(true); }

    static void aPuzzleIsSolvableAndNeedsALure() {
        QFETCH(const int, index);
        Game game(bundledMaps()[index].options(1));
        const State start = game.state();
        const Plan plan = solveChase(start);
        QCOMPARE(plan.verdict, Plan::Verdict::Solved);
        QVERIFY(plan.moves.size() > Walk(start.grid, start.cat.cell).stepsTo(start.exit.value()));
        play(game, plan.moves);
        QCOMPARE(game.state().status, Status::Won);
    }

    static void aChangedMapIsNoLongerTheBundledOne() {
        Map map = bundledMaps().front().load();
        map.fish.append({1, 1});
        QVERIFY(!findBundled(map));
    }
};

const Suite<BundledMapsTest> bundledMapsSuite;

} // namespace gridchase::testing

#include "bundled_maps_test.moc"
