#pragma once

#include "core/grid/geometry.h"
#include "core/grid/grid.h"
#include "core/model/world.h"

namespace gridchase {

class WallPlan;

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

// Fences are drawn as pieces, and count as floor here.
constexpr Tile terrainOf(Tile tile) {
    return isFence(tile) ? Tile::Floor : tile;
}

// Flaps and gaps are set in a wall, which runs on through them.
constexpr bool isWalling(Tile tile) {
    return tile == Tile::Wall || tile == Tile::Flap || tile == Tile::Gap;
}

// All that the picture of a tile depends on. The painting sees nothing else of the grid, so a
// cache cannot go wrong. What makes no difference to a tile is left at 0, to keep the cache small.
struct TileSpec {
    static constexpr int variants = 3;

    Tile tile = Tile::Floor;
    NeighbourMask walls = 0;
    NeighbourMask banks = 0;   // the dry neighbours of a wet tile
    NeighbourMask joins = 0;   // more mud, the lanes beside a gangway, or where a flap or gap leads
    Cell phase;                // patterns repeat every two cells, so each coordinate is 0 or 1
    std::uint8_t variant = 0;  // which prop or ripple
    std::uint8_t ornament = 0; // from 1 to variants, and mostly 0 for none
    bool isWet = false;
    bool isRim = false; // a wall at the edge, whose round corners show the backdrop

    bool isAlternate() const { return phase.x != phase.y; }
    quint64 key() const;
};

// Furniture is drawn over the tiles, and stands on floor.
TileSpec tileSpecAt(const Grid& grid, const WallPlan& plan, Cell cell, World world);

} // namespace gridchase
