#pragma once

#include "core/model/event.h"
#include "core/model/mode.h"
#include "core/model/state.h"

namespace gridchase {

inline bool isOnCatnip(const State& state) {
    return state.ticks < state.roundup->catnipUntil;
}

inline bool isMouthFull(const State& state) {
    return state.ticks < state.roundup->mouthFullUntil;
}

inline int bellFactor(const State& state) {
    return state.roundup->wearsBell ? state.roundup->rules.bellFactor : 1;
}

// Adds to the score, doubled under the bell, and gives what was added.
int earn(State& state, int points);

// As far as the player has room for them.
void givePlanks(State& state, int planks);

// Eats the rat with this index, for what a loose one pays.
void eatAsLoose(State& state, qsizetype index, Events& events);
// Eats one of the loose rats that have just come into the cat's cell through its mouth.
void eatLooseRat(State& state, Events& events);
// In a pen, gulps down a rat within one cell of the cat, ten a second.
void feast(State& state, Events& events);
// The catnip or the bell in the cat's cell.
void takeTreats(State& state, Events& events);

enum class Star : std::uint8_t { KeptCheese, BigPen, WoreBell };
inline constexpr std::array allStars{Star::KeptCheese, Star::BigPen, Star::WoreBell};
inline constexpr std::array starNames{"cheese", "pen", "bell"};

constexpr std::size_t indexOf(Star star) {
    return static_cast<std::size_t>(star);
}

// Those that winning the level now would earn.
Stars roundupStars(const State& state);

// The wedges that are not yet lost, carried or not.
int cheeseLeft(const State& state);

// A rat with empty paws takes what it can carry of the cheese in its cell.
void pickUpCheese(State& state, const Rat& rat, Events& events);
void layCheese(RoundupState& roundup, Cell cell);
// It lies where it fell, for the next rat to take on.
void dropCheese(State& state, const Rat& rat);
// Puts what has been dropped in these cells back on the plates.
void tidyCheese(State& state, const QList<Cell>& cells, Events& events);

} // namespace gridchase
