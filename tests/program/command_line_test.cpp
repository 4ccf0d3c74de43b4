#include "tests/program/program.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace gridchase::testing {

class CommandLineTest : public QObject {
    Q_OBJECT

    static QJsonObject greeting(const QString& arguments) {
        Program program;
        putFile(program.pathOf("row.grid"), "C..G.G\n");
        putFile(program.pathOf("headed.grid"), "mode: pursuit\nchasers: path, axis\nC..G.G\n");
        return program.run(("--headless " + arguments).split(u' ', Qt::SkipEmptyParts))
            .answers()
            .value(0);
    }

private slots:
    static void helpAndVersionNeedNoDisplay() {
        const Program::Outcome help = Program().run({"--help"});
        QCOMPARE(help.status, 0);
        for (const char* word : {"--mode", "--map", "--load", "--seed", "--level", "--rats",
                                 "--size", "--chaser", "--code", "--headless", "pursuit", "ambush"})
            VERIFY_CONTAINS(help.output, word);
        const Program::Outcome version = Program().run({"--version"});
        QCOMPARE(version.status, 0);
        QVERIFY(version.output.startsWith("gridchase "));
    }

    static void theDefaultIsHunt() {
        const QJsonObject state = greeting("");
        QCOMPARE(state["mode"].toString(), "hunt");
        QCOMPARE(state["level"].toInt(), 1);
        QCOMPARE(state["rats"].toArray().size(), 5);
    }

    static void optionsDecideTheBoard() {
        const QJsonObject state = greeting(
            "--mode HUNT --seed 4294967295 --level 7 --rats 9 --size 25x13 --chaser path,axis");
        QCOMPARE(state["seed"].toInteger(), 4'294'967'295);
        QCOMPARE(state["level"].toInt(), 7);
        QCOMPARE(state["rats"].toArray().size(), 9);
        QCOMPARE(state["width"].toInt(), 25);
        QCOMPARE(state["height"].toInt(), 13);
        QCOMPARE(state["chasers"].toArray().size(), 2);
        QCOMPARE(state["chasers"][1]["strategy"].toString(), "axis");
        QCOMPARE(greeting("--code hunt-4294967295-L7-R9-25x13-path.axis"), state);
    }

    static void otherOptionsOverruleACode() {
        const QJsonObject state = greeting("--code ghost-3-L2 --level 5 --map row.grid");
        QCOMPARE(state["mode"].toString(), "ghost");
        QCOMPARE(state["level"].toInt(), 5);
        QCOMPARE(state["walls"].toArray(), QJsonArray({"......"}));
    }

    static void optionsOverruleAMapsHeader() {
        const auto opened = [](const QString& arguments) {
            const QJsonObject state = greeting(arguments);
            return state["mode"].toString() + u' ' + state["chasers"][1]["strategy"].toString();
        };
        QCOMPARE(opened("--map headed.grid"), "pursuit axis");
        QCOMPARE(opened("headed.grid --mode ghost"), "ghost axis");
        QCOMPARE(opened("--map headed.grid --chaser ambush"), "pursuit ambush");
        QCOMPARE(opened("--map headed.grid --code pursuit-1"), "pursuit sight");
    }

    static void ourMapsAreListedAndOpenByName() {
        VERIFY_CONTAINS(Program().run({"--list"}).output,
                        "\ncouple       pursuit  The Odd Couple\n");
        QCOMPARE(greeting("--map couple"), greeting("--code pursuit-0-sight.axis-Mcb8330"));
        Program program;
        putFile(program.pathOf("couple"), "C.R\n"); // the player's own file comes first
        QCOMPARE(program.run({"--headless", "--map", "couple"}).answers().value(0)["width"].toInt(),
                 3);
    }

    static void aMistakeGetsOneLineAndStatusTwo_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("named");
        const auto row = [](const QStringList& arguments, const char* named) {
            QTest::newRow(qPrintable(arguments.join(u' ').simplified())) << arguments << named;
        };
        row({"--fly"}, "fly");
        row({"--two\nlines"}, "lines");
        row({"--level"}, "level");
        row({"stray.grid"}, "stray.grid");
        row({"bad.grid", "more.grid"}, "more.grid");
        row({"--replay", "bad.grid"}, "bad.grid:1: ");
        row({"--replay", "a.chase", "--seed", "1"}, "--seed");
        row({"--replay", "a.chase", "--record", "b.chase"}, "--record");
        row({"--map", "bad.grid", "--record", "./bad.grid"}, "would replace");
        row({"--headless", "--record", "none/a.chase"}, "a.chase: cannot be saved");
        row({"--mode", "golf"}, "golf");
        row({"--seed", "-1"}, "seed");
        row({"--level", "100"}, "level");
        row({"--level", "1\n2"}, "level");
        row({"--rats", "0"}, "rats");
        row({"--size", "4x9"}, "size");
        row({"--size", "9x2049"}, "size");
        row({"--chaser", "sight,"}, "chaser");
        row({"--code", "nonsense"}, "nonsense");
        row({"--mode", "pursuit", "--size", "500x500"}, "size");
        row({"--map", ""}, "--map");
        row({"--map", "none.grid"}, "none.grid");
        row({"--map", "bad.grid"}, "bad.grid:2:3:");
        row({"--load", ""}, "--load");
        row({"--load", "bad.grid"}, "bad.grid");
        row({"--load", "game.json", "--level", "2"}, "--level");
    }

    // Without --headless, since a mistake must be reported before a display is looked for.
    static void aMistakeGetsOneLineAndStatusTwo() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QString, named);
        Program program;
        putFile(program.pathOf("bad.grid"), "...\n..?\n");
        const Program::Outcome outcome = program.run(arguments);
        QCOMPARE(outcome.status, 2);
        QCOMPARE(outcome.output, "");
        QVERIFY2(outcome.errors.count(u'\n') == 1, qPrintable(outcome.errors));
        VERIFY_CONTAINS(outcome.errors, named);
    }
};

const Suite<CommandLineTest> commandLineSuite;

} // namespace gridchase::testing

#include "command_line_test.moc"
