#include "app/shutdown.h"

#include <QGuiApplication>
#include <QSocketNotifier>
#include <QThread>
#include <QTimer>

#include <array>
#include <csignal>
#include <cstdlib>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace gridchase {
namespace {

ShutdownWatch* theWatch = nullptr;

#ifdef Q_OS_UNIX
constexpr std::array endingSignals{SIGTERM, SIGHUP, SIGINT};
std::array<int, 2> signalPipe{};

// Next to nothing is safe in a handler, so it only passes the signal on to the event loop.
void passOn(int number) {
    [[maybe_unused]] const auto written = write(signalPipe[1], &number, sizeof number);
}
#endif

} // namespace

ShutdownWatch::ShutdownWatch(std::function<void()> save) : save_(std::move(save)) {
    theWatch = this;
#if QT_CONFIG(sessionmanager)
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, save_);
#endif
    // Qt calls exit() when the X server goes, as it does at the end of a session. Handlers run in
    // reverse, so this one is added late, to come before the clean-up of all that saving needs.
    QTimer::singleShot(0, this, [] {
        std::atexit([] {
            if (theWatch != nullptr && theWatch->thread() == QThread::currentThread())
                theWatch->save_();
        });
    });
    watchSignals();
}

ShutdownWatch::~ShutdownWatch() {
    theWatch = nullptr;
#ifdef Q_OS_UNIX
    // With no event loop to take them, they would be ignored.
    for (const int number : endingSignals)
        if (std::signal(number, SIG_DFL) == SIG_IGN)
            std::signal(number, SIG_IGN);
#endif
}

void ShutdownWatch::watchSignals() {
#ifdef Q_OS_UNIX
    if (pipe(signalPipe.data()) != 0)
        return;
    auto* notifier = new QSocketNotifier(signalPipe[0], QSocketNotifier::Read, this);
    connect(notifier, &QSocketNotifier::activated, this, [this] {
        int number = 0;
        if (read(signalPipe[0], &number, sizeof number) != sizeof number)
            return;
        save_();
        // Whoever sent it should see the program end of it.
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
    for (const int number : endingSignals)
        if (std::signal(number, passOn) == SIG_IGN)
            std::signal(number, SIG_IGN); // as under nohup
#endif
}

} // namespace gridchase
