#pragma once

#include "core/base/random.h"
#include "core/model/map.h"

namespace gridchase::bench {

// The kind of puzzle to look for.
struct Recipe {
    Size size;          // with the border
    MapHeader header;   // its chasers, planks and goal
    QByteArray letters; // the pieces and special tiles, one letter for each
    int shortestPar = 0;
    int longestPar = 0;
    int changes = 0; // that are tried on each board
};

// Changes a random board bit by bit towards a tidy one that asks for thought, and then trims it.
// None if that ends with a par out of range, or with a part that the puzzle could do without.
std::optional<Map> compose(const Recipe& recipe, Random& random);

} // namespace gridchase::bench
