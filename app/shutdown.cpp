#include "app/shutdown.h"

#include "app/system.h"

#include <QGuiApplication>
#include <QThread>
#include <QTimer>

#include <cstdlib>

namespace gridchase {
namespace {

ShutdownWatch* theWatch = nullptr;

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
    watchEndingSignals(*this, save_);
}

ShutdownWatch::~ShutdownWatch() {
    theWatch = nullptr;
    stopWatchingEndingSignals();
}

} // namespace gridchase
