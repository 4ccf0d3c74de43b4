#include "core/modes/modes.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"
#include "core/rules/fences.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class PensTest : public QObject {
    Q_OBJECT

    // Four rats that stand still, in a room with one door.
    static Game pantry() {
        State state = roundupOn("1", {"H..#......", //
                                      ".C..RRRR.$", //
                                      "..B#......"})
                          .state();
        state.speeds.rat = 1;
        state.roundup->nextWaveAt = 100'000;
        return gameFrom(state);
    }
    static constexpr command::Line door{{3, 0}, {3, 2}};

private slots:
    static void aVariantChangesARuleThroughItsValueAlone() {
        Mode variant = roundupMode;
        variant.roundupRules = [](const Options& options) {
            RoundupRules rules = roundupMode.roundupRules(options);
            rules.startingPlanks = 2;
            rules.fenceTicks = 30;
            return rules;
        };
        variant.hasLevels = false;
        Game game(optionsOn(variant, {"H.....$.C"}));
        game.submit(command::Line{{1, 0}, {5, 0}});
        QCOMPARE(game.state().fences.size(), 2);
        waitTicks(game, 30);
        QVERIFY(game.state().fences.isEmpty());
    }

    static void shutsOnItsRatsWhoCower() {
        Game game = pantry();
        const Events events = game.submit(door).events;
        QVERIFY(events.back().kind == Event::Kind::PenShut && events.back().count == 4);
        QCOMPARE(game.state().roundup->pens.size(), 1); // the other side has a hole
        QCOMPARE(game.state().roundup->pens.first().cells.size(), 18);
        QVERIFY(cowers(game.state(), game.state().rats.first()));
    }

    static void theCatHopsInAndEachGulpPaysMore() {
        Game game = pantry();
        game.submit(door);
        QList<int> points;
        for (int step = 0; step < 6; ++step) {
            play(game, "R");
            for (const Event& event : waitTicks(game, 10))
                if (event.kind == Event::Kind::Gulped)
                    points.append(event.points);
        }
        QCOMPARE(points, QList<int>({100, 310, 520, 730})); // 100 × 4², and the streak
        QCOMPARE(planksLeft(game.state()), usualRules.startingPlanks - 1 + 4);
        QVERIFY(roundupStars(game.state())[indexOf(Star::BigPen)]);
        waitTicks(game, ticksPerSecond);
        QVERIFY(game.state().fences.isEmpty());
    }

    static void emptyingItSavesItsCheeseWhileOtherRatsAreAbout() {
        State state = roundupOn("1", {"RC..R.H.$"}).state();
        state.speeds.rat = 1;
        state.roundup->cheese.removeLast();
        state.roundup->rats[0].load = 1;
        Game game = gameFrom(state);
        game.submit(command::Line{{2, 0}, {2, 0}});
        waitTicks(game, 10);
        QCOMPARE(game.state().roundup->cheese, QList<Cell>(wedgesInCheese, {8, 0}));
    }

    static void theBellDoublesThePoints() {
        Game game = pantry();
        for (const char* move : {"D", "R", "U", "R", "R"}) {
            play(game, move);
            waitTicks(game, 5);
        }
        QVERIFY(roundupStars(game.state())[indexOf(Star::WoreBell)]);
        QCOMPARE(game.state().score, 200);
    }

    static void aLargeAreaIsNoPen() {
        for (const int cells : {usualRules.mostPenCells, usualRules.mostPenCells + 1}) {
            Game game = roundupOn("1", {"HC.$" + QString(cells - 1, u'.')});
            game.submit(command::Line{{2, 0}, {2, 0}});
            QCOMPARE(game.state().roundup->pens.size(), cells == usualRules.mostPenCells ? 1 : 0);
        }
    }

    static void aDiagonalIsWatertight() {
        Game game = roundupOn("1", {"....C", ".....", ".....", "$...H"});
        game.submit(command::Line{{0, 1}, {2, 3}});
        QCOMPARE(game.state().roundup->pens.first().cells, QList<Cell>({{0, 2}, {0, 3}, {1, 3}}));
    }

    static void aPlankPushesARatOnItsWay() {
        Game game = pantry();
        game.submit(command::Line{{6, 0}, {6, 2}});
        QCOMPARE(game.state().fences.size(), 3);
        QCOMPARE(game.state().rats.at(2).cell, Cell({5, 1}));
    }

    static void shuttingRenewsAnOldFenceAndItsFallFreesTheRats() {
        Game game = pantry();
        game.submit(command::Line{{8, 0}, {8, 2}});
        waitTicks(game, usualRules.fenceTicks - 1);
        game.submit(door);
        waitTicks(game, usualRules.penTicks - 1);
        QCOMPARE(game.state().fences.size(), 4);
        waitTicks(game, usualRules.fenceTicks - usualRules.penTicks + 1);
        QVERIFY(game.state().roundup->pens.isEmpty());
    }

    static void aGangwayIsOneSideOfAPenThatGoesOnFilling() {
        Game game = roundupOn("3", {"H.>.....$", ".#######.", ".........", "########C"});
        game.submit(command::Line{{6, 0}, {6, 0}});
        waitTicks(game, 100);
        QCOMPARE(ratsIn(game.state(), game.state().roundup->pens.first()), 3);
    }

    static void ratsThatAreKeptTooLongGnawTheirWayOut() {
        Game game = roundupOn("9", {"H.>......$", ".########.", "..........", "#########C"});
        game.submit(command::Line{{6, 0}, {6, 0}});
        waitTicks(game, 800);
        game.submit(command::Line{{7, 0}, {7, 0}});
        QCOMPARE(countOf(waitTicks(game, 200), Event::Kind::Gnawed), 0);
        QVERIFY(countOf(waitTicks(game, 300), Event::Kind::CheeseTaken) > 0);
    }

    static void planksTrickleBackOnlyWhileTimeRuns() {
        State state = pantry().state();
        state.roundup->planks = 0;
        Game game = gameFrom(state);
        VERIFY_REFUSED(game.submit(door), "No planks");
        waitTicks(game, 30 * ticksPerSecond);
        QCOMPARE(planksLeft(game.state()), usualRules.mostFreePlanks);
    }

    static void buildingStartsTheClock() {
        Game game(seeded(roundupMode, 1));
        game.submit(command::DropFence{});
        QCOMPARE(game.state().status, Status::Playing);
    }

    static void aDroppedFenceReachesFromWallToWall() {
        Game game = roundupOn(
            "1", {"H....", ".#...", ".....", "..C..", ".....", ".....", ".#..$", "....."});
        game.submit(command::DropFence{});
        QCOMPARE(game.state().grid,
                 Grid({".....", ".#...", ".+...", ".+...", ".+...", ".+...", ".#...", "....."}));
    }
};

const Suite<PensTest> pensSuite;

} // namespace gridchase::testing

#include "pens_test.moc"
