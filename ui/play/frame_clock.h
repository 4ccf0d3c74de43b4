#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace gridchase {

// The one timer. Whatever moves asks for the next frame, so nothing wakes up at rest.
class FrameClock : public QObject {
    Q_OBJECT

public:
    FrameClock();

    void requestFrame();
    bool isTicking() const { return timer_.isActive(); }
    // Then whoever shows things can wait for frameEnded().
    bool isInFrame() const { return isInFrame_; }

    // One frame. The timer calls it, and so can a test.
    void advance(double elapsedMs);

signals:
    void framePassed(double milliseconds);
    void frameEnded();

private:
    QTimer timer_;
    QElapsedTimer running_;
    qint64 lastFrameNs_ = 0;
    bool isFrameRequested_ = false;
    bool isInFrame_ = false;
};

} // namespace gridchase
