#pragma once

#include "core/grid/geometry.h"
#include "core/model/piece.h"

#include <vector>

namespace gridchase {

struct Charm;

// Something that happened, for effects and sound. Night Watch also sets off its charms with these.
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
        // And these only in Night Watch.
        WaveCalled,
        WaveDiverted, // to the hole in this cell
        CharmActed,
        BossEntered,
        BossAimed,
        BossHit, // and `count` is the hits so far
        BossBeaten,
    };

    Kind kind;
    Cell cell;
    int points = 0;
    // The rats in a pen that shuts, the rats gulped from it so far, or the wedges that are lost.
    int count = 0;
    Piece rat = Piece::Rat;       // that was eaten
    const Charm* charm = nullptr; // that acted
};

// As programs know them, in the order of the enum.
inline constexpr std::array eventNames{
    "rat_eaten",       "penned_rat_eaten", "fish_eaten",   "rat_bounced",  "fence_built",
    "fence_crumbled",  "caught",           "time_up",      "won",          "wave_began",
    "pen_shut",        "gulped",           "gnawed",       "cheese_taken", "cheese_lost",
    "cheese_returned", "robbed",           "catnip_eaten", "bell_taken",   "chaser_bumped",
    "wave_called",     "wave_diverted",    "charm_acted",  "boss_entered", "boss_aimed",
    "boss_hit",        "boss_beaten"};
static_assert(eventNames.size() == static_cast<std::size_t>(Event::Kind::BossBeaten) + 1);

using Events = std::vector<Event>;

// Nobody shows more than a thousand at once, and a long wait must not fill the memory.
inline void keepLatest(Events& events) {
    constexpr std::ptrdiff_t most = 1000;
    if (std::ssize(events) > 2 * most)
        events.erase(events.begin(), events.end() - most);
}

} // namespace gridchase
