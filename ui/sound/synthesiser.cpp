#include "ui/sound/synthesiser.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

namespace gridchase {
namespace {

constexpr std::size_t samplesPerMs = samplesPerSecond / 1000;
constexpr double attackSamples = 5 * samplesPerMs;

// Leaves room for effects that overlap.
constexpr double loudestNote = 0.3 * std::numeric_limits<Samples::value_type>::max();

// The overtones are sin(2 phase) / 2 and sin(3 phase) / 3, in a form that is quicker to work out.
double waveAt(double phase, double brightness) {
    const double sine = std::sin(phase);
    const double overtones = sine * (std::cos(phase) + 1 - sine * sine * 4 / 3);
    return (sine + brightness * overtones) / (1 + brightness / 2);
}

// A quick rise and a fall to nothing, as of a plucked string: a sudden edge would click.
double envelopeAt(double sample, double length) {
    const double left = 1 - sample / length;
    return std::min(1.0, sample / attackSamples) * left * left;
}

void mixIn(Samples& samples, const Note& note, double brightness, double gain) {
    const std::size_t start = note.startMs * samplesPerMs;
    const std::size_t end = start + note.lengthMs * samplesPerMs;
    samples.resize(std::max(samples.size(), end));
    const auto length = static_cast<double>(end - start);
    const double slidePerSample = hertzOf(note.pitch + note.slide / length) / hertzOf(note.pitch);
    double turn = 2 * std::numbers::pi * hertzOf(note.pitch) / samplesPerSecond;
    double phase = 0;
    for (std::size_t index = start; index < end; ++index) {
        const auto age = static_cast<double>(index - start);
        const double level = gain * envelopeAt(age, length) * waveAt(phase, brightness);
        samples[index] = static_cast<Samples::value_type>(samples[index] + level);
        phase += turn;
        turn *= slidePerSample;
    }
}

} // namespace

double hertzOf(double pitch) {
    constexpr double concertPitch = 69;
    constexpr double concertHertz = 440;
    return concertHertz * std::exp2((pitch - concertPitch) / semitonesPerOctave);
}

// Squared, because the ear hears ratios: half the slider then sounds about half as loud.
double gainOf(int volumePercent) {
    return std::pow(static_cast<double>(volumePercent) / fullVolume, 2);
}

Samples synthesise(const Tune& tune, int volumePercent) {
    Samples samples;
    for (const Note& note : tune.notes)
        mixIn(samples, note, tune.brightness, loudestNote * tune.loudness * gainOf(volumePercent));
    return samples;
}

} // namespace gridchase
