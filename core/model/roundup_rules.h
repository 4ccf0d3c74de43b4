#pragma once

#include "core/model/actors.h"
#include "core/model/world.h"

namespace gridchase {

// What one bite does to a plank, in ticks.
struct Bite {
    int fallsWithin = 0;
    int hastens = 0;

    bool operator==(const Bite&) const = default;
};

// Every number in Roundup's rules. A mode supplies them for each level, and the state carries them.
// The defaults are revision 1, which is released and must not change.
struct RoundupRules {
    // The level. A map may choose its own board, world and waves.
    Size boardSize{27, 17};
    World world = World::Kitchen;
    int waves = 5;
    int difficulty = 1; // the level whose chasers and wave sizes are used
    Speeds speeds;
    std::optional<int> deadline; // a tick; whoever has cheese left by then has won
    int livesPerWin = 1;

    // Waves
    int firstWaveTicks = 4 * ticksPerSecond;
    int waveTicks = 14 * ticksPerSecond;       // from the start of one to the start of the next
    int breatherTicks = 4 * ticksPerSecond;    // the same, from when the board is clear
    int warningTicks = 3 * ticksPerSecond;     // its route shows for this long before it sets out
    int longestLineTicks = 4 * ticksPerSecond; // a larger group comes more densely
    bool holdingStopsWaves = false;            // the timer waits while rats wait in their holes

    // Fences
    int fenceTicks = 9 * ticksPerSecond;
    int startingPlanks = 16;
    int mostPlanks = 24;
    int planksPerRat = 1;
    int ticksPerFreePlank = ticksPerSecond;
    int mostFreePlanks = 10;   // they stop coming when the player has this many
    int droppedFenceReach = 3; // cells to each side of the cat
    Bite gnawerBite{250};
    Bite houndBite{180};
    // These add up, or a few planks could hold back wave after wave for one vast pen.
    Bite crowdBite{400, 15};

    // Pens
    int mostPenCells = 40;
    int penTicks = 6 * ticksPerSecond;      // shutting a pen makes its fences last this long
    int emptyPenTicks = ticksPerSecond / 2; // and emptying it only this long
    // A rat cowers only so long, and then gnaws. Otherwise one pen could be kept for a whole level.
    int cowerTicks = 10 * ticksPerSecond;
    // Penning dazes the chasers, so that the player's eyes can get from the mouse back to the cat.
    int dazeTicksPerRat = 12;
    int longestDazeTicks = 150;
    bool dazesOncePerRat = false; // and not again for a rat that had no time to cower
    int gulpReach = 1;            // cells from the cat

    // The King
    std::optional<int> mostKingPenCells; // he does not cower in a larger pen
    std::optional<Bite> kingBite;        // with one, he goes through a fence, and not round it

    // Rats, and eating them
    int dodgeRange = 2; // steps from the cat
    int forgetsToDodgeOneIn = 4;
    // If lifting a wedge takes time, the rats take turns, and one that has waited long goes home.
    int liftTicks = 0;
    int patienceTicks = 0;
    int swallowTicks = 90; // a loose rat keeps the mouth full for this long
    int gulpTicks = 10;    // from one rat of a pen to the next
    int streakTicks = 3 * ticksPerSecond;
    int longestStreak = 20;

    // Chasers
    int headStartTicks = ticksPerSecond; // they rest when a new life begins
    int catnipTicks = 6 * ticksPerSecond;
    int bumpedTicks = 6 * ticksPerSecond; // they rest when the cat has bowled them home
    int freeBumps = 0;                    // how often the cat can do that without catnip
    int percentWhenFleeing = 60;
    int percentAfterBell = 120;

    // Points
    int looseRatPoints = 100;
    int penPoints = 100; // times the square of the rats eaten in one pen
    int kingPoints = 2000;
    int pointsPerStreakLink = 10;
    int bumpPoints = 300;
    int pointsPerWedge = 100; // that is left when the level is won
    int bellFactor = 2;

    bool operator==(const RoundupRules&) const = default;

    // What eating this many rats in one pen pays, without the streak and the bell.
    std::int64_t pointsForPen(std::int64_t rats) const { return penPoints * rats * rats; }
};

} // namespace gridchase
