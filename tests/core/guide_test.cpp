#include "core/generators/generators.h"
#include "core/grid/guided_search.h"
#include "core/grid/route_cache.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

// Every answer is held against that of the plain search.
class GuideTest : public QObject {
    Q_OBJECT

    // From open floor, where most routes tie, to floor in pieces and mazes.
    static Grid anyGrid(int side, int round, Random& random) {
        constexpr std::array wallPercents{0, 2, 10, 20, 30, 40};
        if (round % 4 == 3)
            return makeMaze({side, side}, random.between(1, 2), random.below(2) * 20, random);
        return randomGrid({side, side}, random.pick(wallPercents), random);
    }

    // The cat runs or jumps, fences come and go, and now and then a wall falls.
    static void stir(Grid& grid, Cell& cat, Cell chaser, Random& random) {
        if (const Cell next = cat + random.pick(directions); grid.isFloor(next))
            cat = next;
        if (random.oneIn(30))
            cat = randomFloor(grid, random);
        const Cell beside = (random.oneIn(2) ? cat : chaser) + random.pick(neighbourOffsets);
        if (grid.at(beside) == Tile::Fence || random.oneIn(50))
            grid.set(beside, Tile::Floor);
        else if (grid.isFloor(beside) && beside != cat && beside != chaser && random.oneIn(3))
            grid.set(beside, Tile::Fence);
    }

    static std::optional<Cell> plainStep(const Grid& grid, Cell from, Cell goal) {
        return RouteCache().to(grid, goal).stepFrom(from);
    }

private slots:
    static void aSearchFindsTheShortestLengthByAnyLandmark() {
        Random random{1};
        for (int round = 0; round < 2000; ++round) {
            const Grid grid = anyGrid(random.between(7, 25), round, random);
            DistanceField landmark;
            landmark.aimAt(grid, randomFloor(grid, random));
            landmark.lengthFrom(randomFloor(grid, random)); // which leaves it half done
            const Cell from = randomFloor(grid, random);
            const Cell to = randomFloor(grid, random);
            GuidedSearch search(grid, random.oneIn(4) ? nullptr : &landmark, from, to,
                                std::numeric_limits<Cost>::max());
            while (!search.hasEnded())
                search.visitNext();
            QCOMPARE(search.cost() ? lengthOf(*search.cost()) : -1,
                     RouteCache().to(grid, to).lengthFrom(from).value_or(-1));
        }
    }

    static void aGuideTakesThePlainSearchsSteps() {
        Random random{2};
        Guide guide;
        int questions = 0;
        int answers = 0;
        for (int round = 0; round < 60; ++round) {
            Grid grid = anyGrid(random.between(60, 90), round, random);
            Cell cat = randomFloor(grid, random);
            Cell chaser = randomFloor(grid, random);
            for (int turn = 0; turn < 50 && chaser != cat; ++turn) {
                const Cell expected = plainStep(grid, chaser, cat).value_or(chaser);
                const std::optional<Cell> step = guide.stepFrom(grid, chaser, cat);
                QCOMPARE(step.value_or(expected), expected);
                ++questions;
                answers += step ? 1 : 0;
                chaser = random.oneIn(4) ? chaser : expected;
                stir(grid, cat, chaser, random);
            }
        }
        QVERIFY(answers > questions / 2);
    }

    static void strategiesDecideAlikeOnALargeBoard() {
        Random random{3};
        RouteCache guided;
        RouteCache plain;
        for (int round = 0; round < 4; ++round) {
            Grid grid = anyGrid(261, round, random);
            Position position{randomFloor(grid, random), random.pick(directions), {}};
            for (int count = 0; count < std::ssize(strategies()); ++count)
                position.chasers.append({randomFloor(grid, random), {}});
            for (int turn = 0; turn < 20; ++turn) {
                for (const Strategy* strategy : strategies()) {
                    const int self = rowOf(strategy);
                    const Decision decision = strategy->decide({grid, position, self, guided});
                    QCOMPARE(decision.step,
                             strategy->decide({grid, position, self, plain, true}).step);
                    position.chasers[self] = {decision.step, decision.memory};
                }
                stir(grid, position.cat, position.chasers.last().cell, random);
            }
        }
    }

    static void aLoneChaserTakesThePlainStep() {
        Random random{5};
        RouteCache routes;
        for (int round = 0; round < 200; ++round) {
            Grid grid = anyGrid(random.between(9, 40), round, random);
            Cell cat = randomFloor(grid, random);
            Cell chaser = randomFloor(grid, random);
            for (int turn = 0; turn < 25; ++turn) {
                const std::optional<Cell> step = routes.loneStep(grid, chaser, cat);
                QCOMPARE(step, plainStep(grid, chaser, cat));
                if (!random.oneIn(4))
                    chaser = step.value_or(chaser);
                if (random.oneIn(2))
                    stir(grid, cat, chaser, random);
            }
        }
    }

    static void aCatWhereNoChaserMayGoIsStillFollowed() {
        Grid grid({200, 3}, Tile::Floor);
        grid.set({0, 0}, Tile::Flap);
        QCOMPARE(RouteCache().guidedStep(grid, {199, 2}, {0, 0}, 0), plainStep(grid, {199, 2}, {}));
    }
};

const Suite<GuideTest> guideSuite;

} // namespace gridchase::testing

#include "guide_test.moc"
