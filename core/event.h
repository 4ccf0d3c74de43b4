#pragma once

#include "core/geometry.h"

#include <vector>

namespace gridchase {

// Something that happened, for effects and sound. The rules never read these back.
struct Event {
    enum class Kind : std::uint8_t {
        RatEaten,
        PennedRatEaten,
        FishEaten,
        RatBounced,
        FenceBuilt,
        FenceCrumbled,
        Caught,
        TimeUp,
        Won,
    };

    Kind kind;
    Cell cell;
    int points = 0;
};

using Events = std::vector<Event>;

} // namespace gridchase
