#pragma once

#include "ui/sound/sound.h"
#include "ui/sound/synthesiser.h"

#include <mutex>

namespace gridchase {

// Adds up the effects that are sounding. One thread may add while another reads.
class EffectMixer {
public:
    // Counted for each effect alone, so that a flood of one never crowds out another. A feast at
    // its fastest keeps six busy.
    static constexpr int mostVoices = 8;

    void add(Sound sound, Samples samples);
    Samples read(std::size_t count);

private:
    struct Voice {
        Sound sound;
        Samples samples;
        std::size_t position = 0;
    };

    std::mutex mutex_;
    std::vector<Voice> voices_;
};

} // namespace gridchase
