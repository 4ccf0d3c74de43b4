#pragma once

#include "core/options.h"

namespace gridchase {

// A short code for a board, such as "hunt-4821-L3-R12-41x27-sight.path". What is usual is left
// out. A map appears as a fingerprint, "M" and six hexadecimal digits.
QString gameCode(const Options& options);

// The code without seed and level: games that share it can be compared.
QString variantCode(const Options& options);

// A code with a fingerprint needs its map to be a bundled one or `openMap`.
Options parseGameCode(const QString& code, const std::optional<Map>& openMap = std::nullopt);

} // namespace gridchase
