#pragma once

#include "core/base/random.h"
#include "core/grid/grid.h"

namespace gridchase {

// A maze with corridors of the given width. Each wall between two corridors is also opened with
// a chance of `loopPercent`, which gives more than one way round.
Grid makeMaze(Size size, int corridorWidth, int loopPercent, Random& random);

// The side of a Walls or Lines board.
Size randomSquare(Random& random);

} // namespace gridchase
