#pragma once

#include "core/grid/geometry.h"

#include <variant>

namespace gridchase {

namespace command {

struct Tap {
    Direction direction;

    bool operator==(const Tap&) const = default;
};
struct Hold {
    Direction direction;

    bool operator==(const Hold&) const = default;
};
struct Release {
    bool operator==(const Release&) const = default;
};
struct SkipTurn {
    bool operator==(const SkipTurn&) const = default;
};
struct NextLife {
    bool operator==(const NextLife&) const = default;
};
struct Line { // a fence in a game, wall in the editor
    Cell from;
    Cell to;

    bool operator==(const Line&) const = default;
};
struct DropFence {
    bool operator==(const DropFence&) const = default;
};

} // namespace command

// What a player does within a level. The mode's rules say what comes of it.
using Command = std::variant<command::Tap, command::Hold, command::Release, command::SkipTurn,
                             command::NextLife, command::Line, command::DropFence>;

// A move in a puzzle: a step, or none to skip the turn.
using Move = std::optional<Direction>;

inline Command commandFor(Move move) {
    return move ? Command(command::Tap{*move}) : Command(command::SkipTurn{});
}

} // namespace gridchase
