#include "core/base/random.h"
#include "core/formats/saved_game.h"
#include "tests/program/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRegularExpression>
#include <QThread>

#include <csignal>

namespace gridchase::testing {

class KillTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_LINUX
    static constexpr bool canSeeWrites = true;

    // Freezes the program, and tells whether it has a file open for a save.
    static bool freezeInWrite(const Program& program) {
        const QString process = QStringLiteral("/proc/%1/").arg(program.processId());
        ::kill(static_cast<pid_t>(program.processId()), SIGSTOP);
        // Running, sleeping or waiting for the disk: the signal has not taken hold yet.
        while (QString(bytesIn(process + "stat")).contains(QRegularExpression("[)] [RSD] ")))
            QThread::usleep(100);
        const QString folder = QDir(program.pathOf({})).canonicalPath();
        return std::ranges::any_of(
            QDir(process + "fd").entryInfoList(QDir::Files | QDir::System),
            [&](const QFileInfo& file) { return file.symLinkTarget().startsWith(folder); });
    }

    static void thaw(const Program& program) {
        ::kill(static_cast<pid_t>(program.processId()), SIGCONT);
    }
#else
    static constexpr bool canSeeWrites = false;
    static bool freezeInWrite(const Program& /*program*/) {
        return false;
    }
    static void thaw(const Program& /*program*/) {}
#endif

    // True if the kill is known to have come between the opening and the closing of a file.
    static bool killWhileSaving(Program& program, Random& random) {
        constexpr int mostLooks = canSeeWrites ? 500 : 1;
        constexpr int longestDelayUs = 2000;
        bool isWriting = false;
        for (int look = 0; look < mostLooks && !isWriting; ++look) {
            thaw(program);
            QThread::usleep(random.below(longestDelayUs));
            isWriting = freezeInWrite(program);
        }
        program.kill();
        program.waitForFinished();
        return isWriting;
    }

private slots:
    static void aKilledSaveLeavesTheOldFileOrTheNew() {
        constexpr int kills = 200;
        Program program;
        const QString path = program.pathOf("game.json");
        // The program saves two moments of one game in turn, so each save replaces the other.
        const QStringList arguments{"--headless", "--mode", "lines",  "--seed",
                                    "1",          "--size", "150x150"};
        const QByteArray start = "line 1 1 99 70\n";
        program.run(arguments, start + "save drawn.json\nundo\nsave blank.json\n");
        const QByteArray drawn = bytesIn(program.pathOf("drawn.json"));
        const QByteArray blank = bytesIn(program.pathOf("blank.json"));
        QVERIFY(gridOf(parseSavedGame(drawn, path)) != gridOf(parseSavedGame(blank, path)));
        const QTemporaryDir elsewhere;
        program.setStandardInputFile(putFile(
            elsewhere.filePath("script"),
            start + QByteArray("save game.json\nundo\nsave game.json\nredo\n").repeated(5000)));
        program.setStandardOutputFile(QProcess::nullDevice());

        Random random{1};
        int interrupted = 0;
        int newFiles = 0;
        for (int round = 0; round < kills; ++round) {
            putFile(path, blank);
            program.start();
            QVERIFY(program.waitForStarted() && program.processId() > 0);
            interrupted += killWhileSaving(program, random) ? 1 : 0;
            const QByteArray found = bytesIn(path);
            QVERIFY2(found == blank || found == drawn, qPrintable(QString::number(round)));
            newFiles += found == drawn ? 1 : 0;
        }
        qInfo("%d kills; %d seen to interrupt a write; %d found the drawn board", kills,
              interrupted, newFiles);
        QVERIFY(!canSeeWrites || interrupted > 0);
    }
};

const Suite<KillTest> killSuite;

} // namespace gridchase::testing

#include "kill_test.moc"
