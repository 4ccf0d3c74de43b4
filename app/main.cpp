#include "app/command_line.h"
#include "app/headless.h"
#include "core/error.h"
#include "ui/settings/style.h"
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
    const QApplication application(argc, argv);
    QApplication::setApplicationName("gridchase");
    QApplication::setApplicationVersion(GRIDCHASE_VERSION);
    QApplication::setDesktopFileName("gridchase");
    applyStyle();

    MainWindow window(Folders::standard());
    if (!request.game)
        window.openOnStartPage();
    else if (request.isLoaded)
        window.openOnSavedGame(request.game->progress());
    else
        window.openOnGame(*request.game, request.mapPath);
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) try {
    Request request = readRequest(argc, argv);
    if (!request.textToPrint.isEmpty()) {
        QTextStream(stdout) << request.textToPrint;
        return 0;
    }
    if (request.headless && request.game) {
        playHeadless(std::move(*request.game));
        return 0;
    }
    return playInWindow(request, argc, argv);
} catch (const Error& error) {
    QTextStream(stderr) << "gridchase: " << error.message() << '\n';
    return badInputStatus;
}
