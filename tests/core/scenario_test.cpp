#include "core/formats/scenario.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/printing.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gridchase::testing {

class ScenarioTest : public QObject {
    Q_OBJECT

private slots:
    static void itIsReadAsPeopleSaveIt_data() {
        QTest::addColumn<QString>("text");
        QTest::newRow("tabs") << "version 1\n3\tmy map.map\t4\t2\t0\t1\t3\t0\t3.41421356\n";
        QTest::newRow("spaces") << "version 1.0\r\n\r\n 3 my map.map 4 2 0 1 3 0 3.41421356 ";
        QTest::newRow("seven columns") << "3 my map.map 0 1 3 0 3.41421356\n";
        QTest::newRow("a note")
            << "version 1\n3 my map.map 4 2 0 1 3 0 3.41421356\n\n2024 course\nBye";
        QTest::newRow("no version") << "3\tmy map.map\t4\t2\t0\t1\t3\t0\t3.41421356\r\r";
    }

    static void itIsReadAsPeopleSaveIt() {
        QFETCH(const QString, text);
        const Scenario scenario = parseScenario(text, "a.scen");
        QCOMPARE(scenario.mapName, "my map.map");
        QCOMPARE(scenario.rows.size(), 1);
        QCOMPARE(scenario.notice.startsWith("a.scen:4: the text after"), text.endsWith("Bye"));
        const auto& [bucket, start, goal, length] = scenario.rows[0];
        QCOMPARE(bucket, 3);
        QCOMPARE(start, (Cell{0, 1}));
        QCOMPARE(goal, (Cell{3, 0}));
        QCOMPARE(length, "3.41421356");
    }

    static void anErrorNamesTheLine_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("0 a 4 2 0 1 3 0") << "a.scen:3: a problem has nine columns";
        QTest::newRow("0 a 4") << "a.scen:3: a problem has nine columns";
        QTest::newRow("0 a 4 2 0 1 3") << "a.scen:3: a problem has nine columns";
        QTest::newRow("note\n0 a 4 2 0 1 3 0 1") << "a.scen:3: this is not a problem";
        QTest::newRow("0 a 4 2 4 1 3 0 1") << "a.scen:3: x must be";
        QTest::newRow("0 a 4 2 0 1 3 0 3,4") << "a.scen:3: the length must be";
        QTest::newRow("0 a 4 2 0 1 3 0 =1") << "a.scen:3: the length must be";
        QTest::newRow("0 b 4 2 0 1 3 0 1") << "a.scen:3: all problems of a scenario must be on one";
        QTest::newRow("0 a 4000 2 0 1 3 0 1") << "a.scen:3: width must be";
    }

    static void anErrorNamesTheLine() {
        QFETCH(const QString, message);
        VERIFY_REFUSED(
            parseScenario("version 1\n0 a 4 2 0 0 1 0 1\n" + QString(QTest::currentDataTag()),
                          "a.scen"),
            message);
    }

    static void itsMapIsFoundBesideIt() {
        const QTemporaryDir folder;
        const QString path =
            putFile(folder.filePath("b.map.scen"), "0 maps/dao/a.map 3 1 0 0 2 0 2");
        VERIFY_REFUSED(loadScenario(path), "its map, “a.map”, is not beside it");
        putFile(folder.filePath("b.map"), "....\n");
        VERIFY_REFUSED(loadScenario(path), "is for a map of 3x1, but");
        putFile(folder.filePath("a.map"), ".#.\n");
        QCOMPARE(loadScenario(path).grid.rows(), QList<QByteArray>{".#."});
        VERIFY_REFUSED(loadScenario(putFile(path, "0 a.map 0 0 3 0 3")), "outside the board");
        VERIFY_REFUSED(parseScenario("version 1\n", "a.scen"), "there is no problem");
    }
};

const Suite<ScenarioTest> scenarioSuite;

} // namespace gridchase::testing

#include "scenario_test.moc"
