#pragma once

#include "ui/sound/sound.h"

#include <vector>

namespace gridchase {

constexpr int semitonesPerOctave = 12;

// Pitches are MIDI note numbers: 60 is middle C, and 12 more is an octave up.
struct Note {
    int startMs = 0;
    int lengthMs = 0;
    int pitch = 0;
    int slide = 0; // semitones gained by its end
};

struct Tune {
    double loudness = 1;
    double brightness = 0; // from 0, a pure tone, to 1, a reedy one
    std::vector<Note> notes;
};

// Only a feast heeds the step.
Tune tuneOf(Sound sound, int step = 0);

} // namespace gridchase
