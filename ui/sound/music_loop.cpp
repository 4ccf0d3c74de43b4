#include "ui/sound/music_loop.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace gridchase {

MusicLoop::MusicLoop(Samples performance, std::chrono::milliseconds from)
    : performance_(std::move(performance)),
      position_(from.count() * musicSamplesPerMs % performance_.size()) {}

void MusicLoop::setVolume(int percent) {
    const double gain = gainOf(percent);
    if (std::exchange(wantedGain_, gain) != gain)
        gainPerSample_ =
            std::abs(gain - gain_) / static_cast<double>(glide.count() * musicSamplesPerMs);
}

Samples MusicLoop::read(std::size_t count) {
    Samples samples(count);
    for (Samples::value_type& sample : samples) {
        if (gain_ != wantedGain_)
            gain_ = std::clamp(wantedGain_, gain_ - gainPerSample_, gain_ + gainPerSample_);
        sample = static_cast<Samples::value_type>(gain_ * performance_[position_]);
        if (++position_ == performance_.size())
            position_ = 0;
    }
    return samples;
}

} // namespace gridchase
