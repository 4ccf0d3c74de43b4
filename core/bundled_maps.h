#pragma once

#include "core/options.h"

#include <span>

namespace gridchase {

// A map that comes with the game, from resources/maps.
struct BundledMap {
    const char* file;
    // These two are to be translated.
    const char* title;
    const char* lesson;
    const Mode* mode;
    const char* chasers; // as for --chaser; empty for the mode's usual pack

    Map load() const;
    Options options(std::uint32_t seed) const;
};

// In the order of the menu, the puzzles from easy to hard.
std::span<const BundledMap> bundledMaps();

// The row that this map came from, if any.
const BundledMap* findBundled(const Map& map);

} // namespace gridchase
