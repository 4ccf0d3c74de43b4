#pragma once

#include "tests/benchmarks/roundup_bot.h"

namespace gridchase::bench {

// How a bot chooses between boards of Night Watch.
struct Picking {
    enum class Way : std::uint8_t { AtRandom, Well };

    Way way = Way::AtRandom;
    // If there are any, it takes only these charms, and goes without if none is on offer.
    QStringList only;
};

struct BoardReport {
    int points = 0;
    int ticks = 0;
    int idleTicks = 0; // with no rat and no boss on the board
    int wedgesLost = 0;
    int livesLost = 0;
    int pens = 0;       // of four rats or more
    int reusedPens = 0; // of those, with half their cells in the pen of an earlier wave
    const Twist* twist = nullptr;
    QList<HeldCharm> charms;
};

// Plays the game's run, to its end or to the end of that board. A board that it has not finished in
// four minutes ends the run.
QList<BoardReport> playNight(Game& game, RoundupBot::Style style, const Picking& picking,
                             int lastBoard = limits::level);
// Picks a charm after a won board, and goes on to the next.
void chooseAndGoOn(Game& game, const Picking& picking, Random& random);

} // namespace gridchase::bench
