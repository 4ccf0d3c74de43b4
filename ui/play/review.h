#pragma once

#include "core/game/timeline.h"

namespace gridchase {

// For turns that play themselves.
constexpr double msPerTurn = 230;

// A place on a timeline, standing or running. Looking changes nothing.
class Review {
public:
    Review(const Timeline& timeline, int moment) { goTo(timeline, moment); }

    const State& state() const { return state_; }
    int moment() const { return static_cast<int>(moment_); }
    // Since the state came about, for gliding.
    double ticksSince() const;

    bool isRunning() const { return isRunning_; }
    void setRunning(bool isRunning) { isRunning_ = isRunning; }
    void goTo(const Timeline& timeline, int moment);
    // Runs for this long, and stops at `end`.
    Events run(const Timeline& timeline, double milliseconds, int end);

private:
    double msPerMoment() const;

    State state_;
    double moment_ = 0;
    bool isRunning_ = false;
    RouteCache routes_;
};

// The moments that one key press scrubs by.
inline int scrubStep(const Mode& mode) {
    return mode.isTimed ? ticksPerSecond / 10 : 1;
}

// What a single step runs until. With chasers about, theirs are the steps worth stopping for.
bool anyPieceStepped(const State& before, const State& after);

} // namespace gridchase
