#include "app/command_line.h"
#include "app/headless.h"
#include "app/program_pipe.h"
#include "app/shutdown.h"
#include "core/base/error.h"
#include "core/formats/recording_file.h"
#include "ui/scene/picture_file.h"
#include "ui/settings/style.h"
#include "ui/widgets/notice_bar.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QLoggingCategory>
#include <QTextStream>

using namespace gridchase;

namespace {

constexpr int badInputStatus = 2;

// The command line is read before any display is opened, so that a mistake in it is reported
// as such, and so that --help and --headless need no display.
Request readRequest(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    return parseCommandLine(QCoreApplication::arguments());
}

int playInWindow(const Request& request, int argc, char** argv) {
    std::optional<Watchable> recording;
    if (!request.replayPath.isEmpty())
        recording = RecordingFile::load(request.replayPath).playToWatch();

    const QApplication application(argc, argv);
    QApplication::setApplicationName("gridchase");
    QApplication::setApplicationVersion(GRIDCHASE_VERSION);
    QApplication::setDesktopFileName("gridchase");
    if (!request.choosesStyle)
        applyStyle();

    MainWindow window(Folders::standard());
    const ShutdownWatch watch([&window] { window.saveEverything(); });
    window.recordTo(request.recordPath);
    std::optional<ProgramPipe> pipe;
    if (request.watches) {
        ProgramLink& link = window.openOnProgram(std::get<Game>(request.session.value()));
        pipe.emplace(link, link.greeting(greetingFields(request)));
    } else if (request.scenario) {
        window.openOnScenario(*request.scenario, request.scenarioPath);
    } else if (recording) {
        window.openOnRecording(*recording, request.replayPath);
    } else if (request.session) {
        window.openOnSession(*request.session, request.mapPath);
    } else {
        window.openOnStartPage();
    }
    if (!request.notices.isEmpty())
        window.notices().tellInPassing(request.notices.join(u'\n'));
    window.show();
    return QApplication::exec();
}

void drawPicture(const Session& session, const QString& path, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's would open the display
    // Qt's warnings are about the desktop, which a server has no need of.
    QLoggingCategory::setFilterRules("default.warning=false");
    int argc = 1;
    const QApplication application(argc, argv);
    const Game* game = std::get_if<Game>(&session);
    const Stage board =
        game != nullptr ? Stage{game->state()} : stageOf(std::get<Editor>(session).drawing());
    savePicture({{board}}, applyTheme("light"), path);
}

Session playWithoutWindow(const Request& request) {
    const QString& replay = request.replayPath;
    if (request.headless)
        return replay.isEmpty() ? playHeadless(request) : replayHeadless(replay);
    return replay.isEmpty() ? request.session.value() : RecordingFile::load(replay).play();
}

} // namespace

int main(int argc, char** argv) try {
    const Request request = readRequest(argc, argv);
    if (!request.textToPrint.isEmpty()) {
        print(request.textToPrint.toUtf8());
        return 0;
    }
    if (request.search != nullptr) {
        runScenario(request.scenario.value(), *request.search);
        return 0;
    }
    if (!request.headless && request.picturePath.isEmpty())
        return playInWindow(request, argc, argv);
    const Session end = playWithoutWindow(request);
    if (!request.picturePath.isEmpty())
        drawPicture(end, request.picturePath, argv);
    return 0;
} catch (const Error& error) {
    QTextStream(stderr) << "gridchase: " << error.message() << '\n';
    return badInputStatus;
}
