#pragma once

#include "core/base/random.h"
#include "core/model/map.h"

namespace gridchase {

// Every hole's route has at least this many pen sites.
constexpr int leastPenSites = 3;

// The pens along a hole's route that two short fences would make, without a hole or a plate in
// them. Each is long enough for a line of rats, and no two overlap by half. The map has holes and
// cheese.
QList<QList<Cell>> penSitesFrom(const Map& map, Cell hole);

// Three rows of rooms with doors between them, a larder, four to six holes and catnip. The rats
// of every hole have pen sites on their route, and a way round at least one of those.
Map makeNightBoard(World world, Random& random);

} // namespace gridchase
