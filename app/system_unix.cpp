#include "app/system.h"

#include <QSocketNotifier>
#include <QTextStream>

#include <array>
#include <csignal>

#include <unistd.h>

namespace gridchase {
namespace {

constexpr std::array endingSignals{SIGTERM, SIGHUP, SIGINT};
std::array<int, 2> signalPipe{};

// Next to nothing is safe in a handler, so it only passes the signal on to the event loop.
void passOn(int number) {
    [[maybe_unused]] const auto written = write(signalPipe[1], &number, sizeof number);
}

} // namespace

void openStandardStreams() {}

void reportFailure(const QString& message) {
    QTextStream(stderr) << "gridchase: " << message << '\n';
}

void prepareToDrawWithoutDisplay() {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME"); // GTK's would open the display
}

void watchEndingSignals(QObject& owner, const std::function<void()>& save) {
    if (pipe(signalPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, &owner);
    QObject::connect(notifier, &QSocketNotifier::activated, &owner, [save] {
        int number = 0;
        if (read(signalPipe[0], &number, sizeof number) != sizeof number)
            return;
        save();
        // Whoever sent it should see the program end of it.
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
    for (const int number : endingSignals)
        if (std::signal(number, passOn) == SIG_IGN)
            std::signal(number, SIG_IGN); // as under nohup
}

void stopWatchingEndingSignals() {
    // With no event loop to take them, they would be ignored.
    for (const int number : endingSignals)
        if (std::signal(number, SIG_DFL) == SIG_IGN)
            std::signal(number, SIG_IGN);
}

} // namespace gridchase
