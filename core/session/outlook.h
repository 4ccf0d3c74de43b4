#pragma once

#include "core/search/solver.h"
#include "core/session/history.h"

namespace gridchase {

// How a puzzle stands.
struct Outlook {
    Plan plan;                      // from the current state
    std::optional<int> movesToUndo; // if it is lost: the fewest after which it can be won again
};

Outlook assessPuzzle(const History& history, const Cancelled& cancelled = {});

} // namespace gridchase
