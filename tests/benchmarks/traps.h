#pragma once

#include "core/model/command.h"
#include "core/model/state.h"

#include <vector>

namespace gridchase::bench {

// A straight fence from wall to wall.
struct Cut {
    command::Line line;
    QList<Cell> cells;
};

// A pen that one or two cuts would make.
struct Trap {
    QList<int> cuts;
    std::vector<bool> holds; // by the grid's index of a cell
    int area = 0;
    QList<Cell> cells;
    bool hasPlate = false;
};

// What a player sees at a glance in a board without fences.
struct Traps {
    explicit Traps(const State& start);

    QList<Cut> cuts;
    std::vector<Trap> traps;
};

} // namespace gridchase::bench
