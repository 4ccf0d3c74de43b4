#pragma once

#include "core/packs/progress.h"
#include "ui/messages/mode_view.h"

namespace gridchase {

Figure figureOf(Medal medal);
// What it is given for.
QString titleOf(Medal medal, const Mode& mode);

// A tally as it stands after this share of its time: the stars light one by one, and the points
// climb.
Message countedIn(Message tally, double progress);

// Its title, or else the name of its file.
QString titleOf(const PackLevel& level);
// "7 of 42 won · 3 gold"
QString progressText(const LevelPack& pack, const Progress& progress);
// Which level of which pack is being played.
StatusReading readingFor(const LevelInPack& at);
// For a level that this game has just won, and with `isEnding` for the whole pack.
Message packBanner(const Game& game, const LevelInPack& at, const Progress& progress,
                   bool isEnding);

} // namespace gridchase
