#pragma once

#include "core/base/random.h"
#include "core/grid/grid.h"
#include "core/model/map.h"
#include "core/model/state.h"

namespace gridchase {

// A symmetrical board for the timed modes, with a border and all floor connected. The level
// picks its style (cover, rooms, streets, rings or corridors) and how close the walls stand.
Grid makeArena(Size size, int level, Random& random);

// A maze with corridors of the given width. Each wall between two corridors is also opened with
// a chance of `loopPercent`, which gives more than one way round.
Grid makeMaze(Size size, int corridorWidth, int loopPercent, Random& random);

// The side of a Walls or Lines board.
Size randomSquare(Random& random);

constexpr int smallestPuzzleSide = 7;
constexpr int largestPuzzleSide = 40;
constexpr int mostPuzzleChasers = 8;

// Fills in a board, the cat, the chasers, the exit and its proven par. Throws if the size or the
// pack is past the limits above, or leaves no puzzle to be found.
void makePuzzle(State& state, Size size, const StrategyList& kinds);

// An arena with what its place is known for: flaps and gaps, or water and gangways.
Grid makeRoundupArena(Size size, World world, Random& random);

// Adds whichever of cheese, holes, cat and chasers the map lacks, and to a map without cheese
// also catnip and the bell. False if there is no room for them.
bool furnishForRoundup(Map& map, int chasers, Random& random);

// This map, or without one an arena, with its world, its chasers and every piece that Roundup
// needs. Throws if it is too large or too small.
Map furnishedMap(const Options& options, const Map* played, const RoundupRules& rules,
                 Random& random);
// Waves for a level that has none drawn, from holes that are taken in turn.
QList<Wave> makeWaves(int level, int count, World world, Random& random);

} // namespace gridchase
