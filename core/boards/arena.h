#pragma once

#include "core/base/random.h"
#include "core/grid/grid.h"

namespace gridchase {

// A symmetrical board for the timed modes, with a border and all floor connected. The level
// picks its style (cover, rooms, streets, rings or corridors) and how close the walls stand.
Grid makeArena(Size size, int level, Random& random);

} // namespace gridchase
