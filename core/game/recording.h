#pragma once

#include "core/editor/editor.h"
#include "core/game/input_log.h"
#include "core/game/timeline.h"

namespace gridchase {

// Where a game stands, with the past of its level.
struct Attempt {
    State state;
    Timeline timeline{state};
    int spareMs = 0;         // time that has passed but does not yet make a tick
    bool assisted = false;   // outside the states, so that no undo or rewind takes it back
    bool isFromFile = false; // one of the player's choice, which can be loaded again and again

    bool operator==(const Attempt&) const = default;
};

// Options, unless the inputs that led up to the start are not known.
using Start = std::variant<Options, Attempt, Editor>;

// All that it takes to play a game again.
struct Recording {
    Start start;
    InputLog inputs;
    bool isCutShort = false; // the game went on past a limit

    bool operator==(const Recording&) const = default;
};

} // namespace gridchase
