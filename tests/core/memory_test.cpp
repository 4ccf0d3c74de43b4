#include "core/solver/forecast.h"
#include "core/solver/solver.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

// No strategy of the game's own remembers or looks at its pack, so these two stand in.
class MemoryTest : public QObject {
    Q_OBJECT

    // Sleeps for three turns, then steps down once.
    static constexpr Strategy sleeper{
        .name = "sleeper", .decide = [](const Chase& chase) {
            const int slept = chase.memory().count;
            return Decision{slept == 3 ? chase.chaser() + Direction::Down : chase.chaser(),
                            chase.cat(),
                            {.count = std::min(4, slept + 1)}};
        }};

    // Heads for the first of its pack.
    static constexpr Strategy follower{
        .name = "follower", .decide = [](const Chase& chase) {
            const Cell leader = chase.position.chasers[0].cell;
            return Decision{approach(chase.chaser(), leader, 1), leader};
        }};

    static Game gameWith(const Mode& mode, const Rows& rows, const StrategyList& pack) {
        return Game(Options{.mode = &mode, .chasers = pack, .map = mapOf(rows)});
    }

private slots:
    // While it sleeps, positions differ in nothing but its memory.
    static void theSolverTellsPositionsApartByMemory() {
        Game game = gameWith(pursuitMode, {"CGE", "#.#"}, {&sleeper});
        const Plan plan = solveChase(game.state());
        QCOMPARE(plan.moves.size(), 6);
        play(game, plan.moves);
        QCOMPARE(game.state().status, Status::Won);
        QCOMPARE(game.stateAt(2).chasers[0].memory.count, 2);
    }

    static void inRealTimeItRemembersOnceAStep() {
        Game game = gameWith(ghostMode, {"CGF", "#.#"}, {&sleeper});
        const int msPerStep = stepEnergy / game.state().speeds.chaser * tickMs;
        play(game, "U");
        game.submit(input::Advance{3 * msPerStep});
        QCOMPARE(game.state().chasers[0].memory.count, 3);
        game.submit(input::Advance{msPerStep});
        QCOMPARE(game.state().chasers[0].cell, Cell({1, 1}));
    }

    static void aForecastWaitsForIt() {
        const State state = gameWith(pursuitMode, {"CGE", "#.#"}, {&sleeper}).state();
        RouteCache routes;
        const Forecast ahead = forecast(sleeper, {state.grid, state.position(), 0, routes});
        QCOMPARE(ahead.route, QList<Cell>({{1, 0}, {1, 1}}));
        QCOMPARE(ahead.end, Forecast::End::Stuck);
    }

    static void aStrategySeesItsPack() {
        Game game = gameWith(pursuitMode, {"G...G.C"}, {&sleeper, &follower});
        play(game, "..");
        QCOMPARE(game.state().chasers[1].cell, Cell({2, 0}));
    }
};

const Suite<MemoryTest> memorySuite;

} // namespace gridchase::testing

#include "memory_test.moc"
