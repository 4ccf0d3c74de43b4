#pragma once

#include "core/model/command.h"

namespace gridchase {

// What a search for the shortest win found.
struct Plan {
    // A search that hit its cap or was cancelled has proved nothing, and says Unknown.
    enum class Verdict : std::uint8_t { Solved, Unsolvable, Unknown };

    Verdict verdict = Verdict::Unknown;
    QList<Move> moves; // a shortest win, if solved
};

} // namespace gridchase
