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
        due = now + gapAfter(sound);
        return true;
    }

private:
    static constexpr std::chrono::milliseconds gapAfter(Sound sound) {
        switch (sound) {
        case Sound::Feast: return shortestGap / 2; // a late frame must not cost the scale a note
        case Sound::Gnaw: return shortestGap * 3;  // it goes on and on
        case Sound::Charm: return shortestGap * 4; // some act for every rat
        default: return shortestGap;
        }
    }

    std::array<Clock::time_point, soundCount> dueAgain_{};
};

} // namespace gridchase
