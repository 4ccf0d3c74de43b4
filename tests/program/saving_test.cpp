#include "core/storage/scores.h"
#include "tests/program/program.h"
#include "tests/program/score_writer.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gridchase::testing {

class SavingTest : public QObject {
    Q_OBJECT

    static void beScoreWriter(Program& program, const QString& path, const QString& name) {
        program.setProgram(QCoreApplication::applicationFilePath());
        program.setArguments({scoreWriterOption.toString(), path, name});
    }

private slots:
    static void aFullDiskKeepsTheOldGameAndPlayGoesOn_data() {
        QTest::addColumn<QString>("size");
        QTest::newRow("a file that fits Qt's buffer") << "9x9";
        QTest::newRow("a file that does not") << "301x301";
    }

    static void aFullDiskKeepsTheOldGameAndPlayGoesOn() {
        QFETCH(const QString, size);
        Program program;
        if (!program.limitFileSize(100))
            QSKIP("This system has no limit on file size");
        putFile(program.pathOf("game.json"), "old");
        const QList<QJsonObject> answers =
            program.run({"--headless", "--size", size}, "save game.json\nup\n").answers();
        VERIFY_CONTAINS(answers.value(1)["error"].toString(), "game.json: cannot be saved");
        QVERIFY(!answers.value(1)["error"].toString().contains("Unknown error"));
        QCOMPARE(answers.value(2)["status"].toString(), "playing");
        QCOMPARE(bytesIn(program.pathOf("game.json")), "old");
        QCOMPARE(QDir(program.pathOf({})).entryList(QDir::Files), QStringList("game.json"));
    }

    static void aFullDiskKeepsTheOldScores() {
        Program program;
        const QByteArray old = bytesIn(samplePath("scores-v1.json"));
        if (!program.limitFileSize(static_cast<int>(old.size())))
            QSKIP("This system has no limit on file size");
        const QString path = putFile(program.pathOf("scores.json"), old);
        beScoreWriter(program, path, "Ana");
        VERIFY_CONTAINS(program.run(program.arguments()).output, "scores.json: cannot be saved");
        QCOMPARE(bytesIn(path), old);
    }

    static void twoCopiesKeepTheScoresOfBoth() {
        Program one;
        Program two;
        const QString path = one.pathOf("scores.json");
        beScoreWriter(one, path, "Ana");
        beScoreWriter(two, path, "Bo");
        one.start();
        two.start();
        for (Program* program : {&one, &two}) {
            QVERIFY(program->waitForFinished());
            QCOMPARE(program->readAllStandardOutput(), "");
        }
        QCOMPARE(scoreFile.read(path).contents.scores.size(), 2 * scoresPerWriter);
    }
};

const Suite<SavingTest> savingSuite;

} // namespace gridchase::testing

#include "saving_test.moc"
