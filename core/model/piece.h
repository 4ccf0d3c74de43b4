#pragma once

#include "core/base/bounds.h"
#include "core/grid/tile.h"

#include <optional>
#include <variant>
#include <vector>

namespace gridchase {

// Which part of the rules looks after a piece.
enum class Role : std::uint8_t { Cat, Rat, Chaser, Fish, Exit, Hole, Cheese, Catnip, Bell };

// The most pieces that a map can have in each Role.
inline constexpr std::array mostInRole{
    1, limits::rats,          limits::chasers,       limits::fish,
    1, limits::roundupPieces, limits::roundupPieces, limits::roundupPieces,
    1};

// Those after Exit are Roundup's.
enum class Piece : std::uint8_t {
    Cat,
    Rat,
    WaryRat,
    Chaser,
    Fish,
    Exit,
    Hole,
    Cheese,
    Catnip,
    Bell,
    Gnawer,
    King
};

struct PieceKind {
    Piece piece;
    char letter;       // in a map
    const char* title; // to be translated
    Role role;
    // The rest is for rats.
    int speedPercent = 100; // of the level's speed
    bool isWary = false;    // flees when the cat is near
    // These two count only in Roundup.
    bool gnaws = false;   // goes through a fence, not round it
    bool isRoyal = false; // takes a whole cheese, and can be eaten only in a pen
};

// In the order of the enum.
inline constexpr std::array pieceKinds{
    PieceKind{Piece::Cat, 'C', QT_TRANSLATE_NOOP("Text", "Cat"), Role::Cat},
    PieceKind{Piece::Rat, 'R', QT_TRANSLATE_NOOP("Text", "Rat"), Role::Rat},
    PieceKind{Piece::WaryRat, 'W', QT_TRANSLATE_NOOP("Text", "Wary rat"), Role::Rat, 100, true},
    PieceKind{Piece::Chaser, 'G', QT_TRANSLATE_NOOP("Text", "Chaser"), Role::Chaser},
    PieceKind{Piece::Fish, 'F', QT_TRANSLATE_NOOP("Text", "Fish"), Role::Fish},
    PieceKind{Piece::Exit, 'E', QT_TRANSLATE_NOOP("Text", "Exit"), Role::Exit},
    PieceKind{Piece::Hole, 'H', QT_TRANSLATE_NOOP("Text", "Rat hole"), Role::Hole},
    PieceKind{Piece::Cheese, '$', QT_TRANSLATE_NOOP("Text", "Cheese"), Role::Cheese},
    PieceKind{Piece::Catnip, 'M', QT_TRANSLATE_NOOP("Text", "Catnip"), Role::Catnip},
    PieceKind{Piece::Bell, 'B', QT_TRANSLATE_NOOP("Text", "Bell"), Role::Bell},
    PieceKind{Piece::Gnawer, 'N', QT_TRANSLATE_NOOP("Text", "Gnawer"), Role::Rat, 100, false, true},
    PieceKind{Piece::King, 'K', QT_TRANSLATE_NOOP("Text", "Rat King"), Role::Rat, 100, false, false,
              true},
};

constexpr const PieceKind& kindOf(Piece piece) {
    return pieceKinds[static_cast<std::size_t>(piece)];
}

constexpr int mostOf(Role role) {
    return mostInRole[static_cast<std::size_t>(role)];
}

// What a cell of a map holds: a tile, or a piece on floor.
using Paint = std::variant<Tile, Piece>;

// All that a map can hold, tiles first.
std::vector<Paint> allPaints();
char letterOf(Paint paint);
std::optional<Paint> paintOf(char letter);
// None unless the letter stands for a kind of rat.
std::optional<Piece> ratOf(char letter);

} // namespace gridchase
