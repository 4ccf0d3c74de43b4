#include "core/formats/saved_json.h"
#include "core/generators/generators.h"
#include "core/grid/walk.h"
#include "core/rules/level.h"
#include "core/solver/solver.h"
#include "tests/core/rows.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class BoardsTest : public QObject {
    Q_OBJECT

    static bool hasPockets(Grid grid) {
        for (const Cell cell : largestArea(grid))
            grid.set(cell, Tile::Wall);
        return grid.hasFloor();
    }

    static bool isClosedAndConnected(const State& state) {
        Grid closed = state.grid;
        closed.setBorder(Tile::Wall);
        return closed == state.grid && !hasPockets(state.grid) &&
               (!state.mode().isGame() || errorOf([&] { checkState(state); }).isEmpty());
    }

private slots:
    static void everySizeGivesAClosedConnectedBoard_data() { addModeRows(); }

    static void everySizeGivesAClosedConnectedBoard() {
        const bool isSlow = &modeOfRow() == &pursuitMode;
        const int smallest = isSlow ? smallestPuzzleSide : limits::smallestSide;
        const int stride = isSlow ? 11 : 1;
        int count = 0;
        for (int height = smallest; height <= 29; height += stride)
            for (int width = smallest; width <= 40; width += stride) {
                ++count;
                Options options = seededRow(count, isSlow ? 1 : 1 + count % 23);
                options.size = {width, height};
                const State state =
                    options.mode->isGame() ? startLevel(options) : boardOf(startDrawing(options));
                QCOMPARE(state.grid.size(), Size({width, height}));
                QVERIFY2(isClosedAndConnected(state), state.grid.rows().join('\n'));
            }
    }

    static void theSmallestBoardsWorkAtEveryLevel_data() { addModeRows(&Mode::isTimed); }

    static void theSmallestBoardsWorkAtEveryLevel() {
        for (int level = 1; level <= limits::level; ++level)
            for (const Size size : {Size{5, 5}, Size{6, 5}, Size{5, 8}, Size{7, 7}, Size{60, 5}}) {
                Options options = seededRow(level, level);
                options.size = size;
                QVERIFY(isClosedAndConnected(startLevel(options)));
            }
    }

    static void aSeedDecidesTheBoard_data() { addGameRows(); }

    static void aSeedDecidesTheBoard() {
        const int level = modeOfRow().hasLevels ? 26 : 3;
        const State first = startLevel(seededRow(11, level));
        QVERIFY(startLevel(seededRow(11, level)) == first);
        const State other = startLevel(seededRow(12, level));
        QVERIFY(other.grid != first.grid || other.cat != first.cat);
    }

    static void wallsAndLinesAreSquaresOf9To40() {
        for (const Mode* mode : {&wallsMode, &linesMode}) {
            QList<int> sides;
            for (int seed = 0; seed < 300; ++seed) {
                const Grid grid = gridchase::gridOf(startSession(seeded(*mode, seed)));
                QCOMPARE(grid.width(), grid.height());
                QCOMPARE(grid == Grid::room(grid.size()), !mode->isGame());
                sides.append(grid.width());
            }
            QCOMPARE(std::ranges::min(sides), 9);
            QCOMPARE(std::ranges::max(sides), 40);
        }
    }

    static void ghostBeginsOnAnOpenField() {
        const Grid grid = startLevel(seeded(ghostMode, 1)).grid;
        QCOMPARE(grid, Grid::room(grid.size()));
    }

    static void aGeneratedPuzzleIsWonAtItsPar_data() { addStrategyRows(); }

    static void aGeneratedPuzzleIsWonAtItsPar() {
        for (const int level : {1, 2, 5, 9, 30, limits::level}) {
            Options options = seeded(pursuitMode, level, level);
            if (&strategyOfRow() != &sightStrategy)
                options.chasers = {&strategyOfRow()};
            Game game(options);
            const State start = game.state();
            const Plan plan = solveChase(start);
            QCOMPARE(plan.moves.size(), start.par.value());
            if (!strategyOfRow().searchesRoutes)
                QVERIFY(start.par > Walk(start.grid, start.cat.cell).stepsTo(start.exit.value()));
            play(game, plan.moves);
            QCOMPARE(game.state().status, Status::Won);
        }
    }

    static void aPuzzlePastItsLimitsIsRefused() {
        Options options = seeded(pursuitMode, 1);
        options.size = {largestPuzzleSide + 1, smallestPuzzleSide};
        VERIFY_REFUSED(startLevel(options), "A generated puzzle");
        options.size.reset();
        options.chasers = StrategyList(mostPuzzleChasers + 1, &sightStrategy);
        VERIFY_REFUSED(startLevel(options), "A generated puzzle");
    }
};

const Suite<BoardsTest> boardsSuite;

} // namespace gridchase::testing

#include "boards_test.moc"
