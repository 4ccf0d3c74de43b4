#include "core/grid/walk.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class GridTest : public QObject {
    Q_OBJECT

private slots:
    static void beyondTheEdgeIsWall() {
        Grid grid({3, 2}, Tile::Floor);
        QVERIFY(grid.isFloor({2, 1}));
        for (const Cell outside : {Cell{-1, 0}, Cell{3, 0}, Cell{0, -1}, Cell{1, 2}}) {
            grid.set(outside, Tile::Floor);
            QCOMPARE(grid.at(outside), Tile::Wall);
        }
    }

    static void aDiagonalStepNeedsBothSides() {
        Grid grid = gridOf({".#.", //
                            "...", //
                            "..."});
        QVERIFY(!grid.allowsStep({1, 1}, {0, 0}, Mover::Chaser));
        QVERIFY(!grid.allowsStep({0, 0}, {1, 1}, Mover::Chaser));
        QVERIFY(grid.allowsStep({1, 1}, {2, 2}, Mover::Chaser));
        grid.set({2, 1}, Tile::Fence);
        QVERIFY(!grid.allowsStep({1, 1}, {2, 2}, Mover::Chaser));
    }

    static void aCopySharesTheRowsThatItKeeps() {
        const Grid room = Grid::room({4, 4});
        Grid copy = room;
        copy.set({1, 1}, Tile::Wall);
        QCOMPARE(room, gridOf({"####", "#..#", "#..#", "####"}));
        QVERIFY(!copy.isFloor({1, 1}));
        QVERIFY(copy.rows()[2].isSharedWith(room.rows()[2]));
    }

    static void aWalkTakesTheFewestSteps() {

        const Walk walk(gridOf({"..#.#", //
                                "#...#", //
                                "####."}),
                        {0, 0});
        QCOMPARE(walk.stepsTo({3, 0}), 5);
        QCOMPARE(walk.routeTo({3, 0}), QList({Direction::Right, Direction::Down, Direction::Right,
                                              Direction::Right, Direction::Up}));
        for (const Cell unreached : {Cell{4, 2}, Cell{2, 0}, Cell{9, 9}}) {
            QVERIFY(!walk.stepsTo(unreached));
            QVERIFY(walk.routeTo(unreached).isEmpty());
        }
    }

    static void pocketsAreWalledUp() {
        QCOMPARE(withoutPockets(gridOf({".#...", "##.#.", "..###"})),
                 gridOf({"##...", "##.#.", "#####"}));
    }
};

const Suite<GridTest> gridSuite;

} // namespace gridchase::testing

#include "grid_test.moc"
