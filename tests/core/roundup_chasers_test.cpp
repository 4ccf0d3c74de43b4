#include "core/modes/modes.h"
#include "core/roundup/chasers.h"
#include "core/roundup/feeding.h"
#include "core/rules/pace.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class RoundupChasersTest : public QObject {
    Q_OBJECT

    static Game chase(const QString& strategy, const QString& row = "C.....G#H$") {
        State state = roundupOn("1", {row}, strategy).state();
        state.speeds.rat = 1; // so that the level goes on
        return gameFrom(state);
    }

private slots:
    // With nothing in the way, each takes 120 ticks.
    static void eachHasItsOwnAnswerToAFence_data() {
        QTest::addColumn<QString>("strategy");
        QTest::addColumn<int>("caughtAt");
        QTest::newRow("the spider climbs") << "ambush" << 128;
        QTest::newRow("the ghost drifts") << "axis" << 167;
        QTest::newRow("the hound chews") << "path" << 300;
        QTest::newRow("the fox waits at it") << "pack" << 960;
        QTest::newRow("the eye does not set out") << "sight" << 1000;
    }
    static void eachHasItsOwnAnswerToAFence() {
        QFETCH(const QString, strategy);
        QFETCH(const int, caughtAt);
        Game game = chase(strategy);
        game.submit(command::Line{{3, 0}, {3, 0}});
        waitTicks(game, 2000);
        QCOMPARE(game.state().status, Status::Caught);
        QCOMPARE(game.state().ticks, caughtAt);
    }

    static void standingOnAFenceIsNoRefuge() {
        for (const Strategy* strategy : aimingStrategies()) {
            Game game = chase(strategy->name);
            game.submit(command::Line{{0, 0}, {0, 0}});
            waitTicks(game, 400);
            QCOMPARE(game.state().status, Status::Caught);
        }
    }

    static void theyRestUntilTheFirstWave() {
        Game game = gameOn(roundupMode, {"CG#H$"}, "path");
        game.submit(command::Tap{Direction::Left});
        waitTicks(game, game.state().roundup->nextWaveAt - 1);
        QCOMPARE(game.state().status, Status::Playing);
        waitTicks(game, ticksPerSecond);
        QCOMPARE(game.state().status, Status::Caught);
    }

    static void aPenStartlesThemAndOutlastsALife() {
        Game game = chase("path", "RR..CG#H$");
        game.submit(command::Line{{2, 0}, {2, 0}});
        waitTicks(game, 100);
        QCOMPARE(game.state().ticks, 40); // one step later than otherwise
        game.submit(input::Continue{});
        QCOMPARE(game.state().roundup->pens.first().cells, QList<Cell>({{0, 0}, {1, 0}}));
        QCOMPARE(game.state().grid.at({2, 0}), Tile::LowFence);
    }

    static void aBlindedEyeSaysSo() {
        Game game = chase("sight");
        game.submit(command::Line{{3, 0}, {3, 0}});
        const State& state = game.state();
        const ChaserView view = viewOf(state, 0);
        RouteCache routes;
        VERIFY_CONTAINS(view.strategy->explain({view.grid, state.position(), 0, routes}).gist,
                        "hides the cat");
    }

    static void catnipTurnsTheTables() {
        Game game = chase("path", "CM.G..#H$");
        const Events events = run(game, Direction::Right, 6);
        QCOMPARE(countOf(events, Event::Kind::ChaserBumped), 1);
        QVERIFY(game.state().lives == 3 && isDazed(game.state(), 0));
        waitTicks(game, 2 * usualRules.catnipTicks);
        QCOMPARE(game.state().status, Status::Caught);
    }

    static void theBellHurriesThemAndIsLostWithALife() {
        Game game = chase("path", "CB....G#H$");
        run(game, Direction::Right, 1);
        QCOMPARE(paceOf(game.state(), game.state().chasers.first()), 60);
        waitTicks(game, 200);
        QVERIFY(game.state().status == Status::Caught && !game.state().roundup->wearsBell);
    }
};

const Suite<RoundupChasersTest> roundupChasersSuite;

} // namespace gridchase::testing

#include "roundup_chasers_test.moc"
