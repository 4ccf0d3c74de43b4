#pragma once

#include "ui/sound/music_scores.h"
#include "ui/sound/synthesiser.h"

namespace gridchase {

// The instruments are mellow, so a low rate loses nothing and saves time and memory.
constexpr int musicSamplesPerSecond = 16'000;
constexpr std::size_t musicSamplesPerMs = musicSamplesPerSecond / 1000;

// One channel at full volume. The last notes ring on into the start, so it loops without a seam.
Samples perform(const MusicScore& score);

} // namespace gridchase
