#pragma once

#include "core/grid/geometry.h"

#include <QtGlobal>

#include <array>
#include <cstdint>

namespace gridchase {

// Who wants to step somewhere.
enum class Mover : std::uint8_t { Cat, Rat, Chaser };

// The values are the letters of maps, saved games and the headless protocol.
enum class Tile : char {
    Floor = '.',
    Wall = '#',
    Fence = '=',
    LowFence = '+', // Roundup's fence, which the cat hops
    Prop = 'O',     // a pot, a barrel or the like, as suits the place
    Water = '~',
    Flap = '|',
    Gap = '*',
    GangwayUp = '^',
    GangwayDown = 'V',
    GangwayLeft = '<',
    GangwayRight = '>',
    LightestMud = '2', // and each digit up to
    DeepestMud = '9',
};

struct TileKind {
    Tile tile;
    std::array<bool, 3> letsIn; // for each Mover
    // The editor's tool for it, to be translated. Null for a tile that no map can hold.
    const char* tool;
    // It cannot be walked against this direction.
    std::optional<Direction> way;

    // A step onto it costs this many times its length, and takes as much longer.
    int cost = 1;
};

constexpr Tile mudOfCost(int cost) {
    return static_cast<Tile>('0' + cost);
}

constexpr TileKind mudKind(int cost) {
    return {mudOfCost(cost), {true, true, true}, QT_TRANSLATE_NOOP("Text", "Mud"), {}, cost};
}

inline constexpr std::array tileKinds{
    TileKind{Tile::Wall, {false, false, false}, QT_TRANSLATE_NOOP("Text", "Pencil")},
    TileKind{Tile::Floor, {true, true, true}, QT_TRANSLATE_NOOP("Text", "Eraser")},
    TileKind{Tile::Fence, {false, false, false}, nullptr},
    TileKind{Tile::LowFence, {true, false, false}, nullptr},
    TileKind{Tile::Prop, {false, false, false}, QT_TRANSLATE_NOOP("Text", "Prop")},
    TileKind{Tile::Water, {false, false, false}, QT_TRANSLATE_NOOP("Text", "Water")},
    TileKind{Tile::Flap, {true, false, false}, QT_TRANSLATE_NOOP("Text", "Cat flap")},
    TileKind{Tile::Gap, {false, true, false}, QT_TRANSLATE_NOOP("Text", "Rat gap")},
    TileKind{Tile::GangwayUp,
             {true, true, false},
             QT_TRANSLATE_NOOP("Text", "Gangway up"),
             Direction::Up},
    TileKind{Tile::GangwayDown,
             {true, true, false},
             QT_TRANSLATE_NOOP("Text", "Gangway down"),
             Direction::Down},
    TileKind{Tile::GangwayLeft,
             {true, true, false},
             QT_TRANSLATE_NOOP("Text", "Gangway left"),
             Direction::Left},
    TileKind{Tile::GangwayRight,
             {true, true, false},
             QT_TRANSLATE_NOOP("Text", "Gangway right"),
             Direction::Right},
    mudKind(2),
    mudKind(3),
    mudKind(4),
    mudKind(5),
    mudKind(6),
    mudKind(7),
    mudKind(8),
    mudKind(9),
};

// Undo in the editor asks this for every cell.
inline constexpr auto tileKindsByLetter = [] {
    std::array<const TileKind*, 256> table{};
    for (const TileKind& kind : tileKinds)
        table[static_cast<unsigned char>(kind.tile)] = &kind;
    return table;
}();

// Null if no tile has this letter.
constexpr const TileKind* findTile(char letter) {
    return tileKindsByLetter[static_cast<unsigned char>(letter)];
}

constexpr const TileKind& kindOf(Tile tile) {
    return *findTile(static_cast<char>(tile));
}

// Searches ask this for every cell, so the answers are laid out by letter beforehand.
inline constexpr auto admissions = [] {
    std::array<std::array<bool, 256>, 3> table{};
    for (const TileKind& kind : tileKinds)
        for (std::size_t mover = 0; mover < table.size(); ++mover)
            table[mover][static_cast<unsigned char>(kind.tile)] = kind.letsIn[mover];
    return table;
}();

constexpr bool admits(Tile tile, Mover mover) {
    return admissions[static_cast<std::size_t>(mover)][static_cast<unsigned char>(tile)];
}

constexpr bool isMud(Tile tile) {
    return tile >= Tile::LightestMud && tile <= Tile::DeepestMud;
}

constexpr int costOf(Tile tile) {
    return kindOf(tile).cost;
}

constexpr bool isFence(Tile tile) {
    return tile == Tile::Fence || tile == Tile::LowFence;
}

// For each direction, the one tile that cannot be walked in it.
inline constexpr auto tilesAgainst = [] {
    std::array<Tile, directions.size()> table{};
    for (const TileKind& kind : tileKinds)
        if (kind.way)
            table[static_cast<std::size_t>(opposite(*kind.way))] = kind.tile;
    return table;
}();

constexpr Tile tileAgainst(Direction direction) {
    return tilesAgainst[static_cast<std::size_t>(direction)];
}

} // namespace gridchase
