#pragma once

#include "core/base/bounds.h"
#include "core/model/piece.h"
#include "core/model/position.h"

#include <optional>

namespace gridchase {

struct Strategy;

constexpr int tickMs = 10;
constexpr int ticksPerSecond = 1000 / tickMs;

// Each tick adds an actor's speed to its energy, and a step spends this much.
constexpr int stepEnergy = 1000;
constexpr int diagonalStepEnergy = 1414;

struct Actor {
    Cell cell;
    Cell from; // where its last step began, so that a view can show it gliding
    int energy = 0;

    bool operator==(const Actor&) const = default;

    void standAt(Cell where) { from = cell = where; }
    void stepTo(Cell next) {
        from = cell;
        cell = next;
    }
};

struct Cat : Actor {
    Direction facing = Direction::Right;
    Cell home;

    bool operator==(const Cat&) const = default;

    Cell mouth() const { return cell + facing; }
};

struct Rat : Actor {
    int id = 0;
    Direction facing = Direction::Right;
    Piece kind = Piece::Rat;

    bool operator==(const Rat&) const = default;
};

struct Chaser : Actor {
    const Strategy* strategy = nullptr;
    Cell home;
    QList<Cell> trail; // the cells that it has left, oldest first
    Memory memory;

    // Where its program has sent a remote chaser that cannot step yet.
    std::optional<Cell> sentTo;

    bool operator==(const Chaser&) const = default;
};

// One cell of a fence.
struct Plank {
    static constexpr int never = limits::counter;

    Cell cell;
    int crumblesAt = 0; // a tick

    bool operator==(const Plank&) const = default;
};

// In tenths of a cell a second; zero where play goes by turns.
struct Speeds {
    int cat = 0;
    int rat = 0;
    int chaser = 0;

    bool operator==(const Speeds&) const = default;
};

} // namespace gridchase
