#include "ui/play/frame_clock.h"

namespace gridchase {

FrameClock::FrameClock() {
    constexpr int frameMs = 16;
    constexpr double nsPerMs = 1e6;
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frameMs);
    // In whole milliseconds, each frame would drop a fraction, and the game would run 2% slow.
    connect(&timer_, &QTimer::timeout, this, [this] {
        const qint64 now = running_.nsecsElapsed();
        advance(static_cast<double>(now - std::exchange(lastFrameNs_, now)) / nsPerMs);
    });
}

void FrameClock::requestFrame() {
    isFrameRequested_ = true;
    if (timer_.isActive())
        return;
    timer_.start();
    running_.start();
    lastFrameNs_ = 0;
}

void FrameClock::advance(double elapsedMs) {
    // After a stall or a suspend the game goes on from where it was, and does not race to catch up.
    constexpr double longestFrameMs = 100;
    isFrameRequested_ = false;
    isInFrame_ = true;
    emit framePassed(std::min(longestFrameMs, elapsedMs));
    isInFrame_ = false;
    emit frameEnded();
    if (!isFrameRequested_)
        timer_.stop();
}

} // namespace gridchase
