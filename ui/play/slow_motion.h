#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// Decides how fast a timed game runs beside the real clock. The rules see the same ticks either
// way, so none of this counts as help or shows in a recording.
class SlowMotion {
public:
    static constexpr double fullMeterMs = 2000;

    struct Settings {
        bool slowsForFences = false;
        bool marksFeasts = false; // a freeze as a pen shuts, and a slow last gulp
    };

    void configure(Settings settings) { settings_ = settings; }
    // For a new level or life.
    void reset();
    // For a game that is taken up again, or leaving it would be a way to refill the meter.
    void emptyMeter() { meterMs_ = 0; }
    // True while the player is placing a fence.
    void setPlacing(bool isPlacing) { isPlacing_ = isPlacing; }
    void follow(const Events& events, const State& after);

    // Lets this much real time pass, and gives the game time that it is worth.
    double pass(double realMs);
    // Of real time, just now.
    double rate() const;
    bool isInEffect() const { return freezeMs_ > 0 || rate() < 1; }
    // From 0 to 1. None while it is full and not in use.
    std::optional<double> meter() const;

private:
    bool isSlowedForFence() const { return settings_.slowsForFences && isPlacing_ && meterMs_ > 0; }

    Settings settings_;
    bool isPlacing_ = false;
    // All in real time.
    double meterMs_ = fullMeterMs;
    double freezeMs_ = 0;
    double lastGulpMs_ = 0;
};

} // namespace gridchase
