#include "core/night/boss.h"
#include "core/roundup/feeding.h"
#include "tests/core/night_scenes.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class BossesTest : public QObject {
    Q_OBJECT

    // The boss has made its entrance, and the one wave is gone.
    static State bossOn(int level, const Rows& rows) {
        State state = nightOn("1", rows, {}, level);
        state.roundup->wavesBegun = 1;
        Game game = gameFrom(state);
        waitTicks(game, entranceTicks + 1);
        return game.state();
    }
    static const Boss& bossOf(const Game& game) { return *game.state().night->boss; }
    static void waitUntil(Game& game, const std::function<bool()>& isSo) {
        for (int tick = 0; tick < 3000 && game.state().isRunning() && !isSo(); ++tick)
            waitTicks(game, 1);
    }
    static Game ramAiming() {
        Game game = gameFrom(bossOn(3, {"H......C....", "...........$"}));
        waitUntil(game, [&] { return bossOf(game).phase == Boss::Phase::Aiming; });
        return game;
    }
    static Game kingAfter(int hits, const Rows& rows) {
        State state = bossOn(9, rows);
        state.night->boss->hits = hits;
        state.roundup->rules = nightRules(state.options, *state.night);
        Game game = gameFrom(state);
        waitUntil(game, [&] {
            return !game.state().rats.isEmpty() && game.state().rats.first().cell.x == 3;
        });
        return game;
    }

private slots:
    static void boardsThreeSixAndNineHaveOne() {
        QStringList names;
        for (int level = 1; level <= 9; ++level) {
            const std::optional<Boss> boss = nightOn("1", {"H.C.$"}, {}, level).night->boss;
            names.append(boss ? boss->kind->name : "-");
        }
        QCOMPARE(names.join(u' '), "- - ram - - conga - - king");
    }

    static void theRamRunsDownACatThatStaysInItsLane() {
        Game game = ramAiming();
        QCOMPARE(laneOf(game.state().grid, bossOf(game)).size(), 11);
        waitTicks(game, 400);
        QVERIFY(game.state().status == Status::Caught && wasRunDown(game.state()));
    }

    static void aWallOnlyStopsTheRam() {
        Game game = ramAiming();
        play(game, "D");
        waitUntil(game, [&] { return bossOf(game).phase == Boss::Phase::Stunned; });
        QVERIFY(bossOf(game).cell == Cell({11, 0}) && bossOf(game).hits == 0);
    }

    static void fourFencesInItsLaneBeatTheRam() {
        Game game = ramAiming();
        for (int hit = 0; hit < 4; ++hit) {
            QCOMPARE(game.state().status, Status::Playing);
            waitUntil(game, [&] { return bossOf(game).phase == Boss::Phase::Aiming; });
            const Cell ahead = bossOf(game).cell + bossOf(game).facing;
            game.submit(command::Line{ahead, ahead});
            waitUntil(game, [&] { return bossOf(game).hits > hit; });
        }
        QVERIFY(game.state().status == Status::Won && game.state().lives >= 3);
    }

    static void theRamBacksOffFromUnderTheCat() {
        State state = bossOn(3, {"H......C....", "...........$"});
        state.night->boss->standAt(state.cat.cell);
        Game game = gameFrom(state);
        waitTicks(game, 70);
        QCOMPARE(bossOf(game).phase, Boss::Phase::Aiming);
    }

    static void onlyTheEndOfTheCongaCanBeCut() {
        Game game = gameFrom(
            bossOn(6, {"H.............................$", "C.............................."}));
        waitUntil(game, [&] { return bossOf(game).cell.x == 20; });
        QCOMPARE(bossOf(game).tail.last(), Cell({4, 0}));
        fenceAt(game, 8);
        QCOMPARE(bossOf(game).hits, 0);
        QCOMPARE(countOf(fenceAt(game, 6), Event::Kind::BossHit), 1);
        QCOMPARE(bossOf(game).tail.size(), 12);
        QCOMPARE(game.state().rats.size(), 3); // the fourth was under the plank
        QCOMPARE(countOf(fenceAt(game, 9), Event::Kind::BossHit), 0); // it is on its way home
    }

    static void theCongaBreaksFencesAndEatsAWedgeOnEachTrip() {
        Game game = gameFrom(bossOn(6, {"H......$", "C......."}));
        fenceAt(game, 3);
        waitUntil(game, [&] { return bossOf(game).isHomeward; });
        QVERIFY(game.state().ticks < entranceTicks + 400);
        QCOMPARE(cheeseLeft(game.state()), 3);
        QVERIFY(hasCongaJustEaten(game.state()));
        waitTicks(game, 1);
        QVERIFY(!hasCongaJustEaten(game.state()));
        waitTicks(game, 10'000);
        QCOMPARE(game.state().status, Status::Over);
    }

    static void theKingComesBackUntilHeIsBittenSixTimes() {
        Game game = kingAfter(0, {"H.............$", "...C..........."});
        for (int hit = 0; hit < 6; ++hit) {
            QCOMPARE(stageOf(bossOf(game)), hit / 2);
            waitUntil(game, [&] {
                return !game.state().rats.isEmpty() && game.state().rats.first().cell.x == 3;
            });
            State rich = game.state();
            rich.roundup->planks = 4;
            game = gameFrom(rich);
            fenceAt(game, 5);
            fenceAt(game, 1);
            waitUntil(game, [&] { return bossOf(game).hits > hit; });
            QCOMPARE(bossOf(game).hits, hit + 1);
        }
        QCOMPARE(game.state().status, Status::Won);
    }

    static void anAngryKingSmashesAFenceThatHeWouldHaveGoneRound() {
        for (const int hits : {0, 2}) {
            Game game = kingAfter(hits, {"H.............$", "...............", "C.............."});
            game.submit(command::Line{{6, 0}, {6, 0}});
            waitTicks(game, 60);
            QCOMPARE(game.state().fences.size(), hits == 0 ? 1 : 0);
        }
    }

    static void atLastOnlyATightPenHoldsHim() {
        for (const int right : {8, 9}) { // pens of 18 and 21 cells
            Game game = kingAfter(4, {"H.............$", "....C..........", "..............."});
            fenceAt(game, right);
            fenceAt(game, 1);
            waitTicks(game, 30);
            QCOMPARE(bossOf(game).hits, right == 8 ? 5 : 4);
        }
    }
};

const Suite<BossesTest> bossesSuite;

} // namespace gridchase::testing

#include "bosses_test.moc"
