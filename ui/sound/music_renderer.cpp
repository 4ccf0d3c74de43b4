#include "ui/sound/music_renderer.h"

#include "ui/sound/notation.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>
#include <numbers>
#include <span>
#include <utility>

namespace gridchase {
namespace {

// Well below an effect, which must always stand out.
constexpr double musicNoteLevel = 0.033 * std::numeric_limits<Samples::value_type>::max();

// A dying sine wave. Each value follows from the two before it, which is far cheaper than sin().
class Resonator {
public:
    Resonator() = default;

    Resonator(const Partial& partial, double noteHertz) {
        const double turn =
            2 * std::numbers::pi * noteHertz * partial.ratio / musicSamplesPerSecond;
        const double decay = std::exp2(-1 / (partial.halfLifeMs * musicSamplesPerMs));
        const bool fitsTheRate = turn < std::numbers::pi;
        pull_ = 2 * decay * std::cos(turn);
        drag_ = decay * decay;
        previous_ = fitsTheRate ? -partial.strength * std::sin(turn) / decay : 0;
    }

    double next() {
        previous_ = std::exchange(current_, pull_ * current_ - drag_ * previous_);
        return previous_;
    }

private:
    double pull_ = 0;
    double drag_ = 0;
    double current_ = 0;
    double previous_ = 0;
};

Samples soundOfNote(const MusicPart& part, int pitch, std::size_t heldSamples) {
    const Instrument& instrument = part.instrument;
    std::array<Resonator, partialsPerNote> resonators;
    std::ranges::transform(
        instrument.partials, resonators.begin(),
        [pitch](const Partial& partial) { return Resonator(partial, hertzOf(pitch)); });
    const std::size_t releaseSamples = instrument.releaseMs * musicSamplesPerMs;
    const double risePerSample = 1 / static_cast<double>(instrument.attackMs * musicSamplesPerMs);
    const double fallPerSample = 1 / static_cast<double>(releaseSamples);
    Samples samples(heldSamples + releaseSamples);
    double rise = 0;
    double fall = static_cast<double>(samples.size()) * fallPerSample;
    for (Samples::value_type& sample : samples) {
        double wave = 0;
        for (Resonator& resonator : resonators)
            wave += resonator.next();
        const double envelope = std::min({1.0, rise, fall * fall});
        sample = static_cast<Samples::value_type>(musicNoteLevel * part.loudness * envelope * wave);
        rise += risePerSample;
        fall -= fallPerSample;
    }
    return samples;
}

void addToLoop(Samples& loop, std::size_t start, std::span<const Samples::value_type> note) {
    while (!note.empty()) {
        const auto target = std::span(loop).subspan(start);
        const std::size_t count = std::min(note.size(), target.size());
        std::ranges::transform(note.first(count), target, target.begin(), std::plus());
        note = note.subspan(count);
        start = 0;
    }
}

} // namespace

Samples perform(const MusicScore& score) {
    const std::size_t pulse = score.pulse.count() * musicSamplesPerMs;
    Samples loop;
    for (const MusicPart& part : score.parts) {
        const Passage passage = readNotation(part.inFull());
        loop.resize(passage.barLengths.size() * score.pulsesPerBar * pulse);
        std::map<std::pair<int, int>, Samples> soundsByPitchAndLength;
        for (const WrittenNote& note : passage.notes) {
            Samples& sound = soundsByPitchAndLength[{note.pitch, note.length}];
            if (sound.empty())
                sound = soundOfNote(part, note.pitch, note.length * pulse);
            addToLoop(loop, note.start * pulse % loop.size(), sound);
        }
    }
    return loop;
}

} // namespace gridchase
