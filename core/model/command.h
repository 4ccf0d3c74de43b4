#pragma once

#include "core/base/functional.h"
#include "core/model/notes.h"

#include <variant>

namespace gridchase {

struct Charm;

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
struct CallWave { // the next one, now
    bool operator==(const CallWave&) const = default;
};
struct Pick { // one of the charms on offer
    const Charm* charm = nullptr;
    bool operator==(const Pick&) const = default;
};
struct ChaserStep { // of the remote chaser that the game waits for
    int index = 0;
    Cell offset;

    bool operator==(const ChaserStep&) const = default;
};
struct Mark {
    std::optional<Rgb> colour; // none: every colour
    QList<Cell> cells;         // none: it is wiped

    bool operator==(const Mark&) const = default;
};
struct SetValues {
    QList<CellValue> values; // none: all are wiped
    bool operator==(const SetValues&) const = default;
};
struct Say {
    QString text;

    bool operator==(const Say&) const = default;
};

} // namespace command

// What a player does within a level. The mode's rules say what comes of it.
using Command = std::variant<command::Tap, command::Hold, command::Release, command::SkipTurn,
                             command::NextLife, command::Line, command::DropFence,
                             command::CallWave, command::Pick, command::ChaserStep, command::Mark,
                             command::SetValues, command::Say>;

template <class... Kinds, class Variant>
bool isOneOf(const Variant& value) {
    return (std::holds_alternative<Kinds>(value) || ...);
}

// Then it changes nothing that the rules read.
inline bool isNote(const Command& command) {
    return isOneOf<command::Mark, command::SetValues, command::Say>(command);
}

// A plank on a cell beside the cat.
struct Lay {
    Cell cell;

    bool operator==(const Lay&) const = default;
};

// One turn of a puzzle.
using Move = std::variant<command::SkipTurn, Direction, Lay>;

inline constexpr Move waitMove = command::SkipTurn{};

inline Command commandFor(Move move) {
    return std::visit<Command>(Cases{
                                   [](command::SkipTurn skip) { return skip; },
                                   [](Direction way) { return command::Tap{way}; },
                                   [](Lay lay) {
                                       return command::Line{lay.cell, lay.cell};
                                   },
                               },
                               move);
}

} // namespace gridchase
