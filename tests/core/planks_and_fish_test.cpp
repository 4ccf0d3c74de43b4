#include "core/formats/game_code.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/game/advice.h"
#include "core/game/input_text.h"
#include "core/protocol/interpreter.h"
#include "core/rules/turn.h"
#include "core/solver/solver.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class PlanksAndFishTest : public QObject {
    Q_OBJECT

    static Game puzzle(const Rows& rows) {
        return Game(onMap({.mode = &pursuitMode}, mapOf(rows)));
    }

    // Only a plank at once keeps the chaser off while the cat fetches the fish.
    static Game larder() {
        return puzzle({"planks: 1", "goal: fish", "E.C..G", "##.###", "##F###"});
    }

    // Tries every command that a player could give, and knows nothing of positions.
    static bool winsWithin(const State& state, int moves, RouteCache& routes) {
        if (!state.isInPlay() || moves == 0)
            return state.status == Status::Won;
        QList<Move> all{waitMove};
        for (const Direction way : directions) {
            all.append(way);
            if (mayLay(state, state.position(), state.cat.cell + way))
                all.append(Lay{state.cat.cell + way});
        }
        return std::ranges::any_of(all, [&](Move move) {
            State next = state;
            Events events;
            pursuitMode.apply(next, commandFor(move), events, routes);
            return winsWithin(next, moves - 1, routes);
        });
    }

