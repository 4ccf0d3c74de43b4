#include "core/game/advice.h"
#include "core/rules/level.h"
#include "core/rules/turn.h"
#include "core/solver/solver.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class SolverTest : public QObject {
    Q_OBJECT

    // Tries every sequence of moves, remembering nothing.
    static bool canWinWithin(const State& state, int moves) {
        const std::array<Move, 5> all{Direction::Up, Direction::Down, Direction::Left,
                                      Direction::Right, waitMove};
        return moves > 0 && std::ranges::any_of(all, [&](Move move) {
                   State next = state;
                   Position position = state.position();
                   RouteCache routes;
                   const TurnEnd end = takeTurn(state, position, move, routes);
                   next.stepTo(position);
                   return end == TurnEnd::Won ||
                          (end == TurnEnd::Safe && canWinWithin(next, moves - 1));
               });
    }

private slots:
    static void agreesWithTryingEverything_data() { addStrategyRows(); }

    static void agreesWithTryingEverything() {
        constexpr int depth = 6;
        Random random{1};
        int solved = 0;
        for (int round = 0; round < 60; ++round) {
            const Grid grid = randomGrid({7, 4}, 25, random);
            const std::array cells{randomFloor(grid, random), randomFloor(grid, random),
                                   randomFloor(grid, random)};
            const Map map = chaseOn(grid, cells[0], cells[1], cells[2]);
            if (cells[0] == cells[1] || cells[0] == cells[2])
                continue;
            Game game(Options{.mode = &pursuitMode, .chasers = {&strategyOfRow()}, .map = map});
            const Plan plan = solveChase(game.state());
            const int par = static_cast<int>(plan.moves.size());
            const bool isSolved = plan.verdict == Plan::Verdict::Solved;
            QVERIFY(plan.verdict != Plan::Verdict::Unknown);
            QVERIFY(!canWinWithin(game.state(), isSolved ? std::min(depth, par - 1) : depth));
            play(game, plan.moves);
            QCOMPARE(game.state().status == Status::Won, isSolved);
            solved += isSolved ? 1 : 0;
        }
        QVERIFY(solved >= 10);
    }

    static void aSurveyGivesEachCellsPar() {
        State state = stateOn(pursuitMode, pocketPuzzle());
        state.exit.reset();
        RouteCache routes;
        const Survey survey = surveyExits(state, solverEffort, routes);
        for (int y = 0; y < state.grid.height(); ++y)
            for (int x = 0; x < state.grid.width(); ++x) {
                state.exit = {x, y};
                QCOMPARE(survey.pars[state.grid.indexOf({x, y})],
                         state.grid.isFloor({x, y}) ? solveChase(state).moves.size() : 0);
            }
    }

    static void theCapGivesUnknownNeverUnsolvable() {
        const State hopeless = stateOn(pursuitMode, {"C.....G.E"});
        QCOMPARE(solveChase(hopeless).verdict, Plan::Verdict::Unsolvable);
        QCOMPARE(solveChase(hopeless, {}, 3).verdict, Plan::Verdict::Unknown);
    }

    // None of these has the effort for a search of all positions.
    static void aLargeBoardThatTheShortestWalkWinsIsSolvedAtOnce() {
        const auto planOn = [](int side, Cell chaser, const Strategy& strategy, int effort) {
            const Map map = chaseOn(Grid::room({side, side}), {100, 100}, chaser, Cell{10, 10});
            return solveChase(Game(Options{&pursuitMode, 1, 1, 1, {}, {&strategy}, map}).state(),
                              {}, effort);
        };
        QCOMPARE(planOn(128, {126, 126}, axisStrategy, 200).moves.size(), 180);
        QCOMPARE(planOn(2048, {2000, 2000}, pathStrategy, 1).moves.size(), 180);
        QCOMPARE(solveChase(stateOn(pursuitMode, {"C....G#E"}), {}, 1).verdict,
                 Plan::Verdict::Unsolvable);
    }

    static void aCancelledSearchStopsAtOnce() {
        int asked = 0;
        const Plan plan =
            solveChase(stateOn(pursuitMode, pocketPuzzle()), [&] { return ++asked == 3; });
        QCOMPARE(plan.verdict, Plan::Verdict::Unknown);
        QCOMPARE(asked, 3);
    }

    static void theAdviceCountsTheMovesToUndo() {
        // The cat can spare one turn in its race to the exit, but not two.
        Game game = gameOn(pursuitMode, {"C..E...G"});
        play(game, "..");
        QCOMPARE(adviseOn(game.attempt()).plan.verdict, Plan::Verdict::Unsolvable);
        for (int toUndo = 1; game.state().isInPlay(); ++toUndo) {
            QCOMPARE(adviseOn(game.attempt()).movesToUndo, toUndo);
            play(game, ".");
        }
        QCOMPARE(adviseOn(game.attempt()).movesToUndo, game.state().moves - 1);
        game.submit(input::Rewind{1});
        QCOMPARE(adviseOn(game.attempt()).plan.moves.size(), 3);
    }

    static void noUndoHelpsAPuzzleThatNeverHadASolution() {
        Game game = gameOn(pursuitMode, {"C......G.E"});
        play(game, "RL");
        QVERIFY(!adviseOn(game.attempt()).movesToUndo);
        QCOMPARE(adviseOn(game.attempt(), [] { return true; }).plan.verdict,
                 Plan::Verdict::Unknown);
    }
};

const Suite<SolverTest> solverSuite;

} // namespace gridchase::testing

#include "solver_test.moc"
