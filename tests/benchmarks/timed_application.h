#pragma once

#include "tests/benchmarks/harness.h"

#include <QApplication>
#include <QThread>

namespace gridchase::bench {

constexpr QSize benchSize{1280, 800};

// Adds up all that the main thread does, so that a frame includes rules, history and painting.
class TimedApplication : public QApplication {
public:
    using QApplication::QApplication;

    double takeBusyMs() { return std::exchange(busyMs_, 0); }

    bool notify(QObject* receiver, QEvent* event) override {
        if (QThread::currentThread() != thread() || std::exchange(isNested_, true))
            return QApplication::notify(receiver, event);
        bool result = false;
        busyMs_ += elapsedMs([&] { result = QApplication::notify(receiver, event); });
        isNested_ = false;
        return result;
    }

private:
    double busyMs_ = 0;
    bool isNested_ = false;
};

} // namespace gridchase::bench
