#include "core/formats/bundled_maps.h"
#include "core/formats/state_check.h"
#include "core/grid/walk.h"
#include "core/solving/solver.h"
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
            if (!onlyPuzzles || bundledMaps()[index].header.mode == &chasePuzzleMode())
                QTest::newRow(qPrintable(bundledMaps()[index].name)) << index;
    }

private slots:
    static void everyFileIsInTheMenu() {
        QStringList listed;
        for (const Map& bundled : bundledMaps())
            listed.append(bundled.name);
        listed.sort();
        QCOMPARE(listed, QDir(":/maps").entryList(QDir::Files, QDir::Name));
    }

    static void opensInEveryMode_data() { addMapRows(false); }

    static void opensInEveryMode() {
        QFETCH(const int, index);
        const Map& bundled = bundledMaps()[index];
        Options options = bundledOptions(bundled);
        QCOMPARE(findBundled(options.map.value()), &bundled);
        QCOMPARE(outOfReach(options.map.value()), QList<Cell>());
        for (const Mode* mode : modes()) {
            options.mode = mode;
            QCOMPARE(errorOf([&] { startSession(options); }), "");
            if (mode->isGame())
                QCOMPARE(errorOf([&] { checkState(Game(options).state()); }), "");
        }
    }

    static void aPuzzleIsSolvableAndNeedsALure_data() { addMapRows(true); }

    static void aPuzzleIsSolvableAndNeedsALure() {
        QFETCH(const int, index);
        Game game(bundledOptions(bundledMaps()[index]));
        const State start = game.state();
        const Plan plan = solveChase(start);
        QCOMPARE(plan.verdict, Plan::Verdict::Solved);
        QVERIFY(plan.moves.size() > Walk(start.grid, start.cat.cell).stepsTo(start.exit.value()));
        play(game, plan.moves);
        QCOMPARE(game.state().status, Status::Won);
    }

    static void aChangedMapIsNoLongerTheBundledOne() {
        Map map = bundledMaps().front();
        map.header.allowsHints = false;
        QVERIFY(!findBundled(map));
        map.header = {}; // as a game saved by version 1.0.0 holds it
        QCOMPARE(wordsFor({.mode = &huntMode, .map = map}).title, "The Cloister");
        map.pieces.append({{1, 1}, Piece::Fish});
        QVERIFY(!findBundled(map));
    }

    static void eachSaysWhatItIsAndOpensByName() {
        for (const Map& bundled : bundledMaps()) {
            const MapWords words = wordsFor(bundledOptions(bundled));
            QVERIFY2(!words.title.isEmpty() && !words.about.isEmpty(), qPrintable(bundled.name));
            QCOMPARE(bundledMapNamed(shortNameOf(bundled).toUpper()), &bundled);
        }
        QCOMPARE(describe(bundledOptions(*bundledMapNamed("couple")).chasers), "sight,axis");
    }
};

const Suite<BundledMapsTest> bundledMapsSuite;

} // namespace gridchase::testing

#include "bundled_maps_test.moc"
