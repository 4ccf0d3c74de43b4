#include "core/grid/route_cache.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <cmath>
#include <map>
#include <set>

namespace gridchase::testing {

class DistanceFieldTest : public QObject {
    Q_OBJECT

    using Lengths = std::map<Cell, double>;

    // Dijkstra's search as a textbook has it.
    static Lengths plainDijkstra(const Grid& grid, Cell goal) {
        Lengths lengths;
        std::set<std::pair<double, Cell>> queue{{0, goal}};
        while (!queue.empty()) {
            const auto [length, cell] = queue.extract(queue.begin()).value();
            if (lengths.emplace(cell, length).second)
                for (const Cell step : neighbourOffsets)
                    if (grid.allowsStep(cell, cell + step, Mover::Chaser))
                        queue.emplace(length + std::hypot(step.x, step.y), cell + step);
        }
        return lengths;
    }

    static bool agrees(DistanceField& field, const Lengths& lengths, Cell cell) {
        const std::optional<double> length = field.lengthFrom(cell);
        return lengths.contains(cell) ? length && std::abs(*length - lengths.at(cell)) < 1e-9
                                      : !length;
    }

private slots:
    static void matchesPlainDijkstraOnEveryCell() {
        Random random{1};
        for (int round = 0; round < 60; ++round) {
            const Grid grid =
                randomGrid({random.between(3, 30), random.between(3, 30)}, round * 2 / 3, random);
            const Cell goal = randomFloor(grid, random);
            const Lengths lengths = plainDijkstra(grid, goal);
            DistanceField field;
            field.aimAt(grid, goal);
            if (round % 2 == 0)
                field.coverWholeMap();
            for (int y = -1; y <= grid.height(); ++y)
                for (int x = -1; x <= grid.width(); ++x)
                    QVERIFY(agrees(field, lengths, {x, y}));
        }
    }

    static void eachStepLiesOnAShortestRoute() {
        Random random{2};
        RouteCache routes;
        for (int round = 0; round < 30; ++round) {
            const Grid grid = randomGrid({24, 17}, round, random);
            const Cell goal = randomFloor(grid, random);
            const Lengths lengths = plainDijkstra(grid, goal);
            for (const auto& [cell, length] : lengths) {
                const Cell next = routes.to(grid, goal).stepFrom(cell).value();
                QVERIFY(grid.allowsStep(cell, next, Mover::Chaser));
                QCOMPARE(next == cell, cell == goal);
                QVERIFY(std::abs(lengths.at(next) + distance(cell, next) - length) < 1e-9);
            }
        }
    }

    // Few questions leave each search half done, which the next one must not notice.
    static void reuseChangesNoAnswer() {
        Random random{3};
        RouteCache routes;
        Grid grid = randomGrid({20, 20}, 20, random);
        std::array<Cell, 3> goals{};
        for (int round = 0; round < 500; ++round) {
            if (random.oneIn(40))
                grid = randomGrid({random.between(15, 20), random.between(15, 20)}, 20, random);
            if (random.oneIn(3))
                grid.set({random.below(20), random.below(20)},
                         random.oneIn(4) ? Tile::Fence : Tile::Floor);
            Cell& goal = goals.at(random.below(goals.size()));
            if (!grid.isFloor(goal) || random.oneIn(3))
                goal = randomFloor(grid, random);
            const Lengths lengths = plainDijkstra(grid, goal);
            QVERIFY(
                agrees(routes.to(grid, goal), lengths, goal + random.pick(neighbourOffsets) * 2));
            if (random.oneIn(2))
                QVERIFY(agrees(routes.to(grid, goal), lengths, randomFloor(grid, random)));
        }
    }

    static void stopsAtTheLongestLengthAskedFor() {
        DistanceField field;
        field.aimAt(gridOf({"..........", ".........."}), {0, 0});
        QVERIFY(!field.lengthFrom({9, 0}, 3));
        QCOMPARE(field.lengthFrom({3, 0}, 3), 3.0);
        QVERIFY(!field.lengthFrom({3, 1}, 3));
        QCOMPARE(field.lengthFrom({9, 0}), 9.0);
    }

    static void findsNoRouteThroughACorner() {
        QVERIFY(!RouteCache().to(gridOf({".#", "#."}), {0, 0}).stepFrom({1, 1}));
    }
};

const Suite<DistanceFieldTest> distanceFieldSuite;

} // namespace gridchase::testing

#include "distance_field_test.moc"
