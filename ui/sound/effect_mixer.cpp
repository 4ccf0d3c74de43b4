#include "ui/sound/effect_mixer.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace gridchase {

void EffectMixer::add(Sound sound, Samples samples) {
    const std::scoped_lock lock(mutex_);
    if (std::ranges::count(voices_, sound, &Voice::sound) < mostVoices)
        voices_.push_back({sound, std::move(samples)});
}

Samples EffectMixer::read(std::size_t count) {
    using Range = std::numeric_limits<Samples::value_type>;
    const std::scoped_lock lock(mutex_);
    Samples mix(count);
    for (Samples::value_type& sample : mix) {
        int sum = 0;
        for (Voice& voice : voices_)
            if (voice.position < voice.samples.size())
                sum += voice.samples[voice.position++];
        sample = static_cast<Samples::value_type>(std::clamp<int>(sum, Range::min(), Range::max()));
    }
    std::erase_if(voices_,
                  [](const Voice& voice) { return voice.position == voice.samples.size(); });
    return mix;
}

} // namespace gridchase
