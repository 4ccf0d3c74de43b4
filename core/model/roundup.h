#pragma once

#include "core/grid/geometry.h"
#include "core/model/roundup_rules.h"
#include "core/model/wave.h"

namespace gridchase {

constexpr int wedgesInCheese = 4;

// A rat of the wave under way that is still in its hole.
struct QueuedRat {
    Cell hole;
    Piece kind = Piece::Rat;
    int leavesAt = 0; // a tick

    bool operator==(const QueuedRat&) const = default;
};

// A small area that fences have shut, whether or not a rat is in it.
struct Pen {
    QList<Cell> cells; // in reading order
    int eaten = 0;
    int shutAt = 0;       // the tick at which it last caught a rat by shutting
    bool isStale = false; // on the site of earlier feasts, where it pays half and gives no planks

    bool operator==(const Pen&) const = default;
};

// What Roundup adds to a rat.
struct RoundupRat {
    std::uint8_t load = 0;    // wedges of cheese
    std::uint8_t cowered = 0; // for this many steps' time, in all pens together
    bool hasMetFence = false; // and goes round fences from then on
    // These three count only under rules that ask for them.
    bool hasBeenPenned = false;
    std::uint8_t waitedAtCheese = 0; // for this many steps' time
    int standsUntil = 0;             // a tick

    bool operator==(const RoundupRat&) const = default;
};

// What Roundup adds to a state.
struct RoundupState {
    RoundupRules rules;

    QList<Cell> holes;
    QList<Cell> plates;
    QList<Cell> cheese; // one for each wedge that is not being carried, in reading order
    QList<Cell> catnip;
    std::optional<Cell> bell;

    QList<Wave> waves; // each group names its hole
    int wavesBegun = 0;
    int nextWaveAt = 0; // a tick
    QList<QueuedRat> queue;
    QList<RoundupRat> rats; // by id, for every rat so far; blank once it is gone
    QList<int> restsUntil;  // a tick for each chaser

    int planks = 0;
    QList<Pen> pens;
    QList<Cell> avoided; // by rats, if they have another way; in reading order

    int mouthFullUntil = 0; // a tick
    int catnipUntil = 0;    // a tick
    bool wearsBell = false;
    int plateBusyUntil = 0; // a tick; a rat is lifting a wedge
    int freeBumps = 0;      // chasers that the cat can bowl over without catnip

    // For the stars and the tally.
    int penGoal = 0;
    int biggestPen = 0;
    int points = 0;

    bool operator==(const RoundupState&) const = default;
    int cheeseAtStart() const { return static_cast<int>(plates.size()) * wedgesInCheese; }
};

} // namespace gridchase
