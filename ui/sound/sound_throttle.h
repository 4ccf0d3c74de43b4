#pragma once

#include "ui/sound/sound.h"

#include <array>
#include <chrono>

namespace gridchase {

// Thins a flood of effects. Each has a gap of its own, so a crowd of rats never hides a catch.
class SoundThrottle {
public:
    using Clock = std::chrono::steady_clock;

    static constexpr std::chrono::milliseconds shortestGap{90};

    bool admits(Sound sound, Clock::time_point now) {
        Clock::time_point& due = dueAgain_.at(static_cast<std::size_t>(sound));
        if (now < due)
            return false;
        due = now + shortestGap;
        return true;
    }

private:
    std::array<Clock::time_point, soundCount> dueAgain_{};
};

} // namespace gridchase
