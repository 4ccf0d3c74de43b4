#pragma once

#include "ui/sound/tunes.h"

#include <cstdint>
#include <vector>

namespace gridchase {

constexpr int samplesPerSecond = 48'000;

using Samples = std::vector<std::int16_t>;

double hertzOf(double pitch);
double gainOf(int volumePercent);

// One channel, starting and ending in silence.
Samples synthesise(const Tune& tune, int volumePercent);

} // namespace gridchase
