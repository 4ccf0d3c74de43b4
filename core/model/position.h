#pragma once

#include "core/grid/geometry.h"

#include <QVarLengthArray>

namespace gridchase {

// What a strategy keeps from one step to the next. Only that strategy knows what it means.
struct Memory {
    Cell place;
    int count = 0;

    bool operator==(const Memory&) const = default;
};

struct ChaserPosition {
    Cell cell;
    Memory memory;

    bool operator==(const ChaserPosition&) const = default;
};

// All that a turn can change, and all that a strategy knows besides the grid. The solver compares
// whole positions, so a field added here counts toward par at once.
struct Position {
    Cell cat;
    Direction facing = Direction::Right;
    QVarLengthArray<ChaserPosition, 3> chasers;
    // Only in a game of turns. Both are in reading order.
    QList<Cell> planks; // that have been laid
    QList<Cell> fish;   // that are left

    bool operator==(const Position&) const = default;
};

} // namespace gridchase
