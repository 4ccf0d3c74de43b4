#pragma once

#include "core/grid/geometry.h"

namespace gridchase {

// The length of a chaser's route. It is a whole number, so that every platform agrees.
using Cost = std::int64_t;

// Their ratio is so close to √2 that no two routes on the largest board are put in the wrong order.
constexpr Cost straightCost = 15'994'428;
constexpr Cost diagonalCost = 22'619'537;

constexpr Cost costOfStep(Cell step) {
    return isDiagonal(step) ? diagonalCost : straightCost;
}

// Where no wall is in the way.
inline Cost openCost(Cell a, Cell b) {
    const int across = std::abs(a.x - b.x);
    const int down = std::abs(a.y - b.y);
    return std::max(across, down) * straightCost +
           std::min(across, down) * (diagonalCost - straightCost);
}

constexpr double lengthOf(Cost cost) {
    return static_cast<double>(cost) / straightCost;
}

} // namespace gridchase
