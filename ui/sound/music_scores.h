#pragma once

#include "ui/sound/instruments.h"
#include "ui/sound/sound.h"

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace gridchase {

// What one instrument plays, as three phrases in the notation of notation.h.
struct MusicPart {
    Instrument instrument;
    double loudness = 1;
    std::string_view theme;  // ends open, so that it leads on
    std::string_view answer; // the theme again, brought home
    std::string_view bridge;

    std::string inFull() const {
        return std::string(theme) + ' ' + std::string(answer) + ' ' + std::string(bridge) + ' ' +
               std::string(theme);
    }
};

struct MusicScore {
    std::chrono::milliseconds pulse{};
    int pulsesPerBar = 0;
    std::vector<MusicPart> parts; // melody, harmony and bass
};

MusicScore musicScoreOf(Music music);

} // namespace gridchase
