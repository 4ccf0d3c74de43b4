#include "tests/program/program.h"

#include <QJsonDocument>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace gridchase::testing {

Program::Program() {
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        variables.remove(name);
    for (const char* name : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"})
        variables.insert(name, home_.path());
    setProcessEnvironment(variables);
    setWorkingDirectory(home_.path());
    setProgram(QStringLiteral(GRIDCHASE_PROGRAM));
}

QList<QJsonObject> Program::Outcome::answers() const {
    QList<QJsonObject> lines;
    for (const QString& line : output.split(u'\n', Qt::SkipEmptyParts))
        lines.append(QJsonDocument::fromJson(line.toUtf8()).object());
    return lines;
}

Program::Outcome Program::run(const QStringList& arguments, const QByteArray& input) {
    setArguments(arguments);
    start();
    write(input);
    closeWriteChannel();
    const bool hasExited = waitForFinished() && exitStatus() == NormalExit;
    return {hasExited ? exitCode() : -1, readAllStandardOutput(), readAllStandardError()};
}

QJsonObject Program::nextAnswer() {
    while (!canReadLine() && waitForReadyRead()) {
    }
    return QJsonDocument::fromJson(readLine()).object();
}

bool Program::limitFileSize([[maybe_unused]] int bytes) {
#ifdef Q_OS_UNIX
    setChildProcessModifier(
        [limit = rlimit{static_cast<rlim_t>(bytes), static_cast<rlim_t>(bytes)}] {
            std::signal(SIGXFSZ, SIG_DFL); // whatever runs the tests may be ignoring it
            setrlimit(RLIMIT_FSIZE, &limit);
        });
    return true;
#else
    return false;
#endif
}

} // namespace gridchase::testing
