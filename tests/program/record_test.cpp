#include "tests/program/program.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>

namespace gridchase::testing {

class RecordTest : public QObject {
    Q_OBJECT

private slots:
    static void aKilledGameReplaysToItsLastAnswer() {
        Program program;
        putFile(program.pathOf("yard.grid"), bytesIn(samplePath("yard-v1.grid")));
        program.setArguments({"--headless", "--map", "yard.grid", "--record", "a.chase"});
        program.start();
        QJsonObject last = program.nextAnswer();
        for (const char* line :
             {"fly\n", "line 6 1 6 3\n", "right\n", "wait 100\n", "wait 255\n"}) {
            program.write(line);
            last = program.nextAnswer();
        }
        program.kill();
        QVERIFY(program.waitForFinished());
        QVERIFY(QFile::remove(program.pathOf("yard.grid")));
        QVERIFY(bytesIn(program.pathOf("a.chase")).endsWith("\n\nline 6 1 6 3\nright\nwait 355\n"));

        const QList<QJsonObject> answers =
            program.run({"--headless", "--replay", "a.chase"}).answers();
        QCOMPARE(answers.size(), 1);
        QJsonObject end = answers[0];
        QCOMPARE(end.take("walls")[2].toString(), "#..##.=..#");
        QCOMPARE(end.take("resumed"), false);
        QVERIFY(end.take("code").toString().startsWith("hunt-"));
        QCOMPARE(end, last);
    }

    static void aGameFromAnOldSaveSaysThatItWasResumed() {
        Program program;
        program.run(
            {"--headless", "--load", samplePath("game-hunt-v1.json"), "--record", "a.chase"},
            "wait 100\n");
        const QJsonObject end = program.run({"--headless", "a.chase"}).answers().value(0);
        QCOMPARE(end["time"].toInt(), 300);
        QCOMPARE(end["resumed"], true);
    }

    static void aFullDiskStopsPlayAndLeavesAWholeFile() {
        Program program;
        if (!program.limitFileSize(200))
            QSKIP("This system has no limit on file size");
        const Program::Outcome played =
            program.run({"--headless", "--mode", "walls", "--seed", "1", "--record", "a.chase"},
                        QByteArray("left\nright\n").repeated(50));
        QCOMPARE(played.status, 2);
        VERIFY_CONTAINS(played.errors, "a.chase: cannot be saved");
        const QJsonObject end =
            program.run({"--headless", "--replay", "a.chase"}).answers().value(0);
        QCOMPARE(end["moves"], played.answers().last()["moves"]);
        QCOMPARE(end["cat"], played.answers().last()["cat"]);
    }
};

const Suite<RecordTest> recordSuite;

} // namespace gridchase::testing

#include "record_test.moc"
