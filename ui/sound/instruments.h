#pragma once

#include <array>
#include <cstddef>

namespace gridchase {

// One of the pure tones that make up a note.
struct Partial {
    double ratio = 0; // to the note's own frequency
    double strength = 0;
    double halfLifeMs = 1;
};

constexpr std::size_t partialsPerNote = 4;

struct Instrument {
    int attackMs = 0;
    int releaseMs = 0; // how long it rings on after the written end of a note
    std::array<Partial, partialsPerNote> partials;
};

namespace instruments {

constexpr Instrument marimba{4, 120, {{{1, 1, 130}, {4, 0.3, 35}, {2, 0.1, 60}}}};
constexpr Instrument ukulele{4, 40, {{{1, 1, 110}, {2, 0.5, 80}, {3, 0.3, 50}, {4, 0.15, 35}}}};
constexpr Instrument harp{5, 500, {{{1, 1, 330}, {2, 0.35, 200}, {3, 0.15, 110}}}};
constexpr Instrument flute{55, 110, {{{1, 1, 1500}, {2, 0.2, 900}, {3, 0.06, 400}}}};
constexpr Instrument clarinet{70, 260, {{{1, 1, 1200}, {3, 0.45, 900}, {5, 0.15, 600}}}};

// Two partials that are almost in tune beat against each other, as paired reeds or strings do.
constexpr Instrument accordion{
    25, 45, {{{1, 0.8, 1600}, {2, 0.45, 1400}, {2.012, 0.3, 1400}, {3, 0.35, 1100}}}};
constexpr Instrument vibraphone{5, 320, {{{1, 0.8, 520}, {1.009, 0.25, 520}, {4, 0.16, 130}}}};
constexpr Instrument drone{
    450, 700, {{{1, 0.9, 2400}, {2, 0.4, 2000}, {2.01, 0.2, 2000}, {3, 0.2, 1500}}}};

constexpr Instrument chime{4, 900, {{{1, 1, 380}, {2.76, 0.2, 120}, {5.4, 0.06, 50}}}};
constexpr Instrument electricPiano{8, 140, {{{1, 1, 480}, {2, 0.3, 260}, {3, 0.08, 120}}}};

// The overtones carry a bass line on loudspeakers too small for its own notes.
constexpr Instrument pluckedBass{
    8, 70, {{{1, 1, 280}, {2, 0.6, 200}, {3, 0.3, 130}, {4, 0.12, 80}}}};
constexpr Instrument tuba{30, 80, {{{1, 0.8, 420}, {2, 0.7, 380}, {3, 0.4, 280}, {4, 0.2, 200}}}};

} // namespace instruments
} // namespace gridchase
