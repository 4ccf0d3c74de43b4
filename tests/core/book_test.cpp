#include "core/formats/bundled_maps.h"
#include "core/formats/map_file.h"
#include "core/grid/walk.h"
#include "core/solver/solver.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

#include <QSet>

namespace gridchase::testing {

class BookTest : public QObject {
    Q_OBJECT

    static std::vector<Chapter::Puzzle> allPuzzles() {
        std::vector<Chapter::Puzzle> puzzles;
        for (const Chapter& chapter : chapters())
            puzzles.insert(puzzles.end(), chapter.puzzles.begin(), chapter.puzzles.end());
        return puzzles;
    }

    static void addPuzzleRows(bool (*wanted)(const Map&) = nullptr) {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("par");
        for (const Chapter::Puzzle& puzzle : allPuzzles())
            if (wanted == nullptr || wanted(*bundledMapNamed(puzzle.map)))
                QTest::newRow(puzzle.map) << QString(puzzle.map) << puzzle.par;
    }

    static bool hasPlanks(const Map& map) { return map.header.planks > 0; }

    static Game gameOf(const QString& name) { return Game(bundledOptions(*bundledMapNamed(name))); }

    static bool winsInFewer(const State& state, int moves) {
        const Plan plan = solveChase(state);
        return plan.verdict == Plan::Verdict::Solved && plan.moves.size() < moves;
    }

    static State withAPlankLess(State state) {
        --state.options.planks;
        return state;
    }

    static bool sparesAPlank(const State& state) {
        return state.options.planks > 0 &&
               solveChase(withAPlankLess(state)).verdict == Plan::Verdict::Solved;
    }

    static bool isAnotherPuzzle(const State& state, int par) {
        const Plan plan = solveChase(state);
        return plan.verdict == Plan::Verdict::Unsolvable ||
               (plan.verdict == Plan::Verdict::Solved && plan.moves.size() != par) ||
               sparesAPlank(state);
    }

    static State withTile(State state, Cell cell, Tile tile) {
        state.grid.set(cell, tile);
        return state;
    }

private slots:
    static void holdsEnoughPuzzlesAndNoneTwice() {
        constexpr int leastPuzzles = 40;
        constexpr int leastWithPlanks = 12;
        QSet<QString> titles;
        QSet<QStringList> boards;
        int withPlanks = 0;
        for (const Chapter::Puzzle& puzzle : allPuzzles()) {
            const Map& map = *bundledMapNamed(puzzle.map);
            QCOMPARE(map.header.mode, &pursuitMode);
            titles.insert(map.header.title);
            boards.insert(rowLines(map));
            withPlanks += hasPlanks(map) ? 1 : 0;
        }
        QCOMPARE(titles.size(), std::ssize(allPuzzles()));
        QCOMPARE(boards.size(), titles.size());
        QVERIFY(titles.size() >= leastPuzzles);
        QVERIFY(withPlanks >= leastWithPlanks);
    }

    static void parIsTheFewestMovesThatWin_data() { addPuzzleRows(); }

    static void parIsTheFewestMovesThatWin() {
        QFETCH(const QString, name);
        QFETCH(const int, par);
        Game game = gameOf(name);
        const Plan plan = solveChase(game.state());
        QCOMPARE(plan.verdict, Plan::Verdict::Solved);
        QCOMPARE(plan.moves.size(), par);
        play(game, plan.moves);
        QCOMPARE(game.state().status, Status::Won);
    }

    static void everyPlankIsNeeded_data() { addPuzzleRows(hasPlanks); }

    static void everyPlankIsNeeded() {
        QFETCH(const QString, name);
        QCOMPARE(solveChase(withAPlankLess(gameOf(name).state())).verdict,
                 Plan::Verdict::Unsolvable);
    }

    static void noDirectWalkWins_data() { addPuzzleRows(); }

    static void noDirectWalkWins() {
        QFETCH(const QString, name);
        QFETCH(const int, par);
        State alone = gameOf(name).state();
        alone.chasers.clear();
        QVERIFY(winsInFewer(alone, par));
    }

    static void everyChaserMatters_data() { addPuzzleRows(); }

    static void everyChaserMatters() {
        QFETCH(const QString, name);
        QFETCH(const int, par);
        const State start = gameOf(name).state();
        for (int index = 0; index < start.chasers.size(); ++index) {
            State fewer = start;
            fewer.chasers.removeAt(index);
            QVERIFY2(sparesAPlank(fewer) || winsInFewer(fewer, par),
                     qPrintable(describe(start.chasers[index].cell)));
        }
    }

    static void everyFlapAndGangwayMatters_data() {
        addPuzzleRows([](const Map& map) {
            return std::ranges::any_of(tileKinds, [&](const TileKind& kind) {
                return (kind.tile == Tile::Flap || kind.way) && map.grid.has(kind.tile);
            });
        });
    }

    static void everyFlapAndGangwayMatters() {
        QFETCH(const QString, name);
        QFETCH(const int, par);
        const State start = gameOf(name).state();
        const Walk walk(start.grid, start.cat.cell);
        for (const Cell cell : walk.cells()) {
            if (!start.grid.isFloor(cell))
                QVERIFY2(isAnotherPuzzle(withTile(start, cell, Tile::Floor), par),
                         qPrintable(describe(cell)));
            // A gangway is a flap with an arrow, which must matter too.
            if (kindOf(start.grid.at(cell)).way)
                QVERIFY2(isAnotherPuzzle(withTile(start, cell, Tile::Flap), par),
                         qPrintable(describe(cell)));
        }
    }

    static void theSolverAnswersFromAnyPosition_data() { addPuzzleRows(); }

    // The window solves after every move, so no position may leave it without an answer.
    static void theSolverAnswersFromAnyPosition() {
        QFETCH(const QString, name);
        constexpr int effort = solverEffort / 3;
        State endless = gameOf(name).state();
        endless.exit = Cell{0, 0}; // in the wall, so that no win cuts the search short
        QVERIFY(!endless.grid.admits(*endless.exit, Mover::Cat));
        QCOMPARE(solveChase(endless, {}, effort).verdict, Plan::Verdict::Unsolvable);
    }
};

const Suite<BookTest> bookSuite;

} // namespace gridchase::testing

#include "book_test.moc"
