#pragma once

#include "core/model/actors.h"
#include "core/model/world.h"

namespace gridchase {

// Rows of the tables in core/night.
struct BossKind;
struct Charm;
struct Twist;

// A charm of this run, and what it has done on this board.
struct HeldCharm {
    const Charm* charm = nullptr;
    int uses = 0;
    int lastTick = 0; // of its last use
    int lastWave = 0; // the waves that had begun by then

    bool operator==(const HeldCharm&) const = default;
};

// What winning a board brings.
enum class Reward : std::uint8_t { None, Cheese, Life, Planks, Points };

struct Boss : Actor {
    enum class Phase : std::uint8_t {
        Away,
        Entering,
        Roaming,
        Aiming,
        Charging,
        Fleeing,
        Stunned,
        Beaten
    };

    const BossKind* kind = nullptr;
    Phase phase = Phase::Away;
    int until = 0; // the tick at which a timed phase ends, or the Conga last ate
    int hits = 0;  // that it has taken
    Direction facing = Direction::Down;
    QList<Cell> tail; // of the Conga, from its head back
    bool isHomeward = false;

    bool operator==(const Boss&) const = default;
};

inline constexpr std::array bossPhaseNames{"away",     "entering", "roaming", "aiming",
                                           "charging", "fleeing",  "stunned", "beaten"};

// What a run takes from one board to the next, besides its score, lives and cheese.
struct NightRun {
    QList<HeldCharm> charms; // in the order of their picking
    int plankRewards = 0;
    int bestPen = 0;
    int bestPenBoard = 0;
    int ratsEaten = 0;
    int earlierTicks = 0; // spent on the boards before this one

    bool operator==(const NightRun&) const = default;
};

// What Night Watch adds to a state of Roundup.
struct NightState {
    NightRun run;
    int choice = 0; // which of the boards on offer this is, from 0
    bool hasPicked = false;
    std::optional<Boss> boss;

    QList<QList<Cell>> feastSites; // the newest first
    int feastSize = 0;             // rats eaten in the latest pen
    int feastBefore = 0;           // and in the one before that

    // What charms have put on the board.
    std::optional<Cell> post;
    std::optional<Cell> decoy;

    bool operator==(const NightState&) const = default;
};

} // namespace gridchase
