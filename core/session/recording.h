#pragma once

#include "core/editor/editor.h"
#include "core/notation/input_log.h"
#include "core/session/progress.h"

namespace gridchase {

// Raised when a rule changes in a way that would play an earlier recording differently.
constexpr int rulesRevision = 1;

// Options, unless the inputs that led up to the start are not known.
using Start = std::variant<Options, Progress, Editor>;

// All that it takes to play a game again.
struct Recording {
    Start start;
    InputLog inputs;
    bool isCutShort = false; // the game went on past a limit

    bool operator==(const Recording&) const = default;
};

} // namespace gridchase
