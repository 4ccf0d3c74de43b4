#include "ui/sound/tunes.h"

namespace gridchase {
namespace {

// Good news keeps to C major, so that effects which overlap make a chord.
enum Pitch : std::uint8_t {
    C3 = 48,
    E3 = 52,
    G3 = 55,
    A3 = 57,
    C4 = 60,
    EFlat4 = 63,
    E4 = 64,
    G4 = 67,
    C5 = 72,
    E5 = 76,
    G5 = 79,
    A5 = 81,
    C6 = 84,
    E6 = 88,
};

} // namespace

Tune tuneOf(Sound sound) {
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
    }
    return {};
}

} // namespace gridchase
