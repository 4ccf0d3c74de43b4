#include "tests/program/program.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QtEndian>

namespace gridchase::testing {

class PictureTest : public QObject {
    Q_OBJECT

private slots:
    static void aBoardIsDrawnWithNoDisplay() {
        Program program;
        const Program::Outcome outcome = program.run({"--size", "9x7", "--picture", "a.png"});
        QCOMPARE(outcome.errors, "");
        const QByteArray png = bytesIn(program.pathOf("a.png"));
        QVERIFY(png.startsWith("\x89PNG"));
        QCOMPARE(qFromBigEndian<int>(png.sliced(16).constData()), 9 * 48);
        QCOMPARE(qFromBigEndian<int>(png.sliced(20).constData()), 7 * 48);
    }

    static void aRecordingIsDrawnAsHeadlessPlayEnded() {
        Program program;
        program.run({"--seed", "1", "--picture", "start.png"});
        program.run({"--headless", "--seed", "1", "--record", "a.chase", "--picture", "end.png"},
                    "mark blue 1 1\n");
        QCOMPARE(program.run({"a.chase", "--picture", "again.png"}).status, 0);
        QVERIFY(bytesIn(program.pathOf("end.png")) == bytesIn(program.pathOf("again.png")));
        QVERIFY(bytesIn(program.pathOf("end.png")) != bytesIn(program.pathOf("start.png")));
    }

    static void optionsThatDoNotGoTogetherAreRefused_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("a.grid --picture a.grid") << "--picture would replace";
        QTest::newRow("--picture none/a.png") << "a.png: cannot be saved";
        QTest::newRow("--picture a.png --record a.chase") << "only in --headless";
        QTest::newRow("--watch --picture a.png") << "cannot go with --picture";
        QTest::newRow("--watch --headless") << "cannot go with --headless";
        QTest::newRow("--watch --mode lines") << "needs a game";
        QTest::newRow("--chaser remote") << "needs a program";
    }

    static void optionsThatDoNotGoTogetherAreRefused() {
        QFETCH(const QString, message);
        Program program;
        putFile(program.pathOf("a.grid"), "C.R\n");
        const Program::Outcome outcome = program.run(QString(QTest::currentDataTag()).split(u' '));
        QCOMPARE(outcome.status, 2);
        VERIFY_CONTAINS(outcome.errors, message);
        QCOMPARE(bytesIn(program.pathOf("a.grid")), "C.R\n");
    }
};

const Suite<PictureTest> pictureSuite;

} // namespace gridchase::testing

#include "picture_test.moc"
