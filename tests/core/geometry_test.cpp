#include "core/grid/geometry.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    static void lineFollowsApproach_data() {
        QTest::addColumn<Cell>("from");
        QTest::addColumn<Cell>("to");
        QTest::addColumn<QList<Cell>>("cells");
        QTest::newRow("straight") << Cell{2, 5} << Cell{2, 2}
                                  << QList<Cell>{{2, 4}, {2, 3}, {2, 2}};
        QTest::newRow("diagonal, where k = 1 and 2 give one cell")
            << Cell{0, 0} << Cell{3, 3} << QList<Cell>{{1, 1}, {2, 2}, {3, 3}};
        QTest::newRow("two cells in a column, unlike Bresenham's")
            << Cell{1, 1} << Cell{8, 4}
            << QList<Cell>{{2, 1}, {3, 2}, {4, 2}, {5, 3}, {6, 3}, {7, 3}, {7, 4}, {8, 4}};
        QTest::newRow("negative") << Cell{0, 0} << Cell{-1, -3}
                                  << QList<Cell>{{0, -1}, {-1, -2}, {-1, -3}};
        QTest::newRow("one point") << Cell{4, 4} << Cell{4, 4} << QList<Cell>{};
    }

    static void lineFollowsApproach() {
        QFETCH(const Cell, from);
        QFETCH(const Cell, to);
        QFETCH(const QList<Cell>, cells);
        QCOMPARE(line(from, to), cells);
    }

    static void approachRoundsTheExactPoint() {
        const Point exact = exactApproach({1, 1}, {7, 9}, 3);
        QCOMPARE(exact.x, 2.8);
        QCOMPARE(exact.y, 3.4);
        QCOMPARE(approach({1, 1}, {7, 9}, 3), Cell({3, 3}));
        QCOMPARE(approach({1, 1}, {7, 9}, 0), Cell({1, 1}));
        QCOMPARE(approach({1, 1}, {7, 9}, 15), Cell({10, 13}));
        QCOMPARE(approach({5, 5}, {5, 5}, 3), Cell({5, 5}));
    }

    static void everyLineIsAChainToItsEnd() {
        for (int y = -25; y <= 25; ++y)
            for (int x = -25; x <= 25; ++x) {
                Cell last;
                for (const Cell cell : line({}, {x, y})) {
                    QCOMPARE(axisDistance(last, cell), 1);
                    last = cell;
                }
                QCOMPARE(last, Cell({x, y}));
            }
    }

    static void aLineHasOneShapeEverywhere() {
        Random random{1};
        for (int round = 0; round < 50; ++round) {
            const Cell end{random.between(-900, 900), random.between(-900, 900)};
            const Cell shift{random.below(limits::side), random.below(limits::side)};
            QList<Cell> shifted = line({}, end);
            for (Cell& cell : shifted)
                cell = cell + shift;
            QCOMPARE(line(shift, end + shift), shifted);
        }
    }

    static void directionsHaveNamesAndOpposites() {
        QCOMPARE(offset(Direction::Up), Cell({0, -1}));
        QCOMPARE(offset(Direction::Right), Cell({1, 0}));
        for (const Direction way : directions) {
            QCOMPARE(Cell() + way + opposite(way), Cell());
            QVERIFY(directionNamed(nameOf(way)) == way);
        }
        QVERIFY(!directionNamed("north"));
    }
};

const Suite<GeometryTest> geometrySuite;

} // namespace gridchase::testing

#include "geometry_test.moc"
