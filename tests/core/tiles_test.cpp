#include "core/grid/walk.h"
#include "core/modes/modes.h"
#include "core/rules/pace.h"
#include "core/solver/reference_cat.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class TilesTest : public QObject {
    Q_OBJECT

private slots:
    static void aFlapIsForTheCatAndAGapForRats() {
        const Grid grid = gridOf({".|.*."});
        QCOMPARE(Walk(grid, {0, 0}).cells().size(), 3U);
        const Flow flow(grid, {{4, 0}});
        QVERIFY(flow.stepsFrom({2, 0}) == 2 && !flow.stepsFrom({0, 0}));
    }

    static void aGangwayGoesOneWay() {
        const Grid grid = gridOf({".>>.", ".~~.", "...."});
        QCOMPARE(Walk(grid, {0, 0}).routeTo({3, 0}), QList<Direction>(3, Direction::Right));
        QCOMPARE(Walk(grid, {3, 0}).stepsTo({0, 0}), 7);
        QCOMPARE(Flow(grid, {{3, 0}}).stepsFrom({0, 0}), 3);
        QCOMPARE(Flow(grid, {{0, 0}}).stepsFrom({3, 0}), 7);
    }

    static void theCatCannotRestWhereNoChaserFollows() {
        for (const QString row : {"C>>>.#RG", "C|||.#RG"}) {
            Game game = gameFrom(sceneOn(huntMode, {row}, {.cat = 100}));
            play(game, "R");
            waitTicks(game, 100);
            QCOMPARE(game.state().cat.cell, Cell({4, 0}));
        }
    }

    static void parKnowsTheWayOfAGangway() {
        for (const auto& [row, par] : {std::pair("C>E#G", 2), {"C<E#G", 6}}) {
            Game game = gameOn(pursuitMode, {row, ".#.##", "...##"});
            game.searchForPar();
            QCOMPARE(game.state().par, par);
        }
    }

    static void aStepIntoMudTakesAsManyTimesAsLongAsItCosts() {
        const auto ticksToCross = [](const QString& row, Speeds speeds) {
            Game game = gameFrom(sceneOn(ghostMode, {row + "#F"}, speeds, "path"));
            if (speeds.cat > 0)
                game.submit(command::Hold{Direction::Right});
            int ticks = 0;
            for (; game.state().status == Status::Playing && ticks < 1000; ++ticks)
                waitTicks(game, 1);
            return ticks;
        };
        QCOMPARE(ticksToCross("C.25.G", {.cat = 100}) - ticksToCross("C....G", {.cat = 100}),
                 10 + 40);
        QCOMPARE(ticksToCross("C.25.G", {.chaser = 100}) - ticksToCross("C....G", {.chaser = 100}),
                 10 + 40);
    }

    static void mudSlowsRatsAndTakesNoFence() {
        Game game = gameFrom(sceneOn(huntMode, {"C.44.R#G"}, {.rat = 60}));
        State state = game.state();
        state.rats.first().standAt({3, 0});
        QCOMPARE(paceOf(state, state.rats.first()), 15);
        game.submit(command::Line{{1, 0}, {4, 0}});
        QCOMPARE(game.state().grid.rows().first(), ".=44=.#.");
    }

    static void oneIsFloorAndAMapNeedsSome() {
        QCOMPARE(gridOf({"129"}).rows().first(), ".29");
        VERIFY_REFUSED(mapOf({"29"}), "bare floor");
    }

    static void theReferenceCatKeepsOutOfMudThatWouldGetItCaught() {
        const Rows rows{"C9F.G", ".#.##", "...##"};
        QVERIFY(referenceMove(sceneOn(ghostMode, rows, {.cat = 100, .chaser = 50}, "path")) !=
                Move(Direction::Right));
        QVERIFY(referenceMove(sceneOn(ghostMode, {"C9F#G"}, {.cat = 100, .chaser = 50}, "path")) ==
                Move(Direction::Right));
    }
};

const Suite<TilesTest> tilesSuite;

} // namespace gridchase::testing

#include "tiles_test.moc"
