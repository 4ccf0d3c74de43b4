#include "tests/program/program.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gridchase::testing {

class HeadlessTest : public QObject {
    Q_OBJECT

    static QStringList onYard(const QString& mode) {
        return {"--headless", "--seed", "1", "--mode", mode, "--map", samplePath("yard-v1.grid")};
    }

private slots:
    static void answersEachLineBeforeTheNextIsSent() {
        Program program;
        program.setArguments(onYard("walls"));
        program.start();
        QCOMPARE(program.nextAnswer()["status"].toString(), "ready");
        for (const char* status : {"playing", "won"}) {
            program.write("right\n");
            QCOMPARE(program.nextAnswer()["status"].toString(), status);
        }
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 0);
    }

    static void aLineOfAnyKindGetsOneAnswer_data() {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<bool>("isAMove");
        QTest::newRow("CRLF") << QByteArray("right\r") << true;
        QTest::newRow("byte-order mark") << QByteArray("\xEF\xBB\xBFright") << true;
        QTest::newRow("empty") << QByteArray() << false;
        QTest::newRow("not UTF-8") << QByteArray("\xFF\xFE\x80") << false;
        QTest::newRow("zero byte") << QByteArray("right") + '\0' + "now" << false;
        QTest::newRow("zero byte in a name") << QByteArray("save a") + '\0' + "b" << false;
        QTest::newRow("a megabyte") << "right" + QByteArray(1 << 20, ' ') + "right" << false;
    }

    static void aLineOfAnyKindGetsOneAnswer() {
        QFETCH(const QByteArray, line);
        QFETCH(const bool, isAMove);
        const Program::Outcome outcome = Program().run(onYard("walls"), line + "\ndown");
        const QList<QJsonObject> answers = outcome.answers();
        QCOMPARE(outcome.status, 0);
        QCOMPARE(outcome.errors, "");
        QCOMPARE(answers.size(), 3);
        QCOMPARE(answers[1].contains("error"), !isAMove);
        QCOMPARE(answers[2]["moves"].toInt(), isAMove ? 2 : 1);
    }

    static void aScriptGivesOneGameAlsoAcrossASave() {
        const QStringList arguments{"--headless", "--seed", "5", "--level", "10", "--rats", "30"};
        const QByteArray before = "hold left\nwait 333\ndrop\n";
        const QByteArray after = "wait 777\nup\nwait 4000\ncontinue\ndown\nwait 500\nnew\n";
        Program program;
        const QList<QJsonObject> whole = program.run(arguments, before + after).answers();
        program.run(arguments, before + "save jogo salvo é.json\n");
        const QList<QJsonObject> resumed =
            program.run({"--headless", "--load", "jogo salvo é.json"}, after).answers();
        QCOMPARE(resumed.size(), 1 + after.count('\n'));
        QCOMPARE(resumed.mid(1), whole.last(after.count('\n')));
    }

    static void leavesThePlayersFoldersAlone() {
        Program program;
        const Program::Outcome outcome =
            program.run(onYard("ghost"), "right\nright\nwait 1000\ncontinue\n");
        QCOMPARE(outcome.answers().value(3)["status"].toString(), "won");
        QVERIFY(QDir(program.pathOf({}))
                    .isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
    }

    static void aScenarioGivesACsv() {
        Program program;
        putFile(program.pathOf("other.grid"), "..#.\n..#.\n");
        putFile(program.pathOf("a.scen"),
                "version 1\n0 a.map 4 2 0 0 1 1 1.41421\n1 a.map 4 2 0 0 3 0 0\n");
        QCOMPARE(program.run({"--scen", "a.scen", "--map", "other.grid", "--search", "bfs"}).output,
                 "problem,bucket,start_x,start_y,goal_x,goal_y,published,length,expanded\n"
                 "1,0,0,0,1,1,1.41421,1.41421356,4\n"
                 "2,1,0,0,3,0,0,,4\n");
        VERIFY_CONTAINS(program.run({"--headless", "a.scen"}).errors, "which --scen runs");
        VERIFY_CONTAINS(program.run({"--scen", "a.scen", "--seed", "1"}).errors,
                        "cannot go with --seed");
    }

    static void theWindowSpeaksTheSameProtocolAndOutlivesTheProgram() {
        const QByteArray commands = "step up\nfly\nbrief on\nstep left\n";
        const QList<QJsonObject> expected =
            Program().run({"--headless", "--seed", "1"}, commands).answers();
        Program program;
        program.setArguments({"--watch", "--seed", "1", "-platform", "offscreen"});
        program.start();
        program.write(commands);
        program.closeWriteChannel();
        QCOMPARE(expected.size(), 5);
        for (const QJsonObject& answer : expected)
            QCOMPARE(program.nextAnswer(), answer);
        QCOMPARE(program.state(), QProcess::Running);
        program.kill();
        QVERIFY(program.waitForFinished());
    }
};

const Suite<HeadlessTest> headlessSuite;

} // namespace gridchase::testing

#include "headless_test.moc"
