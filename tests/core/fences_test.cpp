#include "core/rules/fences.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class FencesTest : public QObject {
    Q_OBJECT

    static Game yard(Speeds speeds = {}) {
        return gameFrom(sceneOn(huntMode,
                                {"..#.C.R.G.", //
                                 "..........", //
                                 ".........."},
                                speeds, "path"));
    }

private slots:
    static void skipsWallsAndPieces() {
        Game game = yard();
        QCOMPARE(
            countOf(game.submit(command::Line{{0, 0}, {9, 0}}).events, Event::Kind::FenceBuilt), 6);
        QCOMPARE(game.state().grid.rows()[0], "==#=.=.=.=");
        QCOMPARE(planksLeft(game.state()), plankSupply - 6);
    }

    static void endsWhereThePlanksRunOut() {
        Game game = gameOn(huntMode, {"CRG" + QString(plankSupply + 2, u'.')});
        const Cell end{plankSupply + 4, 0};
        game.submit(command::Line{{3, 0}, end});
        QCOMPARE(game.state().grid.rows()[0], "..." + QByteArray(plankSupply, '=') + "..");
        VERIFY_REFUSED(game.submit(command::Line{end, end}), "No planks");
    }

    static void crumblesOnTimeAndReturnsItsPlanks() {
        Game game = yard();
        const Grid bare = game.state().grid;
        game.submit(command::Line{{0, 2}, {3, 2}});
        game.submit(input::Advance{(fenceTicks - 1) * tickMs});
        QCOMPARE(game.state().fences.size(), 4);
        QCOMPARE(countOf(game.submit(input::Advance{tickMs}).events, Event::Kind::FenceCrumbled),
                 4);
        QCOMPARE(game.state().grid, bare);
        QCOMPARE(planksLeft(game.state()), plankSupply);
    }

    static void isDroppedBehindTheCat() {
        Game game = gameOn(huntMode, {"....R", "..C..", "....G"});
        game.submit(command::DropFence{});
        QCOMPARE(game.state().grid, Grid({".=...", ".=...", ".=..."}));
    }

    static void aRefusalChangesNothing() {
        Game game = yard();
        const Attempt before = game.attempt();
        VERIFY_REFUSED(game.submit(command::Line{{2, 0}, {2, 0}}), "free floor");
        VERIFY_REFUSED(game.submit(command::Line{{0, 0}, {10, 0}}), "(10, 0) is outside");
        QVERIFY(game.attempt() == before);
        Game other(seeded(ratsMode, 1));
        VERIFY_REFUSED(other.submit(command::DropFence{}), "not possible in Rats");
    }

    static void aChaserReplansBeforeItsNextStep() {
        Game game = gameFrom(sceneOn(huntMode, {"C...G#R", ".....##"}, {.chaser = 100}, "path"));
        game.submit(input::Advance{9 * tickMs});
        game.submit(command::Line{{3, 0}, {3, 0}});
        game.submit(input::Advance{tickMs});
        QCOMPARE(game.state().chasers[0].cell, Cell({4, 1}));
    }

    static void aPennedRatScoresMore() {
        const auto eat = [](bool withFence) {
            Game game = gameFrom(sceneOn(huntMode, {"CR..#G#R"}, {.cat = 100}));
            if (withFence)
                game.submit(command::Line{{2, 0}, {2, 0}});
            play(game, "R");
            return game.submit(input::Advance{tickMs}).events.at(0);
        };
        QCOMPARE(eat(false).kind, Event::Kind::RatEaten);
        QCOMPARE(eat(true).kind, Event::Kind::PennedRatEaten);
        QVERIFY(eat(true).points > eat(false).points);
    }

    static void aFenceInTheOpenIsNoPen() {
        Rows rows(20, QString(20, u'.'));
        rows[0] = "CRG.................";
        Game game = gameOn(huntMode, rows);
        game.submit(command::Line{{1, 1}, {1, 1}});
        QVERIFY(!isPenned(game.state(), {1, 0}, {0, 0}));
    }
};

const Suite<FencesTest> fencesSuite;

} // namespace gridchase::testing

#include "fences_test.moc"
