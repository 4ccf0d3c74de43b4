#pragma once

#include "core/base/functional.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace gridchase {

// One piece of long work at a time, on a thread of its own. Starting another cancels it.
class BackgroundJob : public QObject {
public:
    // Runs in the background, and gives what is then to be done on the main thread.
    using Work = std::function<std::function<void()>(const Cancelled&)>;

    BackgroundJob();
    ~BackgroundJob() override;

    bool isBusy() const { return isBusy_; }
    void start(const Work& work);
    void cancel();

private:
    bool isBusy_ = false;
    std::atomic_int current_ = 0;
    QThreadPool worker_;
};

} // namespace gridchase
