#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

#include <span>

namespace gridchase {

// One row of the table of charms. Its rule is whichever of the functions it has.
struct Charm {
    const char* name;
    // These two are to be translated.
    const char* title;
    const char* about; // one sentence

    // Changes the numbers of every board.
    void (*adjust)(RoundupRules&) = nullptr;
    // After the player has built a fence on these cells, as far as they had room.
    void (*extendFence)(State&, const QList<Cell>& wanted, Events&) = nullptr;
    // For every event, those that charms cause included. That is how they combine.
    void (*react)(State&, const Event&, Events&) = nullptr;
    // In every tick, after the cat and the rats.
    void (*tick)(State&, Events&) = nullptr;
};

// A seed deals its offers from this list, so its order is a part of the rules.
std::span<const Charm* const> charms();
// Throws an Error that lists the names.
const Charm* parseCharm(const QString& name);

// The state must hold the charm.
const HeldCharm& heldIn(const State& state, const Charm& charm);
bool hasActedInThisWave(const State& state, const Charm& charm);
// Within the last second. A charm that acts all the time is shown only so often.
bool hasActedLately(const State& state, const Charm& charm);
// Counts a use of the charm, and lets it be seen in that cell. Any points have been paid already.
void announceCharm(State& state, const Charm& charm, Cell cell, Events& events, int points = 0);

// The parts that the charms' rules share.
bool isLoose(const State& state, const Rat& rat);
bool facesFence(const State& state, const Rat& rat);
void stopRat(State& state, const Rat& rat, int ticks);

// In fence_charms.cpp
extern const Charm ricochetCharm;
extern const Charm turnstileCharm;
extern const Charm postCharm;
extern const Charm gateCharm;
extern const Charm ivyCharm;
extern const Charm tarCharm;
extern const Charm oakCharm;
extern const Charm salvageCharm;

// In pen_charms.cpp
extern const Charm kennelCharm;
extern const Charm barnCharm;
extern const Charm leftoversCharm;
extern const Charm lullabyCharm;
extern const Charm tongueCharm;
extern const Charm thunderCharm;
extern const Charm squeezeCharm;
extern const Charm dairyCharm;
extern const Charm catnipCharm;

// In cheese_charms.cpp
extern const Charm decoyCharm;
extern const Charm rindCharm;
extern const Charm stringCharm;
extern const Charm mousetrapCharm;

// In cat_charms.cpp
extern const Charm pounceCharm;
extern const Charm springboardCharm;
extern const Charm hissCharm;
extern const Charm appetiteCharm;
extern const Charm whistleCharm;

} // namespace gridchase
