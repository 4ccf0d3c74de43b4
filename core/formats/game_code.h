#pragma once

#include "core/model/options.h"

namespace gridchase {

// A short code for a board, such as "hunt-4821-L3-R12-41x27-sight.path". What is usual is left
// out. A map appears as a fingerprint, "M" and six hexadecimal digits.
QString gameCode(const Options& options);

// The code without seed and level: games that share it can be compared.
QString variantCode(const Options& options);

// What a part after the seed stands for, in lower case. Its whole shape decides, so a strategy's
// name may begin with any letter.
enum class CodePart : std::uint8_t {
    Level,
    Rats,
    Map,
    Size,
    Planks,
    Goal,
    Tier,
    Revision,
    Chasers,
    Cat
};
CodePart kindOfCodePart(const QString& part);

// It takes a level code too. A code with a fingerprint needs its map to be a bundled one or
// `openMap`.
Options parseGameCode(const QString& code, const std::optional<Map>& openMap = std::nullopt);

} // namespace gridchase
