#include "core/modes/modes.h"
#include "core/roundup/feeding.h"
#include "core/roundup/level.h"
#include "core/roundup/rats.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class RoundupRatsTest : public QObject {
    Q_OBJECT

    static Rows lane() { return {"H.......$", "########.", "C........"}; }
    static Rows loop() {
        return {"H.......$", ".#######.", ".........", "########.", "########.", "C........"};
    }

private slots:
    static void runToTheCheeseAndCarryItHome() {
        Game game = roundupOn("2, 1", lane());
        const Events events = waitTicks(game, 200);
        QCOMPARE(countOf(events, Event::Kind::CheeseTaken), 2);
        QCOMPARE(countOf(events, Event::Kind::CheeseLost), 2);
        QCOMPARE(cheeseLeft(game.state()), wedgesInCheese - 2);
        QVERIFY(game.state().rats.isEmpty());
    }

    static void theLastCheeseEndsTheRun() {
        Game game = roundupOn("9", lane());
        QCOMPARE(countOf(waitTicks(game, 400), Event::Kind::Robbed), 1);
        QVERIFY(game.state().status == Status::Over && game.state().lives == 0);
    }

    static void outlastingTheWavesWinsAndGivesALifeBack() {
        State state = roundupOn("1, 1", lane()).state();
        state.lives = 1;
        Game game = gameFrom(state);
        waitTicks(game, 2000);
        QCOMPARE(game.state().status, Status::Won);
        QCOMPARE(game.state().score, 2 * usualRules.pointsPerWedge);
        QCOMPARE(game.state().lives, 2);
        QVERIFY(!roundupStars(game.state())[indexOf(Star::KeptCheese)]);
    }

    static void aWaveIsAnnouncedBeforeItComes() {
        Game game = roundupOn("1, 2", lane());
        waitTicks(game, 200);
        QVERIFY(comingWave(game.state()) == nullptr);
        waitTicks(game,
                  game.state().roundup->nextWaveAt - game.state().ticks - usualRules.warningTicks);
        QCOMPARE(comingWave(game.state())->first().count, 2);
        QVERIFY(game.state().rats.isEmpty());
    }

    static void turnAtAFenceAndGoRoundAsTheRouteShows() {
        Game game = roundupOn("1", loop());
        game.submit(command::Line{{3, 0}, {3, 0}});
        RouteCache routes;
        const QList<Cell> shown = routeFrom(game.state(), {0, 0}, Piece::Rat, routes);
        QCOMPARE(shown.first(7),
                 QList<Cell>({{0, 0}, {1, 0}, {2, 0}, {1, 0}, {0, 0}, {0, 1}, {0, 2}}));
        QCOMPARE(shown.last(), Cell({8, 0}));
        waitTicks(game, 1);
        for (const Cell cell : shown.mid(1)) {
            QCOMPARE(game.state().rats.at(0).cell, cell);
            waitTicks(game, 10);
        }
    }

    static void aGnawerGoesThrough() {
        Game game = roundupOn("1N", loop());
        game.submit(command::Line{{3, 0}, {3, 0}});
        waitTicks(game, 260);
        QCOMPARE(game.state().rats.at(0).cell, Cell({2, 0}));
        waitTicks(game, 25);
        QVERIFY(game.state().fences.isEmpty() && game.state().rats.at(0).cell.x > 2);
    }

    static void aCrowdWithNoWayRoundGnawsFasterThanOneRat() {
        const auto ticksHeld = [](const char* wave) {
            Game game = roundupOn(wave, lane());
            game.submit(command::Line{{3, 0}, {3, 0}});
            while (!game.state().fences.isEmpty())
                waitTicks(game, 1);
            return game.state().ticks;
        };
        QVERIFY(ticksHeld("1") < 450);
        QVERIFY(ticksHeld("20") < ticksHeld("1") / 2);
    }

    static void aLooseRatFillsTheMouth() {
        Game game = roundupOn("1", {"CRR.#H.$"});
        State state = game.state();
        state.speeds.rat = 1;
        game = gameFrom(state);
        QCOMPARE(countOf(run(game, Direction::Right, 3), Event::Kind::RatEaten), 1);
        QVERIFY(isMouthFull(game.state()));
        waitTicks(game, usualRules.swallowTicks);
        QCOMPARE(countOf(run(game, Direction::Left, 1), Event::Kind::RatEaten), 1);
    }

    static void onlyTheMouthEatsSoSittingInTheWaySavesNothing() {
        Game game = roundupOn("4", {"H...C...$"}); // it faces away from the hole
        State state = game.state();
        state.cat.facing = Direction::Up;
        game = gameFrom(state);
        QCOMPARE(countOf(waitTicks(game, 3000), Event::Kind::RatEaten), 0);
        QCOMPARE(game.state().status, Status::Over);
    }

    static void aWedgeLiesWhereItsThiefFellUntilTheWaveIsOver() {
        State state = roundupOn("1, 1", {"CR....H.$"}).state();
        state.speeds.rat = 1;
        state.roundup->nextWaveAt = 1000;
        state.roundup->cheese.removeLast();
        state.roundup->rats[0].load = 1;
        Game game = gameFrom(state);
        game.submit(command::Tap{Direction::Right});
        waitTicks(game, 1);
        QCOMPARE(game.state().roundup->cheese.first(), Cell({1, 0}));
        QCOMPARE(countOf(waitTicks(game, 1), Event::Kind::CheeseReturned), 1);
        QCOMPARE(game.state().roundup->cheese, QList<Cell>(wedgesInCheese, {8, 0}));
    }

    static void theKingTakesAWholeCheeseAndIsEatenOnlyInAPen() {
        Game thieving = roundupOn("1K", lane());
        QCOMPARE(countOf(waitTicks(thieving, 200), Event::Kind::Robbed), 1);

        State state = roundupOn("1", {"CK..H.$"}).state();
        state.speeds.rat = 1;
        state.roundup->nextWaveAt = 1000;
        Game game = gameFrom(state);
        run(game, Direction::Right, 1);
        QCOMPARE(game.state().rats.size(), 1);
        game.submit(command::Line{{3, 0}, {3, 0}});
        waitTicks(game, 10);
        QCOMPARE(game.state().score, 2100);
    }

    static void aHostageHoldsUpNoWave() {
        State state = roundupOn("3", {"H.....$.R.", "######.###", "C........."}).state();
        state.roundup->cheese.clear();
        state.roundup->rats[0].load = 1;
        Game waiting = gameFrom(state);
        waitTicks(waiting, 50);
        QCOMPARE(waiting.state().roundup->queue.size(), 3);

        Game penned = gameFrom(state);
        penned.submit(command::Line{{7, 0}, {7, 0}});
        waitTicks(penned, 50);
        QCOMPARE(penned.state().roundup->cheese, QList<Cell>({{8, 0}}));
        QCOMPARE(penned.state().rats.size(), 4);
    }

    static void aRatWithNoWayHomeLeavesItsCheeseAndTheLevelEnds() {
        State state = roundupOn("1", {"H.$.C", "#V###", "#K###"}).state();
        state.roundup->cheese.removeLast();
        state.roundup->rats[0].load = 1;
        Game game = gameFrom(state);
        waitTicks(game, 1000);
        QCOMPARE(game.state().status, Status::Won);
        QCOMPARE(cheeseLeft(game.state()),
                 wedgesInCheese - 1); // the wave's one rat has had its own
    }

    static void aMapWhoseRatsCannotFetchIsRefused() {
        VERIFY_REFUSED(roundupOn("1", {"H.#.$C"}), "cheese at (4, 0)");
        VERIFY_REFUSED(roundupOn("1", {"H.<.$C"}), "hole at (0, 0)");
    }
};

const Suite<RoundupRatsTest> roundupRatsSuite;

} // namespace gridchase::testing

#include "roundup_rats_test.moc"
