#include "core/formats/search_file.h"
#include "core/grid/walk.h"
#include "core/search/trace.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <cmath>

namespace gridchase::testing {

class SearchTest : public QObject {
    Q_OBJECT

    static Problem randomProblem(Random& random) {
        const Grid grid =
            randomGrid({random.between(2, 24), random.between(2, 24)}, random.below(40), random);
        return {grid, randomFloor(grid, random), randomFloor(grid, random)};
    }

    static void addMethodRows() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<bool>("hasDiagonals");
        for (const Algorithm* algorithm : algorithms()) {
            QTest::addRow("%s 8", algorithm->name) << algorithm->name << true;
            if (!algorithm->needsDiagonals)
                QTest::addRow("%s 4", algorithm->name) << algorithm->name << false;
        }
    }

    static Method methodOfRow() {
        QFETCH(const QString, name);
        QFETCH(const bool, hasDiagonals);
        return {parseAlgorithm(name), hasDiagonals ? Neighbours::Eight : Neighbours::Four};
    }

    // By the game's own searches.
    static std::optional<double> shortest(const Problem& problem, Neighbours neighbours) {
        if (neighbours == Neighbours::Four)
            return Walk(problem.grid, problem.start).stepsTo(problem.goal);
        return RouteCache().to(problem.grid, problem.goal).lengthFrom(problem.start);
    }

    static double lengthIfLegal(const Trace& trace) {
        const QList<Cell>& path = trace.path();
        double length = 0;
        for (int step = 1; step < path.size(); ++step)
            length += trace.neighboursOf(path[step - 1]).contains(path[step])
                          ? distance(path[step - 1], path[step])
                          : NAN;
        return length;
    }

    static QList<Cell> frontierAt(const Trace& trace, int moment) {
        QList<Cell> frontier;
        for (int y = 0; y < trace.problem().grid.height(); ++y)
            for (int x = 0; x < trace.problem().grid.width(); ++x)
                if (trace.openedAt({x, y}) <= moment && trace.closedAt({x, y}) > moment)
                    frontier.append({x, y});
        return frontier;
    }

private slots:
    static void itFindsALegalWayIfThereIsOne_data() { addMethodRows(); }

    static void itFindsALegalWayIfThereIsOne() {
        const Method method = methodOfRow();
        const bool isOptimal =
            method.algorithm == &dijkstra || method.algorithm->addsEstimate ||
            (method.algorithm == &breadthFirst && method.neighbours == Neighbours::Four);
        Random random{1};
        for (int round = 0; round < 300; ++round) {
            const Trace trace(randomProblem(random), method);
            const std::optional<double> best = shortest(trace.problem(), method.neighbours);
            QCOMPARE(trace.length().has_value(), best.has_value());
            if (!best)
                continue;
            QCOMPARE(trace.path().first(), trace.problem().start);
            QCOMPARE(trace.path().last(), trace.problem().goal);
            QVERIFY(std::abs(lengthIfLegal(trace) - trace.length().value()) < 1e-6);
            QVERIFY(isOptimal ? trace.length() == best : trace.length() >= best);
        }
    }

    static void aMomentIsAsASearchStoppedThere_data() { addMethodRows(); }

    static void aMomentIsAsASearchStoppedThere() {
        Random random{2};
        for (int round = 0; round < 40; ++round) {
            const Trace whole(randomProblem(random), methodOfRow());
            const int moment = random.below(whole.expansions());
            int asked = 0;
            // It is asked as each cell is closed, before that cell's neighbours are reached.
            const Trace stopped(whole.problem(), whole.method(), [&] { return ++asked > moment; });
            const QList<Cell> frontier = frontierAt(whole, moment);
            QCOMPARE(frontier, frontierAt(stopped, moment));
            for (const Cell cell : frontier) {
                QCOMPARE(whole.wayAt(cell, moment).g, stopped.g(cell));
                QCOMPARE(whole.wayAt(cell, moment).parent, stopped.parentOf(cell));
            }
            if (moment > 0)
                VERIFY_CONTAINS(whole.whyExpanded(moment + 1),
                                QStringLiteral("Of the %1 in").arg(frontier.size()));
        }
    }

    static void aStarTakesTheLeastFAndSaysSo() {
        const Trace trace({gridOf({"..#..", "..#..", "....."}), {0, 0}, {4, 0}},
                          {.weightPercent = 150});
        for (int moment = 0; moment < trace.expansions(); ++moment) {
            const auto f = [&](Cell cell) {
                return trace.wayAt(cell, moment).g + trace.weightedH(cell);
            };
            QCOMPARE(f(trace.expanded(moment + 1)),
                     f(std::ranges::min(frontierAt(trace, moment), {}, f)));
        }
        VERIFY_CONTAINS(trace.whyExpanded(2), "f = g + 1.5 × h = 1.00 + 1.5 × 3.00 ≈ 5.50");
    }

