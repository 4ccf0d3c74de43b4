#include "core/formats/state_check.h"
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
            game.markAssisted();
        play(game, "R");
        if (mode.isTimed)
            game.pass(tickMs);
        return game;
    }

    static Game huntUnderWay() {
        Game game(seeded(huntMode, 1));
        play(game, "U");
        game.pass(500);
        return game;
    }

private slots:
    static void randomPlayKeepsEveryRule_data() { addModeRows(); }

    static void randomPlayKeepsEveryRule() {
        Random random{1};
        for (int level = 1; level <= 12; level += 2) {
            Game game(seeded(modeOfRow(), level, level));
            for (int round = 0; round < 200; ++round) {
                const Progress before = game.progress();
                if (!errorOf([&] { game.apply(randomCommand(game.state(), random)); }).isEmpty())
                    QVERIFY(game.progress() == before);
                actAtRandom(game, random);
                QCOMPARE(errorOf([&] { checkState(game.state()); }), "");
            }
        }
    }

    static void undoAndRedoWalkTheHistory() {
        Game game = gameOn(pursuitMode, {"C...G"});
        VERIFY_REFUSED(game.undo(), "nothing to undo");
        const State start = game.state();
        play(game, "RR");
        const State caught = game.state();
        QCOMPARE(caught.status, Status::Over);
        game.undo();
        game.undo();
        QVERIFY(game.state() == start);
        game.redo();
        game.redo();
        QVERIFY(game.state() == caught);
        VERIFY_REFUSED(game.redo(), "nothing to redo");
        QVERIFY(!game.isAssisted());
    }

    static void aNewMoveDropsTheRedoSteps() {
        Game game = gameOn(wallsMode, {"..C...F"});
        play(game, "RRR");
        game.returnTo(1);
        play(game, "U"); // a turn on the spot is no move
        QCOMPARE(game.lastMoment(), 3);
        play(game, "L");
        QCOMPARE(game.lastMoment(), 2);
        QVERIFY(!game.canRedo());
    }

    static void aTimedModeHasNoUndoAndAPuzzleNoClock() {
        VERIFY_REFUSED(huntUnderWay().undo(), "not possible in Hunt");
        VERIFY_REFUSED(gameOn(wallsMode, {"CF"}).pass(10), "not possible in Walls");
    }

    static void theNextLevelKeepsTheScoreAndGivesTheUsualBoard() {
        Game game = wonLevel(huntMode, 4);
        const int score = game.state().score;
        VERIFY_REFUSED(huntUnderWay().proceed(), "nothing to continue");
        game.proceed();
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
        VERIFY_REFUSED(game.proceed(), "over");
    }

    static void theScoreStopsAtItsLimit() {
        State state;
        state.score = limits::counter - 1;
        addScore(state, 500);
        QCOMPARE(state.score, limits::counter);
    }

    static void retryGivesTheSameBoardAndNewAnother() {
        Game game = huntUnderWay();
        game.retry();
        QVERIFY(game.state() == startLevel(seeded(huntMode, 1)));
        game.newBoard();
        QVERIFY(game.state() == startLevel(seeded(huntMode, seedAfter(1))));
    }

    static void aNewBoardStartsTheRunOver() {
        Game game = wonLevel(huntMode, 4);
        game.proceed();
        game.newBoard();
        QCOMPARE(game.state().options.level, 4);
        QCOMPARE(game.state().score, 0);
    }

    static void onlyAChangeInMidGameIsAssistance() {
        Game before(seeded(huntMode, 1));
        before.changeOptions(seeded(huntMode, 1, 9));
        QVERIFY(!before.isAssisted());
        Game during = huntUnderWay();
        during.changeOptions(seeded(huntMode, 1, 9));
        QVERIFY(during.isAssisted());
        QCOMPARE(during.state().status, Status::Ready);
        QVERIFY(during.state().speeds == before.state().speeds);
        during.newBoard();
        QVERIFY(!during.isAssisted());
    }

    static void assistanceLastsForARunOrOnePuzzle() {
        Game run = wonLevel(huntMode, 1, true);
        run.proceed();
        QVERIFY(run.isAssisted());
        Game puzzle = wonLevel(wallsMode, 1, true);
        puzzle.undo();
        QVERIFY(puzzle.isAssisted());
        puzzle.retry();
        QVERIFY(puzzle.isAssisted());
        Game generated(seeded(wallsMode, 1));
        generated.markAssisted();
        play(generated, wallsMode.solve(generated.state(), {}).moves);
        generated.proceed();
        QVERIFY(!generated.isAssisted());
    }

    // On a map that places the cat, the next level is the puzzle whose solution was just shown.
    static void assistanceStaysWithAMapsPuzzle() {
        Game game = wonLevel(wallsMode, 1, true);
        game.proceed();
        QVERIFY(game.isAssisted());
        Options options = game.state().options;
        options.level = 7;
        game.changeOptions(options);
        QVERIFY(game.isAssisted());
        options.map = mapOf({"C.F"});
        game.changeOptions(options);
        QVERIFY(!game.isAssisted());
    }

    static void anotherModeIsAnotherGame_data() { addModeRows(); }

    static void anotherModeIsAnotherGame() {
        for (Game game : {huntUnderWay(), Game(seeded(linesMode, 1))}) {
            if (&game.mode() == &modeOfRow())
                continue;
            game.changeOptions(seeded(modeOfRow(), 2));
            QVERIFY(game.progress() == Game(seeded(modeOfRow(), 2)).progress());
        }
    }
};

const Suite<GameTest> gameSuite;

} // namespace gridchase::testing

#include "game_test.moc"
