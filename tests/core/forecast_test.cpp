#include "core/grid/walk.h"
#include "core/rules/chasers.h"
#include "core/rules/real_time.h"
#include "core/solver/forecast.h"
#include "tests/core/rows.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class ForecastTest : public QObject {
    Q_OBJECT

    // Cat and chaser at random cells of a random board.
    static State chaseIn(const Mode& mode, const Strategy& strategy, Random& random) {
        const Grid grid = randomGrid({16, 12}, 20, random);
        const Cell cat = random.pick(largestArea(grid));
        Cell chaser = cat;
        while (chaser == cat)
            chaser = randomFloor(grid, random);
        const Map map = chaseOn(grid, cat, chaser);
        State state = Game(Options{.mode = &mode, .chasers = {&strategy}, .map = map}).state();
        state.cat.facing = random.pick(directions);
        return state;
    }

private slots:
    static void isTheRouteWalked_data() {
        QTest::addColumn<QString>("strategyName");
        QTest::addColumn<QString>("modeName");
        for (const Strategy* strategy : aimingStrategies())
            for (const Mode* mode : {&pursuitMode, &ghostMode})
                QTest::addRow("%s in %s", strategy->name, mode->name)
                    << strategy->name << mode->name;
    }

    static void isTheRouteWalked() {
        const Mode& mode = modeOfRow();
        Random random{1};
        for (int round = 0; round < 40; ++round) {
            State state = chaseIn(mode, strategyOfRow(), random);
            RouteCache routes;
            const Forecast predicted =
                forecast(strategyOfRow(), {state.grid, state.position(), 0, routes});
            QList<Cell> walked{state.chasers[0].cell};
            state.status = Status::Playing;
            Events events;
            for (int moment = 0; moment < 2000 && state.isInPlay(); ++moment) {
                mode.isTimed ? mode.tick(state, events, routes)
                             : mode.apply(state, command::SkipTurn{}, events, routes);
                if (state.chasers[0].cell != walked.last())
                    walked.append(state.chasers[0].cell);
            }
            QCOMPARE(walked, predicted.route);
            QCOMPARE(predicted.end,
                     state.isInPlay() ? Forecast::End::Stuck : Forecast::End::Catches);
        }
    }

    static void stopsAtItsLimit() {
        const Grid grid({20, 1}, Tile::Floor);
        RouteCache routes;
        const Forecast cut = forecast(
            sightStrategy, {grid, {{19, 0}, Direction::Up, {ChaserPosition{}}}, 0, routes}, 3);
        QCOMPARE(cut.route, QList<Cell>({{0, 0}, {1, 0}, {2, 0}, {3, 0}}));
        QCOMPARE(cut.end, Forecast::End::StillGoing);
    }

    static void aRaceShowsWhoGetsStuck() {
        const Grid grid = gridOf({".....", //
                                  "..#..", //
                                  "....."});
        const QList<Forecast> runners = race(grid, {0, 1}, {4, 1}, Direction::Right);
        QCOMPARE(runners.size(), std::ssize(aimingStrategies()));
        for (const Forecast& runner : runners) {
            const bool arrives = runner.strategy->searchesRoutes;
            QCOMPARE(runner.end, arrives ? Forecast::End::Catches : Forecast::End::Stuck);
            QCOMPARE(runner.steps(), arrives ? 4 : 1);
            QCOMPARE(runner.length, arrives ? 2 + 2 * std::sqrt(2.0) : 1);
        }
    }

    static void noStrategyCrossesALine_data() { addStrategyRows(); }

    static void noStrategyCrossesALine() {
        constexpr int side = 13;
        for (int top = 1; top < side - 1; ++top)
            for (int bottom = 1; bottom < side - 1; ++bottom) {
                Grid grid({side, side}, Tile::Floor);
                for (const Cell cell : line({top, 0}, {bottom, side - 1}) + QList{Cell{top, 0}})
                    grid.set(cell, Tile::Wall);
                const Cell cat{side - 1, bottom};
                const Walk catsSide(grid, cat);
                for (const Cell cell : race(grid, {0, top}, cat, Direction::Left)
                                           .value(rowOf(&strategyOfRow()))
                                           .route)
                    QVERIFY(!catsSide.stepsTo(cell));
            }
    }
};

const Suite<ForecastTest> forecastSuite;

} // namespace gridchase::testing

#include "forecast_test.moc"
