#pragma once

#include "core/grid/geometry.h"

#include <QtGlobal>

#include <algorithm>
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
};

struct TileKind {
    Tile tile;
    // For each Mover, the percentage of its usual speed that it has here. 0 keeps it out.
    std::array<int, 3> speeds;
    // The editor's tool for it, to be translated. Null for a tile that no map can hold.
    const char* tool;
    // It cannot be walked against this direction.
    std::optional<Direction> way;

    constexpr int speedOf(Mover mover) const { return speeds[static_cast<std::size_t>(mover)]; }
};

inline constexpr std::array tileKinds{
    TileKind{Tile::Wall, {0, 0, 0}, QT_TRANSLATE_NOOP("Text", "Pencil")},
    TileKind{Tile::Floor, {100, 100, 100}, QT_TRANSLATE_NOOP("Text", "Eraser")},
    TileKind{Tile::Fence, {0, 0, 0}, nullptr},
    TileKind{Tile::LowFence, {100, 0, 0}, nullptr},
    TileKind{Tile::Prop, {0, 0, 0}, QT_TRANSLATE_NOOP("Text", "Prop")},
    TileKind{Tile::Water, {0, 0, 0}, QT_TRANSLATE_NOOP("Text", "Water")},
    TileKind{Tile::Flap, {100, 0, 0}, QT_TRANSLATE_NOOP("Text", "Cat flap")},
    TileKind{Tile::Gap, {0, 100, 0}, QT_TRANSLATE_NOOP("Text", "Rat gap")},
    TileKind{
        Tile::GangwayUp, {100, 100, 0}, QT_TRANSLATE_NOOP("Text", "Gangway up"), Direction::Up},
    TileKind{Tile::GangwayDown,
             {100, 100, 0},
             QT_TRANSLATE_NOOP("Text", "Gangway down"),
             Direction::Down},
    TileKind{Tile::GangwayLeft,
             {100, 100, 0},
             QT_TRANSLATE_NOOP("Text", "Gangway left"),
             Direction::Left},
    TileKind{Tile::GangwayRight,
             {100, 100, 0},
             QT_TRANSLATE_NOOP("Text", "Gangway right"),
             Direction::Right},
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
            table[mover][static_cast<unsigned char>(kind.tile)] = kind.speeds[mover] > 0;
    return table;
}();

constexpr bool admits(Tile tile, Mover mover) {
    return admissions[static_cast<std::size_t>(mover)][static_cast<unsigned char>(tile)];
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

// True if some tile lets this mover in at another speed than its usual one.
constexpr bool anyTileChangesSpeedOf(Mover mover) {
    return std::ranges::any_of(tileKinds, [=](const TileKind& kind) {
        return kind.speedOf(mover) != 0 && kind.speedOf(mover) != 100;
    });
}

} // namespace gridchase