    static void eachDoesTheWorkThatItIsKnownFor() {
        const auto expanded = [](const Method& method) {
            return Trace({Grid({21, 21}, Tile::Floor), {0, 10}, {20, 10}}, method).expansions();
        };
        QCOMPARE(expanded({&jumpPoint}), 2);
        QCOMPARE(expanded({&aStar}), 21);
        QCOMPARE(expanded({&greedy}), 21);
        QCOMPARE(expanded({.weightPercent = 0}), expanded({&dijkstra}));
        QVERIFY(expanded({&dijkstra}) > 350);
    }

    static void theCommandAnswersWithTheWay_data() {
        QTest::addColumn<QString>("answer");
        QTest::newRow("search ASTAR 0 0 1 1 4")
            << "{'cost':2,'expanded':3,'path':[{'x':0,'y':0},{'x':1,'y':0},{'x':1,'y':1}]}";
        QTest::newRow("search dfs 1 1 1 1") << "{'cost':0,'expanded':1,'path':[{'x':1,'y':1}]}";
        QTest::newRow("search bfs 0 0 3 0") << "{'cost':null,'expanded':4,'path':[]}";
        QTest::newRow("search jps 2 0 0 0 8") << "{'cost':null,'expanded':0,'path':[]}";
        QTest::newRow("search jps 0 0 1 1 4") << "needs 8 neighbours";
        QTest::newRow("search bfs 0 0 1 1 6") << "neighbours must be one of 4, 8";
        QTest::newRow("search bfs 0 0 4 0") << "x must be";
        QTest::newRow("search best 0 0 1 1") << "search must be one of bfs, dfs";
        QTest::newRow("search bfs 0 0") << "is not a command";
    }

    static void theCommandAnswersWithTheWay() {
        QFETCH(const QString, answer);
        Conversation interpreter(gameOn(wallsMode, {"CF#.", "..#."}));
        const QJsonObject line = ask(interpreter, QTest::currentDataTag());
        VERIFY_CONTAINS(line["error"].toString(compact(line["search"])), answer);
        QVERIFY(!line["assisted"].toBool());
    }

    static void aStepCostsItsLengthTimesTheMudThatItEnters() {
        const Problem problem{gridOf({".9.", "2#3", "..."}), {0, 0}, {2, 0}};
        for (const Algorithm* algorithm : {&dijkstra, &aStar})
            QCOMPARE(Trace(problem, {algorithm}).length(), 2 + 1 + 1 + 1 + 3 + 1);
        QCOMPARE(Trace(problem, {&breadthFirst}).length(), 9 + 1);
        QVERIFY(
            qFuzzyCompare(Trace({gridOf({"..", ".2"}), {0, 0}, {1, 1}}, {}).length().value_or(0),
                          2 * std::sqrt(2.0)));
        VERIFY_REFUSED(Trace(problem, {&jumpPoint}).requireSearched(), "needs even ground");
    }

    static void aStudentsOrderAndRouteAreShownAsTheyWere() {
        const Problem problem{gridOf({"...", "...", "..."}), {0, 0}, {2, 0}};
        const QList<Cell> order{{0, 0}, {0, 1}, {0, 0}, {2, 2}, {1, 1}, {2, 0}};
        const QList<Cell> route{{0, 0}, {0, 1}, {1, 1}, {2, 0}};
        const Trace trace(problem, {.student = std::make_shared<StudentSearch>(
                                        StudentSearch{.problem = problem,
                                                      .expanded = order,
                                                      .route = route,
                                                      .wrongStep = 3,
                                                      .mistake = "Twice"})});
        QCOMPARE(trace.expansions(), order.size());
        for (int moment = 1; moment <= order.size(); ++moment)
            QCOMPARE(trace.expanded(moment), order[moment - 1]);
        QCOMPARE(trace.closedAt({0, 0}), 1);
        QCOMPARE(trace.path(), route);
        QCOMPARE(trace.whyExpanded(3), "Twice");
    }

    static void aSearchFileThatDoesNotFitItsMapIsRefused() {
        const QTemporaryDir folder;
        const QByteArray sample = bytesIn(samplePath("search-v1.search"));
        QCOMPARE(loadStudentSearch(samplePath("search-v1.search")).wrongStep, 2);
        for (const auto& [part, wrong, field] :
             {std::tuple("\"start\": [0, 0]", "\"start\": [1, 1]", "start"),
              {"\"route\": [[0, 0], ", "\"route\": [", "route"},
              {"\"expanded\": [[0, 0]", "\"expanded\": [[0, 9]", "expanded"},
              {"\"wrongStep\": 2", "\"wrongStep\": 9", "wrongStep"},
              {"dijkstra", "jps", "search"}})
            VERIFY_REFUSED(loadStudentSearch(putFile(folder.filePath("a.search"),
                                                     QByteArray(sample).replace(part, wrong))),
                           field);
    }
};

const Suite<SearchTest> searchSuite;

} // namespace gridchase::testing

#include "search_test.moc"

#include <QTemporaryDir>
