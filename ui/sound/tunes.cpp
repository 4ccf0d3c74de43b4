#include "ui/sound/tunes.h"

#include <algorithm>
#include <array>

namespace gridchase {
namespace {

// Good news keeps to C major, so that effects which overlap make a chord.
enum Pitch : std::uint8_t {
    A2 = 45,
    C3 = 48,
    EFlat3 = 51,
    E3 = 52,
    G3 = 55,
    A3 = 57,
    C4 = 60,
    EFlat4 = 63,
    E4 = 64,
    G4 = 67,
    A4 = 69,
    C5 = 72,
    D5 = 74,
    E5 = 76,
    G5 = 79,
    A5 = 81,
    C6 = 84,
    D6 = 86,
    E6 = 88,
    G6 = 91,
    A6 = 93,
    C7 = 96,
};

// A scoop up to the step's note. High notes are softer and purer, or they would be shrill.
Tune gulpAt(int step) {
    constexpr std::array majorScale{0, 2, 4, 5, 7, 9, 11};
    constexpr int degrees = majorScale.size();
    constexpr int scoop = 5;
    const int degree = std::clamp(step, 1, highestStep) - 1;
    const int pitch = C4 + degree / degrees * semitonesPerOctave + majorScale.at(degree % degrees);
    const double height = static_cast<double>(degree) / (highestStep - 1);
    return {
        0.8 - 0.35 * height, 0.6 * (1 - height), {{0, 35, pitch - scoop, scoop}, {25, 110, pitch}}};
}

Tune fanfare() {
    return {0.5,
            0.6,
            {{0, 110, G4},
             {90, 110, C5},
             {180, 110, E5},
             {270, 220, G5},
             {270, 220, C4},
             {430, 100, E5},
             {520, 460, C6},
             {520, 460, G5},
             {520, 460, E4}}};
}

} // namespace

Tune tuneOf(Sound sound, int step) {
    // Loudness, brightness, and notes as {start, length, pitch, slide}.
    switch (sound) {
    case Sound::Eat: return {0.8, 0.3, {{0, 60, C5, 4}, {45, 90, G5}}};
    case Sound::Penned: return {0.8, 0.3, {{0, 80, E5}, {55, 80, G5}, {110, 180, C6}}};
    case Sound::Fish: return {0.7, 0.0, {{0, 90, A5, 3}, {70, 220, E6}}};
    case Sound::Bounce: return {0.4, 0.1, {{0, 90, G3, 9}}};
    case Sound::Build: return {0.9, 0.8, {{0, 50, C4, -3}, {75, 60, G4, -3}}};
    case Sound::Crumble: return {0.5, 1.0, {{0, 50, E4, -5}, {40, 50, C4, -5}, {85, 90, G3, -7}}};
    case Sound::Refuse: return {0.7, 0.7, {{0, 90, A3}, {100, 140, E3}}};
    case Sound::Caught:
        return {1.0, 0.6, {{0, 180, G4, -1}, {150, 180, EFlat4, -1}, {300, 420, C4, C3 - C4}}};
    case Sound::Won:
        return {0.8, 0.3, {{0, 160, C5}, {100, 160, E5}, {200, 160, G5}, {300, 450, C6}}};
    case Sound::Feast: return gulpAt(step);
    case Sound::PenShut:
        return {0.7, 0.9, {{0, 22, C6, -19}, {35, 90, G3, -7}, {35, 25, G5, -12}, {60, 200, C5}}};
    case Sound::Squeak: return {0.45, 0.1, {{0, 60, E6, 5}, {85, 50, G6, 4}, {150, 80, E6, 7}}};
    case Sound::Gnaw: return {0.42, 1.0, {{0, 35, A4, -9}, {65, 35, G4, -9}}};
    case Sound::CheeseTaken:
        return {0.6, 0.5, {{0, 80, A5, -1}, {90, 80, D5}, {180, 80, A5, -1}, {270, 130, D5}}};
    case Sound::CheeseLost: return {0.8, 0.8, {{0, 200, EFlat4, -1}, {190, 340, A3, -3}}};
    case Sound::Catnip:
        return {0.55,
                0.1,
                {{0, 120, C5, 2},
                 {60, 120, E5, 3},
                 {120, 120, G5, 2},
                 {180, 120, C6, 2},
                 {240, 140, D6, 2},
                 {310, 280, G6}}};
    case Sound::Bell: return {0.3, 0.0, {{0, 800, C6}, {0, 450, G6}, {0, 220, C7}, {0, 90, A6}}};
    case Sound::Bump: return {0.9, 0.6, {{0, 80, G3, -10}, {60, 200, C4, semitonesPerOctave}}};
    case Sound::Ending: return fanfare();
    case Sound::Whistle: return {0.45, 0.0, {{0, 130, C6, 7}, {170, 260, A5, 12}}};
    case Sound::Scurry:
        return {
            0.4, 0.2, {{0, 45, G6, -3}, {60, 45, E6, -3}, {120, 45, C6, -3}, {200, 110, A5, 7}}};
    case Sound::Charm: return {0.35, 0.0, {{0, 120, G5}, {45, 140, D6}, {90, 260, G6}}};
    case Sound::BossEntrance:
        return {0.7,
                1.0,
                {{0, 200, A2},
                 {0, 200, A3},
                 {220, 200, C3},
                 {220, 200, C4},
                 {440, 520, EFlat3, -1},
                 {440, 520, EFlat4, -1}}};
    case Sound::Snort: return {0.8, 1.0, {{0, 90, E3, -6}, {130, 90, E3, -6}, {260, 300, A2, 14}}};
    case Sound::BossHit:
        return {
            0.7,
            0.8,
            {{0, 130, G3, -14}, {0, 30, C6, -20}, {110, 110, G4}, {190, 110, C5}, {270, 260, G5}}};
    case Sound::BossBeaten:
        return {0.55,
                0.6,
                {{0, 260, C4, -20},
                 {240, 110, C5},
                 {330, 110, E5},
                 {420, 110, G5},
                 {510, 440, C6},
                 {510, 440, E5},
                 {510, 440, G4}}};
    }
    return {};
}

} // namespace gridchase
