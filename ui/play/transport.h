#pragma once

#include <QtGlobal>

namespace gridchase {

// What is watched but not played: it can be run, paused, stepped and scrubbed.
class Transport {
public:
    Transport() = default;
    virtual ~Transport() = default;
    Q_DISABLE_COPY_MOVE(Transport)

    virtual bool isRunning() const = 0;
    virtual bool isAtEnd() const = 0;
    // At the end, running starts over.
    virtual void setRunning(bool isRunning) = 0;
    // These stop it.
    virtual void step() = 0;
    virtual void scrubBy(int keyPresses) = 0;
    virtual void scrubToStart() = 0;

    int speedPercent() const { return speedPercent_; }
    void setSpeedPercent(int percent) { speedPercent_ = percent; }

private:
    int speedPercent_ = 100;
};

} // namespace gridchase
