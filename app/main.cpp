#include "app/command_line.h"
#include "app/headless.h"
#include "app/shutdown.h"
#include "core/base/error.h"
#include "core/formats/recording_file.h"
#include "ui/settings/style.h"
#include "ui/widgets/notice_bar.h"
#include "ui/window/main_window.h"

#include <QApplication>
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
    if (recording)
        window.openOnRecording(*recording, request.replayPath);
    else if (request.session)
        window.openOnSession(*request.session, request.mapPath);
    else
        window.openOnStartPage();
    if (!request.notices.isEmpty())
        window.notices().tellInPassing(request.notices.join(u'\n'));
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) try {
    const Request request = readRequest(argc, argv);
    if (!request.textToPrint.isEmpty())
        print(request.textToPrint.toUtf8());
    else if (!request.headless)
        return playInWindow(request, argc, argv);
    else if (request.replayPath.isEmpty())
        playHeadless(request);
    else
        replayHeadless(request.replayPath);
    return 0;
} catch (const Error& error) {
    QTextStream(stderr) << "gridchase: " << error.message() << '\n';
    return badInputStatus;
}
