#include "ui/scene/background_job.h"

namespace gridchase {

BackgroundJob::BackgroundJob() {
    worker_.setMaxThreadCount(1);
    worker_.setExpiryTimeout(-1); // an expiring thread would wake a game that is at rest
}

BackgroundJob::~BackgroundJob() {
    cancel();
    worker_.waitForDone();
}

void BackgroundJob::cancel() {
    ++current_;
    isBusy_ = false;
}

void BackgroundJob::start(const Work& work) {
    const int id = ++current_;
    isBusy_ = true;
    worker_.start([this, id, work] {
        const Cancelled isStale = [this, id] { return id != current_; };
        if (isStale())
            return;
        QMetaObject::invokeMethod(this, [this, isStale, finish = work(isStale)] {
            if (isStale())
                return;
            isBusy_ = false;
            finish();
        });
    });
}

} // namespace gridchase
