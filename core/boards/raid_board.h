#pragma once

#include "core/base/random.h"
#include "core/model/map.h"

namespace gridchase {

// An arena with what its place is known for: flaps and gaps, or water and gangways.
Grid makeRaidArena(Size size, Place place, Random& random);

// Adds whichever of cheese, holes, cat and chasers the map lacks, and to a map without cheese
// also catnip and the bell. False if there is no room for them.
bool furnishForRaid(Map& map, int chasers, Random& random);

// Waves for a level that has none drawn, from holes that are taken in turn.
QList<Wave> makeWaves(int level, int count, Place place, Random& random);

} // namespace gridchase
