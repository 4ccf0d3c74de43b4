#pragma once

#include "core/model/state.h"

namespace gridchase {

constexpr int smallestPuzzleSide = 7;
constexpr int largestPuzzleSide = 40;
constexpr int largestPuzzlePack = 8;

// Fills in a board, the cat, the chasers, the exit and its proven par. Throws if the size or the
// pack is past the limits above, or leaves no puzzle to be found.
void makePuzzle(State& state, Size size, const Pack& pack);

} // namespace gridchase
