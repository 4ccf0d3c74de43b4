#pragma once

#include "core/campaign/trophies.h"
#include "ui/scene/stage.h"

namespace gridchase {

Figure figureOf(Medal medal);
// What it is given for.
QString titleOf(Medal medal);

// For a page that this game has just solved, and with `isEnding` for the whole book.
Message pageBanner(const Game& game, const Trophies& trophies, bool isEnding);

} // namespace gridchase
