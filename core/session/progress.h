#pragma once

#include "core/session/timeline.h"

namespace gridchase {

// Where a game stands, with the past of its level.
struct Progress {
    State state;
    Timeline timeline{state};
    int spareMs = 0;         // time that has passed but does not yet make a tick
    bool assisted = false;   // outside the states, so that no undo or rewind takes it back
    bool isFromFile = false; // one of the player's choice, which can be loaded again and again

    bool operator==(const Progress&) const = default;
};

} // namespace gridchase
