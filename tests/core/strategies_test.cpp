#include "core/rules/chasers.h"
#include "tests/core/rows.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

namespace gridchase::testing {

class StrategiesTest : public QObject {
    Q_OBJECT

    static Decision decisionOn(const QString& name, const Rows& rows) {
        const State state = stateOn(pursuitMode, rows, name);
        RouteCache routes;
        return state.chasers[0].strategy->decide({state.grid, state.position(), 0, routes});
    }

private slots:
    // The cat faces right.
    static void stepsAndSaysWhy_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Rows>("rows");
        QTest::addColumn<Cell>("step");
        QTest::addColumn<QString>("reason");
        QTest::newRow("sight, shallow")
            << "sight" << Rows{"G....", "....C"} << Cell{1, 0}
            << "4.12 away; one cell along that line is 0.97 across and 0.24 up or down";
        QTest::newRow("sight, steep") << "sight" << Rows{"G..", "...", "..C"} << Cell{1, 1}
                                      << "0.71 across and 0.71 up or down";
        QTest::newRow("sight, no cut corner")
            << "sight" << Rows{"G#.", "...", "..C"} << Cell{0, 1} << "2.24 away instead of 2.83";
        QTest::newRow("sight, tie in reading order")
            << "sight" << Rows{"G..", ".#.", "..C"} << Cell{1, 0} << "slides along";
        QTest::newRow("sight, stuck")
            << "sight" << Rows{"...", "G#C", "..."} << Cell{0, 1} << "nearer the cat than 2.00";
        QTest::newRow("axis, across first") << "axis" << Rows{".G", "..", "C."} << Cell{0, 0}
                                            << "across first. The cat is 1 across and 2 up or down";
        QTest::newRow("axis, same column")
            << "axis" << Rows{"C.", "..", "G."} << Cell{0, 1} << "in the cat's column";
        QTest::newRow("axis, blocked")
            << "axis" << Rows{"G#.", "..C"} << Cell{0, 1} << "way across is blocked";
        QTest::newRow("axis, stuck") << "axis" << Rows{"G#C", "..."} << Cell{0, 0} << "stuck";
        QTest::newRow("path, round a wall") << "path" << Rows{"G#C", "..."} << Cell{0, 1}
                                            << "is 4.00 long, and the step to A leaves 3.00";
        QTest::newRow("path, diagonal")
            << "path" << Rows{"G..", "...", "..C"} << Cell{1, 1} << "2.83 long";
        QTest::newRow("path, no route") << "path" << Rows{"G.#C"} << Cell{1, 0} << "goes by sight";
        QTest::newRow("path, no route and stuck")
            << "path" << Rows{".G#C"} << Cell{1, 0} << "no open neighbour";
        QTest::newRow("ambush, close")
            << "ambush" << Rows{"G.C...."} << Cell{1, 0} << "2.00 long, within its pounce";
        QTest::newRow("ambush, far")
            << "ambush" << Rows{"G...........C.#"} << Cell{1, 0} << "B is 1 ahead of the cat";
        QTest::newRow("ambush, cat at a wall")
            << "ambush" << Rows{"G...........C#"} << Cell{1, 0} << "faces a wall";
        QTest::newRow("ambush, no route")
            << "ambush" << Rows{"G.#C."} << Cell{1, 0} << "goes by sight";
    }

    static void stepsAndSaysWhy() {
        QFETCH(const QString, name);
        QFETCH(const Rows, rows);
        QFETCH(const Cell, step);
        QFETCH(const QString, reason);
        const State state = stateOn(pursuitMode, rows, name);
        const Chaser& chaser = state.chasers.first();
        QCOMPARE(decisionOn(name, rows).step, step);
        RouteCache routes;
        const Explanation why = chaser.strategy->explain({state.grid, state.position(), 0, routes});
        const QString sentence = why.gist + u' ' + why.working;
        QVERIFY2(sentence.contains(reason), qPrintable(sentence));
    }

    static void ambushAimsUpToFourAhead() {
        QCOMPARE(decisionOn("ambush", {"C......................G"}).target, Cell({4, 0}));
    }

    static void stepsAreLegalAndExplained_data() { addStrategyRows(); }

    static void stepsAreLegalAndExplained() {
        const Strategy& strategy = strategyOfRow();
        Random random{1};
        for (int round = 0; round < 400; ++round) {
            const Grid grid = randomGrid({14, 10}, round % 40, random);
            const Position position{randomFloor(grid, random),
                                    random.pick(directions),
                                    {ChaserPosition{randomFloor(grid, random)}}};
            RouteCache routes;
            const Chase chase{grid, position, 0, routes};
            if (chase.chaser() == chase.cat())
                continue;
            const Cell step = strategy.decide(chase).step;
            QVERIFY(axisDistance(step, chase.chaser()) <= 1 &&
                    grid.allowsStep(chase.chaser(), step, Mover::Chaser));
            const auto [gist, working, cells] = strategy.explain(chase);
            QVERIFY2(!gist.isEmpty() && !gist.contains(QRegularExpression("[0-9%]")),
                     qPrintable(gist));
            QVERIFY(step == chase.chaser() || cells.value(0) == step);
            // It names just the cells that it has marked.
            QCOMPARE(working.count(QRegularExpression("\\b[AB]\\b")), cells.size());
        }
    }
};

const Suite<StrategiesTest> strategiesSuite;

} // namespace gridchase::testing

#include "strategies_test.moc"
