#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

// A loose rat keeps the mouth full for this long.
constexpr int swallowTicks = 90;
constexpr int catnipTicks = 6 * ticksPerSecond;

inline bool isMouthFull(const State& state) {
    return state.ticks < state.roundup.mouthFullUntil;
}

inline int bellFactor(const State& state) {
    return state.roundup.wearsBell ? 2 : 1;
}

// Adds to the score, doubled under the bell, and gives what was added.
int earn(State& state, int points);

// Eats one of the loose rats that have just come into the cat's cell through its mouth.
void eatLooseRat(State& state, Events& events);
// In a pen, gulps down a rat within one cell of the cat, ten a second.
void feast(State& state, Events& events);
// The catnip or the bell in the cat's cell.
void takeTreats(State& state, Events& events);

enum class Star : std::uint8_t { KeptCheese, BigPen, WoreBell };
inline constexpr std::array allStars{Star::KeptCheese, Star::BigPen, Star::WoreBell};
inline constexpr std::array starNames{"cheese", "pen", "bell"};

// True if winning the level now would earn that star.
bool hasAchieved(const State& state, Star star);

} // namespace gridchase
