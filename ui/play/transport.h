#pragma once

#include <QtGlobal>

#include <algorithm>
#include <array>

namespace gridchase {

inline constexpr std::array speedPercents{25, 50, 75, 100, 150, 200};

// The next slower (-1) or faster (1) speed, or the same at either end.
inline int speedAfter(int percent, int way) {
    const auto index = std::ranges::find(speedPercents, percent) - speedPercents.begin() + way;
    return index >= 0 && index < std::ssize(speedPercents) ? speedPercents[index] : percent;
}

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

// A place in something that is known to its end, such as a race or a search, standing or running.
class Playhead : public Transport {
public:
    // It runs at least this many moments a second, and faster to be over in `longestSeconds`.
    Playhead(double slowest, double longestSeconds)
        : slowest_(slowest), longestSeconds_(longestSeconds) {}

    double place() const { return place_; }
    int moment() const { return static_cast<int>(place_); }
    int last() const { return last_; }
    bool isAtEnd() const override { return place_ >= last_; }
    bool isRunning() const override { return isRunning_; }
    // The moments that one key press scrubs by.
    int stride() const { return std::max(1, last_ / 500); }

    void setLast(int last) {
        last_ = last;
        place_ = std::min<double>(place_, last);
    }
    void setRunning(bool isRunning) override {
        if (isRunning && isAtEnd())
            place_ = 0;
        isRunning_ = isRunning;
    }
    void goTo(int moment) {
        place_ = std::clamp(moment, 0, last_);
        isRunning_ = false;
    }
    void step() override { goTo(moment() + 1); }
    void scrubBy(int keyPresses) override { goTo(moment() + keyPresses * stride()); }
    void scrubToStart() override { goTo(0); }
    void run(double milliseconds) {
        if (!isRunning_)
            return;
        const double perSecond = std::max(slowest_, last_ / longestSeconds_) * speedPercent() / 100;
        place_ = std::min<double>(last_, place_ + perSecond * milliseconds / 1000);
        isRunning_ = !isAtEnd();
    }

private:
    double slowest_;
    double longestSeconds_;
    double place_ = 0;
    int last_ = 0;
    bool isRunning_ = false;
};

} // namespace gridchase
