#pragma once

#include "core/grid/geometry.h"

namespace gridchase {

// Bit i stands for neighbourOffsets[i].
using NeighbourMask = std::uint8_t;

// 0 for an offset that is no neighbour's.
constexpr NeighbourMask maskOfNeighbour(Cell way) {
    for (std::size_t index = 0; index < neighbourOffsets.size(); ++index)
        if (neighbourOffsets[index] == way)
            return static_cast<NeighbourMask>(1U << index);
    return 0;
}

constexpr bool hasNeighbour(NeighbourMask mask, Cell way) {
    return (mask & maskOfNeighbour(way)) != 0;
}

inline QList<Cell> neighboursIn(NeighbourMask mask) {
    QList<Cell> ways;
    for (const Cell way : neighbourOffsets)
        if (hasNeighbour(mask, way))
            ways.append(way);
    return ways;
}

} // namespace gridchase
