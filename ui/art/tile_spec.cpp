#include "ui/art/tile_spec.h"

#include "ui/art/wall_plan.h"

namespace gridchase {
namespace {

template <typename Condition>
NeighbourMask neighboursWhere(const Grid& grid, Cell cell, Condition holds) {
    NeighbourMask mask = 0;
    for (const Cell way : neighbourOffsets)
        if (grid.contains(cell + way) && holds(grid.at(cell + way)))
            mask |= maskOfNeighbour(way);
    return mask;
}

// A flap or gap leads across the line of the walls beside it.
NeighbourMask passageAt(const Grid& grid, Cell cell) {
    const auto wallsAlong = [&](Cell way) {
        return std::ranges::count(std::array{grid.at(cell + way), grid.at(cell - way)}, Tile::Wall);
    };
    const Cell way = wallsAlong({0, 1}) > wallsAlong({1, 0}) ? Cell{1, 0} : Cell{0, 1};
    return maskOfNeighbour(way) | maskOfNeighbour(way * -1);
}

std::uint8_t variantAt(Cell cell, Tile tile) {
    if (tile == Tile::Prop) // so that those side by side differ
        return (cell.x + scatterOf({0, cell.y}) % TileSpec::variants) % TileSpec::variants;
    return tile == Tile::Water ? scatterOf(cell) % TileSpec::variants : 0;
}

std::uint8_t ornamentAt(Cell cell, Tile tile) {
    constexpr unsigned cellsPerOrnament = 11;
    const unsigned lot = scatterOf(cell) % (cellsPerOrnament * TileSpec::variants);
    return (tile == Tile::Floor || tile == Tile::Wall) && lot < TileSpec::variants ? lot + 1 : 0;
}

} // namespace

quint64 TileSpec::key() const {
    auto packed = static_cast<quint64>(tile);
    for (const NeighbourMask mask : {walls, banks, joins})
        packed = packed << 8U | mask;
    for (const int part :
         {phase.x, phase.y, int{variant}, int{ornament}, isWet ? 1 : 0, isRim ? 1 : 0})
        packed = packed << 4U | static_cast<unsigned>(part);
    return packed;
}

TileSpec tileSpecAt(const Grid& grid, const WallPlan& plan, Cell cell, World world) {
    const Tile tile = plan.hasFurnitureAt(cell) ? Tile::Floor : terrainOf(grid.at(cell));
    TileSpec spec{.tile = tile,
                  .walls = neighboursWhere(grid, cell, isWalling),
                  .phase = {(cell.x + cell.y) % 2, 0},
                  .variant = variantAt(cell, tile),
                  .isWet = tile == Tile::Water,
                  .isRim = grid.onEdge(cell) && isWalling(tile)};
    if (world != World::None) {
        for (const Cell way : neighbourOffsets)
            if (hasNeighbour(spec.walls, way) && plan.hasFurnitureAt(cell + way))
                spec.walls ^= maskOfNeighbour(way);
        spec.phase = {cell.x % 2, cell.y % 2};
        spec.ornament = ornamentAt(cell, tile);
    }
    if (tile == Tile::Flap || tile == Tile::Gap)
        spec.joins = passageAt(grid, cell);
    if (isMud(tile))
        spec.joins = neighboursWhere(grid, cell, isMud);
    if (kindOf(tile).way) {
        spec.joins = neighboursWhere(grid, cell, [=](Tile other) { return other == tile; });
        spec.isWet =
            neighboursWhere(grid, cell, [](Tile other) { return other == Tile::Water; }) != 0;
    }
    if (spec.isWet)
        spec.banks = neighboursWhere(
            grid, cell, [](Tile other) { return other != Tile::Water && !kindOf(other).way; });
    return spec;
}

} // namespace gridchase
