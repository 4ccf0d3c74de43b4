#include "core/night/feast_sites.h"
#include "core/night/waves.h"
#include "core/roundup/feeding.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"
#include "tests/core/night_scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class NightRatsTest : public QObject {
    Q_OBJECT

    static Rows lane() { return {"H.............$", "...............", "C.............."}; }

private slots:
    static void aPluggedHoleSendsItsWaveElsewhere() {
        Game game = gameFrom(nightOn(
            "3@1", {"H.........$", "...........", "...........", "......C....", "H.........."}));
        game.submit(command::Line{{0, 1}, {1, 1}});
        game.submit(command::Line{{1, 0}, {1, 0}});
        waitTicks(game, 30);
        QCOMPARE(game.state().rats.size(), 3);
        for (const Rat& rat : game.state().rats)
            QVERIFY(rat.cell.y >= 2 || rat.cell.x > 2);
        QCOMPARE(game.state().roundup->waves.first().first().hole, 2);
    }

    static void aLineThatIsPluggedHalfWayOutGoesOnFromAnotherHole() {
        Game game =
            gameFrom(nightOn("9@1", {"H.........$", "####.......", "......C....", "H.........."}));
        waitTicks(game, 5);
        const Events events = game.submit(command::Line{{3, 0}, {3, 0}}).events;
        QCOMPARE(countOf(events, Event::Kind::WaveDiverted), 1);
        for (const QueuedRat& queued : game.state().roundup->queue)
            QCOMPARE(queued.hole, Cell({0, 3}));
    }

    static void laterWavesGoRoundTheSiteOfAFeast() {
        State state = nightOn("1", {"H....RC.....$", ".###########.", "............."});
        state.speeds.rat = 1;
        state.roundup->nextWaveAt = 1000;
        Game game = gameFrom(state);
        RouteCache routes;
        QCOMPARE(routeFrom(state, {0, 0}, Piece::Rat, routes).size(), 13);
        game.submit(command::Line{{3, 0}, {3, 0}});
        game.submit(command::Line{{8, 0}, {8, 0}});
        waitTicks(game, 65);
        QVERIFY(game.state().fences.isEmpty());
        QCOMPARE(game.state().roundup->avoided, QList<Cell>({{4, 0}, {5, 0}, {6, 0}, {7, 0}}));
        QCOMPARE(routeFrom(game.state(), {0, 0}, Piece::Rat, routes).size(), 17);
    }

    static void theyCrossASiteThatHasNoWayRoundButAPenTherePaysHalf() {
        State state = nightOn("1", {"H....RRC.....$"});
        state.night->feastSites = {{{4, 0}, {5, 0}, {6, 0}}};
        QVERIFY(cellsToAvoid(state).isEmpty());
        state.speeds.rat = 1;
        state.roundup->nextWaveAt = 1000;
        Game game = gameFrom(state);
        fenceAt(game, 3);
        fenceAt(game, 8);
        waitTicks(game, 10);
        QCOMPARE(game.state().score, 50);
        QCOMPARE(game.state().roundup->planks, 14);
    }

    static void liftingTakesAMomentAndThoseWhoWaitLongGoHomeEmpty() {
        Game game =
            gameFrom(nightOn("8", {"H............$$", "...............", "C.............."}));
        QCOMPARE(countOf(waitTicks(game, 190), Event::Kind::CheeseTaken), 1);
        for (const Rat& rat : game.state().rats)
            QCOMPARE(rat.cell, Cell({13, 0}));
        waitTicks(game, 1000);
        QCOMPARE(game.state().status, Status::Won);
        QCOMPARE(cheeseLeft(game.state()), 4); // the eight rats got only four wedges
    }

    static void aLateFenceCatchesThemAllAndCostsOneWedge() {
        Game game = gameFrom(nightOn("4", lane()));
        waitTicks(game, 200);
        const Events events = fenceAt(game, 11);
        QCOMPARE(ratsIn(game.state(), game.state().roundup->pens.first()), 4);
        QCOMPARE(countOf(events, Event::Kind::CheeseLost), 1);
        QCOMPARE(cheeseLeft(game.state()), 3);
    }

    static void aCalledWavePaysForEachSecondAndFollowsTheLast() {
        Game game = gameFrom(
            nightOn("2@1, 2@2", {"H.............$", "C..............", "H.............."}));
        waitTicks(game, 1);
        VERIFY_REFUSED(game.submit(command::CallWave{}), "out of its hole");
        waitTicks(game, 20);
        QCOMPARE(callBonus(game.state()), 1300); // of 14 seconds
        game.submit(command::CallWave{});
        QCOMPARE(game.state().score, 1300);
        QCOMPARE(game.state().rats.last().cell, Cell({0, 0}));
        VERIFY_REFUSED(game.submit(command::CallWave{}), "last wave");
        VERIFY_REFUSED(roundupOn("1, 1", lane()).submit(command::CallWave{}), "not possible");
    }

    static void aHostageStopsTheWaveTimerToo() {
        State state = nightOn("2, 2", {"H.....R.......$", "C.............."});
        state.roundup->cheese.clear();
        state.roundup->rats[0].load = 1;
        state.speeds.rat = 1;
        Game game = gameFrom(state);
        waitTicks(game, 10);
        const int left = game.state().roundup->nextWaveAt - game.state().ticks;
        waitTicks(game, 3000);
        QCOMPARE(game.state().roundup->wavesBegun, 1);
        QCOMPARE(game.state().roundup->nextWaveAt - game.state().ticks, left);
    }

    static void aRatDazesTheChasersOnlyOnce() {
        // A gnawer never cowers, so in Roundup it dazes them each time that it is penned.
        State state = nightOn("1", {"H....N....$#G", "C..........#."});
        state.speeds.rat = 1;
        state.roundup->nextWaveAt = 100'000;
        Game game = gameFrom(state);
        for (int round = 0; round < 2; ++round) {
            fenceAt(game, 7);
            QCOMPARE(countOf(fenceAt(game, 3), Event::Kind::PenShut), 1);
            QCOMPARE(game.state().roundup->restsUntil.first() - game.state().ticks,
                     round == 0 ? 12 : 0);
            waitTicks(game, 1000);
        }
    }
};

const Suite<NightRatsTest> nightRatsSuite;

} // namespace gridchase::testing

#include "night_rats_test.moc"
