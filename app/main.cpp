#include "app/command_line.h"
#include "app/headless.h"
#include "app/program_pipe.h"
#include "app/shutdown.h"
#include "app/system.h"
#include "core/base/error.h"
#include "core/formats/recording_file.h"
#include "ui/scene/picture_file.h"
#include "ui/settings/appearance.h"
#include "ui/widgets/widgets.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QTextStream>

#include <csignal>

using namespace gridchase;

namespace {

constexpr int badInputStatus = 2;

// The command line is read before any display is opened, so that a mistake in it is reported
// as such, and so that --help and --headless need no display.
Arguments readArguments(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return parseCommandLine(QCoreApplication::arguments());
}

bool usesStandardStreams(const Arguments& arguments) {
    return arguments.headless || arguments.watches || arguments.search != nullptr ||
           !arguments.textToPrint.isEmpty();
}

int playInWindow(const Arguments& arguments, int argc, char** argv) {
    std::optional<RecordingFile> recording;
    if (!arguments.replayPath.isEmpty())
        recording = RecordingFile::load(arguments.replayPath);

    const QApplication application(argc, argv);
    QApplication::setApplicationName("gridchase");
    QApplication::setApplicationVersion(GRIDCHASE_VERSION);
    QApplication::setDesktopFileName("gridchase");
    if (!arguments.choosesStyle)
        applyStyle();

    MainWindow window(Folders::standard());
    const ShutdownWatch watch([&window] { window.saveEverything(); });
    window.recordTo(arguments.recordPath);
    std::optional<ProgramPipe> pipe;
    if (arguments.watches) {
        ProgramLink& link = window.openOnProgram(std::get<Game>(arguments.session.value()));
        pipe.emplace(link, link.greeting(greetingFields(arguments)));
    } else if (arguments.scenario) {
        window.openOnScenario(*arguments.scenario, arguments.scenarioPath);
    } else if (arguments.studentSearch) {
        window.openOnSearch(*arguments.studentSearch);
    } else if (!arguments.packFolder.isEmpty()) {
        window.openOnPack(arguments.packFolder);
    } else if (recording) {
        window.openOnRecording(*recording, arguments.replayPath);
    } else if (arguments.session) {
        window.openOnSession(*arguments.session, arguments.mapPath);
    } else {
        window.openOnStartPage();
    }
    if (!arguments.notices.isEmpty())
        window.notices().tellInPassing(arguments.notices.join(u'\n'));
    window.show();
    return QApplication::exec();
}

void drawPicture(const Session& session, const QString& path, char** argv) {
    prepareToDrawWithoutDisplay();
    // Qt's warnings are about the desktop, which a server has no need of.
    QLoggingCategory::setFilterRules("*.warning=false");
    int argc = 1;
    const QApplication application(argc, argv);
    const Game* game = std::get_if<Game>(&session);
    const Stage board =
        game != nullptr ? Stage{game->state()} : stageOf(std::get<Editor>(session).drawing());
    savePicture({{board}}, applyTheme("light"), path);
}

Session playWithoutWindow(const Arguments& arguments) {
    const QString& replay = arguments.replayPath;
    if (arguments.headless)
        return replay.isEmpty() ? playHeadless(arguments) : replayHeadless(replay);
    return replay.isEmpty() ? arguments.session.value() : RecordingFile::load(replay).play();
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): anything but an Error is a bug, and should abort
int main(int argc, char** argv) try {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // a write past `ulimit -f` then fails as on a full disk
#endif
    const Arguments arguments = readArguments(argc, argv);
    if (usesStandardStreams(arguments))
        openStandardStreams();
    if (!arguments.textToPrint.isEmpty()) {
        print(arguments.textToPrint.toUtf8());
        return 0;
    }
    if (arguments.search != nullptr) {
        if (const QString& notice = arguments.scenario.value().notice; !notice.isEmpty())
            QTextStream(stderr) << "gridchase: " << notice << '\n';
        runScenario(arguments.scenario.value(), *arguments.search);
        return 0;
    }
    if (!arguments.headless && arguments.picturePath.isEmpty())
        return playInWindow(arguments, argc, argv);
    const Session end = playWithoutWindow(arguments);
    if (!arguments.picturePath.isEmpty())
        drawPicture(end, arguments.picturePath, argv);
    return 0;
} catch (const Error& error) {
    reportFailure(error.message());
    return badInputStatus;
}
