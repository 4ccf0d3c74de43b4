#include "core/formats/saved_game.h"
#include "tests/program/program.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QStandardPaths>

#include <csignal>

namespace gridchase::testing {

class DesktopTest : public QObject {
    Q_OBJECT

    // Empty until there is one of this name.
    static QString fileIn(const Program& program, const QString& name) {
        QDirIterator files(program.pathOf({}), {name}, QDir::Files | QDir::Hidden,
                           QDirIterator::Subdirectories);
        return files.hasNext() ? files.next() : QString();
    }

    static void putScript(const QString& path, const QByteArray& commands) {
        QFile::setPermissions(putFile(path, "#!/bin/sh\n" + commands + '\n'),
                              QFile::ReadOwner | QFile::ExeOwner);
    }

private slots:
    static void initTestCase() {
#ifndef Q_OS_LINUX
        QSKIP("These are the ways of a Linux desktop");
#endif
    }

    static void aSignalSavesBeforeItEndsTheProgram_data() {
        QTest::addColumn<QString>("name");
        for (const char* name : {"TERM", "HUP", "INT"})
            QTest::newRow(name) << name;
    }

    // The window's place is a preference that nothing else has saved by then.
    static void aSignalSavesBeforeItEndsTheProgram() {
        QFETCH(const QString, name);
        Program program;
        program.setArguments({"-platform", "offscreen", "-style", "windows", "-session", "1_2",
                              samplePath("game-hunt-v2.json")});
#ifdef Q_OS_UNIX
        // Whatever runs the tests may be ignoring some, which a child would inherit.
        program.setChildProcessModifier([] {
            for (const int number : {SIGTERM, SIGHUP, SIGINT})
                std::signal(number, SIG_DFL);
        });
#endif
        program.start();
        QTRY_VERIFY_WITH_TIMEOUT(!fileIn(program, "autosave-1.json").isEmpty(), 60'000);
        QCOMPARE(fileIn(program, "settings.ini"), "");
        QProcess::execute("sh",
                          {"-c", "kill -s $0 $1", name, QString::number(program.processId())});
        QVERIFY(program.waitForFinished());
        VERIFY_CONTAINS(bytesIn(fileIn(program, "settings.ini")), "windowGeometry=");
        const Game kept = std::get<Game>(loadGame(fileIn(program, "autosave-1.json")));
        QVERIFY(kept.state().ticks == 150 && !kept.isRanked());
    }

    static void aPipeIsNotReplaced() {
        Program program;
        QCOMPARE(QProcess::execute("mkfifo", {program.pathOf("pipe")}), 0);
        VERIFY_CONTAINS(
            program.run({"--headless"}, "save pipe\n").answers().value(1)["error"].toString(),
            "pipe: cannot be saved: it is not a regular file");
        VERIFY_CONTAINS(program.run({"--headless", "--record", "pipe"}).errors,
                        "not a regular file");
        QVERIFY(QFileInfo::exists(program.pathOf("pipe")) &&
                !QFileInfo(program.pathOf("pipe")).isFile());
    }

    static void outputThatCannotBeWrittenIsAFailure() {
        for (const char* option : {"--headless", "--help"}) {
            Program program;
            QVERIFY(program.limitFileSize(100));
            program.setStandardOutputFile(program.pathOf("answers"));
            const Program::Outcome outcome = program.run({option});
            QCOMPARE(outcome.status, 2);
            VERIFY_CONTAINS(outcome.errors, "standard output cannot be written: File too large");
        }
    }

    static void aGuessAboutAMapIsInTheFirstLineOnly() {
        Program program;
        putFile(program.pathOf("a.lay"), "%P.T%.%\n");
        const QList<QJsonObject> answers =
            program.run({"--headless", "--mode", "walls", "a.lay"}, "up\n").answers();
        QCOMPARE(answers.value(0)["notice"].toString(),
                 "a.lay:1:4: the unknown letter “T” is taken as floor\na.lay: pieces out of the "
                 "cat's reach: 1");
        QVERIFY(answers.value(1).contains("cat") && !answers.value(1).contains("notice"));
    }

    // With stand-ins for the package tools, so that nothing is installed.
    static void theRunScriptInstallsNothingForAQtThatIsTooOld() {
        if (QStandardPaths::findExecutable("dpkg").isEmpty())
            QSKIP("The script installs only on Debian and Ubuntu");
        const QTemporaryDir tools;
        putScript(tools.filePath("dpkg-query"), "exit 1");
        putScript(tools.filePath("sudo"), "exec \"$@\"");
        putScript(tools.filePath("apt-get"), "echo $1 >>\"$0.calls\"; exit 1");
        putScript(tools.filePath("apt-cache"), "echo '  Candidate: 6.2.4+dfsg-2'");
        QProcess run;
        run.start("env", {"-i", "PATH=" + tools.path() + ":/usr/bin:/bin", samplePath("../../run"),
                          "build"});
        QVERIFY(run.waitForFinished());
        QCOMPARE(run.exitCode(), 1);
        VERIFY_CONTAINS(run.readAllStandardError(),
                        "needs Qt 6.4 or later, and this system offers 6.2.4");
        QCOMPARE(bytesIn(tools.filePath("apt-get.calls")), "update\n");
    }
};

const Suite<DesktopTest> desktopSuite;

} // namespace gridchase::testing

#include "desktop_test.moc"
