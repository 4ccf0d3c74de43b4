#pragma once

#include "ui/sound/music_renderer.h"

#include <chrono>

namespace gridchase {

// Reads a performance round and round. It starts from silence and glides to each new volume,
// since a jump would click.
class MusicLoop {
public:
    static constexpr std::chrono::milliseconds glide{60};

    MusicLoop(Samples performance, std::chrono::milliseconds from);

    void setVolume(int percent);
    Samples read(std::size_t count);

private:
    Samples performance_;
    std::size_t position_;
    double gain_ = 0;
    double wantedGain_ = 0;
    double gainPerSample_ = 0;
};

} // namespace gridchase
