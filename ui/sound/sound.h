#pragma once

#include <cstddef>
#include <cstdint>

namespace gridchase {

enum class Sound : std::uint8_t {
    Eat,
    Penned,
    Fish,
    Bounce,
    Build,
    Crumble,
    Refuse,
    Caught,
    Won,
    Feast,
    PenShut,
    Squeak,
    Gnaw,
    CheeseTaken,
    CheeseLost,
    Catnip,
    Bell,
    Bump,
    Ending,
    Whistle,
    Scurry,
    Charm,
    BossEntrance,
    Snort,
    BossHit,
    BossBeaten,
};

enum class Music : std::uint8_t { Kitchen, Cellar, Garden, Docks, Rooftops, Night, Boss };

constexpr std::size_t soundCount = static_cast<std::size_t>(Sound::BossBeaten) + 1;
constexpr std::size_t musicCount = static_cast<std::size_t>(Music::Boss) + 1;
constexpr int fullVolume = 100;

// A feast climbs three octaves of a scale, from step 1, and then stays on the keynote.
constexpr int highestStep = 22;

} // namespace gridchase