private slots:
    static void bothAreOffUnlessAskedFor() {
        Game game = puzzle({"EFC..G"});
        QVERIFY(game.state().fish.isEmpty());
        VERIFY_REFUSED(game.submit(commandFor(Lay{{3, 0}})), "not possible in Pursuit");
        QVERIFY(!Conversation(game).greeting().contains("planks"));
    }

    static void aPlankTakesATurnStaysAndIsUndone() {
        Game game = larder();
        const State start = game.state();
        game.submit(commandFor(Lay{{3, 0}}));
        QCOMPARE(game.state().chasers[0].cell, Cell({4, 0}));
        play(game, "R" + QString(1000, u'.'));
        QCOMPARE(game.state().grid.rows()[0], "...=..");
        QCOMPARE(game.state().cat.cell, Cell({2, 0}));
        VERIFY_REFUSED(game.submit(commandFor(Lay{{1, 0}})), "No planks left");
        game.submit(input::Rewind{0});
        QVERIFY(game.state() == start);
    }

    static void aPlankNeedsOneFreeCellBesideTheCat() {
        Game game = puzzle({"planks: 9", "goal: fish", ".E...", "FCG..", ".|..."});
        for (const char* line : {"line 1 0 1 0", "line 0 1 0 1", "line 2 1 2 1", "line 1 2 1 2",
                                 "line 1 1 1 1", "line 0 0 0 0", "line 9 9 9 9", "line 0 0 0 2"})
            VERIFY_REFUSED(game.submit(parseInput(line)), "one free cell beside the cat");
        QCOMPARE(game.state().moves, 0);
    }

    static void theExitOpensAfterTheLastFishAndWithoutOneThatFishWins() {
        Game game = puzzle({"goal: fish", "CEF#G"});
        play(game, "RR");
        QVERIFY(game.state().isInPlay() && game.state().fish.isEmpty());
        play(game, "L");
        QCOMPARE(game.state().status, Status::Won);

        game = puzzle({"goal: fish", "FCF..G"});
        play(game, "RLL");
        QCOMPARE(game.state().status, Status::Won);
        game.searchForPar();
        QCOMPARE(game.state().par, 3);
    }

    static void hintsAndUndoAdviceKnowThem() {
        Game game = larder();
        QCOMPARE(solveChase(game.state()).moves.size(), 7);
        VERIFY_CONTAINS(QString(Conversation(game).answer("hint")), R"("hint":"line 3 0 3 0")");
        play(game, "DD");
        QCOMPARE(adviseOn(game.attempt()).movesToUndo, 2);
    }

    static void parIsTheFewestMovesOnRandomBoards() {
        constexpr int deepest = 5;
        Random random{5};
        int solved = 0;
        for (int round = 0; round < 60; ++round) {
            Letters letters = randomGrid({4, 3}, 15, random).rows();
            for (const char piece : {'F', 'E', 'G', 'C'})
                letters[random.below(3)][random.below(4)] = piece;
            Map map;
            setLetters(map, letters);
            if (!map.has(Role::Chaser))
                continue;
            const State state = Game({.mode = &pursuitMode,
                                      .chasers = {random.pick(strategies())},
                                      .map = map,
                                      .planks = 2,
                                      .goal = Goal::Fish})
                                    .state();
            const Plan plan = solveChase(state);
            const bool isShort =
                plan.verdict == Plan::Verdict::Solved && plan.moves.size() <= deepest;
            const int par = isShort ? static_cast<int>(plan.moves.size()) : deepest + 1;
            RouteCache routes;
            QVERIFY(!winsWithin(state, par - 1, routes));
            QVERIFY(!isShort || winsWithin(state, par, routes));
            solved += isShort ? 1 : 0;
        }
        QVERIFY(solved >= 10);
    }

    static void withTooManyFishForAParTheHintsStillWin() {
        constexpr int effort = 30'000;
        Game game =
            puzzle({"goal: fish", "CFFFFFFF###", "FFFFFFFF#G#", "FFFFFFFF###", "FFFFFFFFFFE"});
        const Plan plan = solveChase(game.state(), {}, effort);
        QCOMPARE(plan.verdict, Plan::Verdict::Winnable);
        game.learnPar(plan);
        QVERIFY(!game.state().par);
        for (int hints = 0; hints < 2 * plan.moves.size() && game.state().isInPlay(); ++hints)
            play(game, solveChase(game.state(), {}, effort).moves.first(1));
        QCOMPARE(game.state().status, Status::Won);
    }

    static void aGeneratedBoardIsTheSameWithThem() {
        for (std::uint32_t seed = 1; seed <= 3; ++seed) {
            Options options = seeded(pursuitMode, seed);
            const State plain = Game(options).state();
            options.goal = Goal::Fish;
            const State fishy = Game(options).state();
            QVERIFY(fishy.grid == plain.grid && fishy.fish.size() == 3);
            QCOMPARE(solveChase(fishy).moves.size(), fishy.par.value());
            options.planks = 1;
            Game game(options);
            game.searchForPar();
            QVERIFY(game.state().fish == fishy.fish && game.state().par.value() <= plain.par);
        }
    }

    static void codesSavesAndRecordingsKeepThem() {
        Options options = seeded(pursuitMode, 4);
        options.chasers = {&packStrategy};
        options.planks = 2;
        options.goal = Goal::Fish;
        QCOMPARE(gameCode(options), "pursuit-4-pack-P2-fish");
        QVERIFY(parseGameCode("Pursuit-4-pack-p2-FISH") == options);
        VERIFY_REFUSED(parseGameCode("pursuit-4-P21"), "planks");

        Game game = larder();
        game.searchForPar();
        game.submit(parseInput("set planks 2"));
        game.searchForPar();
        play(game, {Lay{{3, 0}}, Lay{{1, 0}}, Direction::Down, Direction::Down});
        QVERIFY(std::get<Game>(parseSavedGame(savedGameBytes(game), "a")).attempt() ==
                game.attempt());
        const RecordingFile file(recordingHead(game.run().start) + game.run().inputs.text(), "b");
        QVERIFY(std::get<Game>(file.play()).state() == game.state());
        VERIFY_REFUSED(
            parseSavedGame(savedGameBytes(game).replace("\"planks\":2", "\"planks\":1"), "c"),
            "fences");
        VERIFY_REFUSED(Game(seeded(huntMode, 1)).submit(parseInput("set goal fish")),
                       "not possible");
    }
};

const Suite<PlanksAndFishTest> planksAndFishSuite;

} // namespace gridchase::testing

#include "planks_and_fish_test.moc"
