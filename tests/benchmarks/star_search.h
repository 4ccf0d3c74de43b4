#pragma once

#include "core/game/game.h"

namespace gridchase::bench {

// A game of this level that wins all three stars, or nothing after this many tries. The bot plays
// within its limits, but may take a stretch back and play it again; the game knows nothing of that.
std::optional<Game> winThreeStars(const Options& options, int mostTries);

} // namespace gridchase::bench
