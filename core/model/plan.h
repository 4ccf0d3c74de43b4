#pragma once

#include "core/model/command.h"

namespace gridchase {

// What a search for the shortest win found.
struct Plan {
    enum class Verdict : std::uint8_t {
        Solved,
        Winnable, // the moves win, but fewer might
        Unsolvable,
        Unknown // the search hit its cap or was cancelled, and has proved nothing
    };

    Verdict verdict = Verdict::Unknown;
    QList<Move> moves;
};

} // namespace gridchase
