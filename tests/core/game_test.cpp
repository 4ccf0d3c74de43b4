#include "core/formats/saved_json.h"
#include "core/rules/level.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class GameTest : public QObject {
    Q_OBJECT

    static Game wonLevel(const Mode& mode, int level, bool assisted = false) {
        Options options = optionsOn(mode, {mode.hasRats ? "CR#G" : "CF"});
        options.level = level;
        Game game(options);
        if (assisted)
            game.submit(input::Assist{});
        play(game, "R");
        if (mode.isTimed)
            game.submit(input::Advance{tickMs});
        return game;
    }

    static Game huntUnderWay() {
        Game game(seeded(huntMode, 1));
        play(game, "U");
        game.submit(input::Advance{500});
        return game;
    }

private slots:
    static void randomPlayKeepsEveryRule_data() { addGameRows(); }

    static void randomPlayKeepsEveryRule() {
        Random random{1};
        for (int level = 1; level <= 12; level += 2) {
            Session session = Game(seededRow(level, level));
            const Game& game = std::get<Game>(session);
            for (int round = 0; round < 400; ++round) {
                const Game before = game;
                if (actAtRandom(session, random, 1).isEmpty())
                    QVERIFY(game.attempt() == before.attempt() && game.run() == before.run());
                QCOMPARE(errorOf([&] { checkState(game.state()); }), "");
            }
        }
    }

    static void undoAndRedoWalkTheHistory() {
        Game game = gameOn(pursuitMode, {"C...G"});
        VERIFY_REFUSED(game.submit(input::Undo{}), "nothing to undo");
        const State start = game.state();
        play(game, "RR");
        const State caught = game.state();
        QCOMPARE(caught.status, Status::Over);
        game.submit(input::Undo{});
        game.submit(input::Undo{});
        QVERIFY(game.state() == start);
        game.submit(input::Redo{});
        game.submit(input::Redo{});
        QVERIFY(game.state() == caught);
        VERIFY_REFUSED(game.submit(input::Redo{}), "nothing to redo");
        QVERIFY(!game.isAssisted());
    }

    static void aNewMoveDropsTheRedoSteps() {
        Game game = gameOn(wallsMode, {"..C...F"});
        play(game, "RRR");
        game.submit(input::Rewind{1});
        play(game, "U"); // a turn on the spot is no move
        QCOMPARE(game.timeline().last(), 3);
        play(game, "L");
        QCOMPARE(game.timeline().last(), 2);
        QVERIFY(!game.canRedo());
    }

    static void aTimedModeHasNoUndoAndAPuzzleNoClock() {
        VERIFY_REFUSED(huntUnderWay().submit(input::Undo{}), "not possible in Hunt");
        VERIFY_REFUSED(gameOn(wallsMode, {"CF"}).submit(input::Advance{10}),
                       "not possible in Walls");
    }

    static void theNextLevelKeepsTheScoreAndGivesTheUsualBoard() {
        Game game = wonLevel(huntMode, 4);
        const int score = game.state().score;
        VERIFY_REFUSED(huntUnderWay().submit(input::Continue{}), "nothing to continue");
        game.submit(input::Continue{});
        QCOMPARE(game.state().options.level, 5);
        State direct = startLevel(game.state().options);
        direct.score = score;
        direct.firstLevel = 4;
        QVERIFY(game.state() == direct);
    }

    static void winningTheLastLevelEndsTheRun() {
        Game game = wonLevel(ratsMode, limits::level);
        QCOMPARE(game.state().status, Status::Won);
        QVERIFY(runHasEnded(game.state()));
        VERIFY_REFUSED(game.submit(input::Continue{}), "over");
    }

    static void theScoreStopsAtItsLimit() {
        State state;
        state.score = limits::counter - 1;
        addScore(state, 500);
        QCOMPARE(state.score, limits::counter);
    }

    static void retryGivesTheSameBoardAndNewAnother() {
        Game game = huntUnderWay();
        game.submit(input::Retry{});
        QVERIFY(game.state() == startLevel(seeded(huntMode, 1)));
        game.submit(input::NewBoard{});
        QVERIFY(game.state() == startLevel(seeded(huntMode, seedAfter(1))));
    }

    static void aNewBoardStartsTheRunOver() {
        Game game = wonLevel(huntMode, 4);
        game.submit(input::Continue{});
        game.submit(input::NewBoard{});
        QCOMPARE(game.state().options.level, 4);
        QCOMPARE(game.state().score, 0);
    }

    static void onlyAChangeInMidGameIsAssistance() {
        Game before(seeded(huntMode, 1));
        changeOptions(before, seeded(huntMode, 1, 9));
        QVERIFY(!before.isAssisted());
        Game during = huntUnderWay();
        changeOptions(during, seeded(huntMode, 1, 9));
        QVERIFY(during.isAssisted());
        QCOMPARE(during.state().status, Status::Ready);
        QVERIFY(during.state().speeds == before.state().speeds);
        during.submit(input::NewBoard{});
        QVERIFY(!during.isAssisted());
    }

    static void assistanceLastsForARunOrOnePuzzle() {
        Game run = wonLevel(huntMode, 1, true);
        run.submit(input::Continue{});
        QVERIFY(run.isAssisted());
        Game puzzle = wonLevel(wallsMode, 1, true);
        puzzle.submit(input::Undo{});
        QVERIFY(puzzle.isAssisted());
        puzzle.submit(input::Retry{});
        QVERIFY(puzzle.isAssisted());
        Game generated(seeded(wallsMode, 1));
        generated.submit(input::Assist{});
        play(generated, wallsMode.solve(generated.state(), {}).moves);
        generated.submit(input::Continue{});
        QVERIFY(!generated.isAssisted());
    }

    // On a map that places the cat, the next level is the puzzle whose solution was just shown.
    static void assistanceStaysWithAMapsPuzzle() {
        Game game = wonLevel(wallsMode, 1, true);
        game.submit(input::Continue{});
        QVERIFY(game.isAssisted());
        Options options = game.state().options;
        options.level = 7;
        changeOptions(game, options);
        QVERIFY(game.isAssisted());
    }

    static void theEditorIsNoGame() {
        VERIFY_REFUSED(Game(seeded(linesMode, 1)), "not possible in Lines");
        VERIFY_REFUSED(huntUnderWay().submit(edit::Clear{}), "not possible in Hunt");
    }

    static void aTurnOnTheSpotBelongsToItsMove() {
        Game game = gameOn(wallsMode, {"C...F"});
        play(game, "RUR");
        game.submit(input::Undo{});
        QCOMPARE(game.state().cat.facing, Direction::Up);
        play(game, "D");
        game.submit(input::Redo{});
        QCOMPARE(game.state().cat.cell, Cell({2, 0}));
        QCOMPARE(game.stateAt(1).cat.facing, Direction::Down);
    }

    static void aParFoundAfterTheWinGivesTheSamePoints() {
        Game game = gameOn(pursuitMode, {"C.E.......G"});
        play(game, "..RR");
        game.searchForPar();
        QCOMPARE(game.state().score, 50);
        game.submit(input::Undo{});
        game.submit(input::Redo{});
        QCOMPARE(game.state().score, 50);
    }

    static void aRetryKeepsTheParThatWasFound() {
        Game game = gameOn(pursuitMode, {"C..E...G"});
        game.searchForPar();
        play(game, "R");
        game.submit(input::Retry{});
        QCOMPARE(game.state().par, 3);
    }
};

const Suite<GameTest> gameSuite;

} // namespace gridchase::testing

#include "game_test.moc"
