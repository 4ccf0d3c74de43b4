#pragma once

#include "core/grid/geometry.h"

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
        // The rest happen only in Roundup.
        WaveBegan,
        PenShut,
        Gulped, // a rat in a pen
        Gnawed,
        CheeseTaken,
        CheeseLost,
        CheeseReturned,
        Robbed, // of the last cheese
        CatnipEaten,
        BellTaken,
        ChaserBumped,
    };

    Kind kind;
    Cell cell;
    int points = 0;
    int count = 0; // the rats in a pen that shuts, or gulped from it so far
};

// As programs know them, in the order of the enum.
inline constexpr std::array eventNames{
    "rat_eaten",       "penned_rat_eaten", "fish_eaten",   "rat_bounced",  "fence_built",
    "fence_crumbled",  "caught",           "time_up",      "won",          "wave_began",
    "pen_shut",        "gulped",           "gnawed",       "cheese_taken", "cheese_lost",
    "cheese_returned", "robbed",           "catnip_eaten", "bell_taken",   "chaser_bumped"};
static_assert(eventNames.size() == static_cast<std::size_t>(Event::Kind::ChaserBumped) + 1);

using Events = std::vector<Event>;

// Nobody shows more than a thousand at once, and a long wait must not fill the memory.
inline void keepLatest(Events& events) {
    constexpr std::ptrdiff_t most = 1000;
    if (std::ssize(events) > 2 * most)
        events.erase(events.begin(), events.end() - most);
}

} // namespace gridchase
