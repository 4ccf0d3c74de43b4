#pragma once

#include "core/packs/progress.h"
#include "ui/scene/stage.h"

namespace gridchase {

Figure figureOf(Medal medal);
// What it is given for.
QString titleOf(Medal medal);

// For a page that this game has just solved, and with `isEnding` for the whole book.
Message pageBanner(const Game& game, const Progress& progress, bool isEnding);

} // namespace gridchase
