#pragma once

#include "core/model/event.h"
#include "core/model/state.h"

#include <span>

namespace gridchase {

// One row of the table of bosses.
struct BossKind {
    const char* name;
    const char* title; // to be translated
    int hits;          // that beat it
    // To be translated: how to beat it. Its hits are shared evenly between these stages.
    std::span<const char* const> stages;

    // Once it has made its entrance, and until it is beaten.
    void (*tick)(State&, Boss&, Events&);
    void (*react)(State&, Boss&, const Event&, Events&) = nullptr;
    // Changes the rules for this stage, counted from 0.
    void (*adjust)(RoundupRules&, int stage) = nullptr;
};

extern const BossKind ramBoss;
extern const BossKind congaBoss;
extern const BossKind kingBoss;

// In the order in which a run meets them.
inline constexpr std::array bossKinds{&ramBoss, &congaBoss, &kingBoss};

constexpr int entranceTicks = 250;

// From 0. A beaten boss stays in its last.
int stageOf(const Boss& boss);
// True from its entrance until it is beaten.
inline bool isOnBoard(const Boss& boss) {
    return boss.phase != Boss::Phase::Away && boss.phase != Boss::Phase::Beaten;
}
// True while the Ram aims or charges.
inline bool threatensLane(const Boss& boss) {
    return boss.phase == Boss::Phase::Aiming || boss.phase == Boss::Phase::Charging;
}
// True if the Ram has just run the cat down.
bool wasRunDown(const State& state);
// True only in the tick in which the Conga ate a wedge.
bool hasCongaJustEaten(const State& state);

// The cells that the Ram would charge through from where it stands, up to a wall or a fence.
QList<Cell> laneOf(const Grid& grid, const Boss& ram);
// The links at the end of the Conga's tail, where a fence cuts it.
constexpr int weakLinks = 4;

void tickBoss(State& state, Events& events);

// The parts that the bosses' rules share.
void enterPhase(const State& state, Boss& boss, Boss::Phase phase, int ticks);
// Lets one tick pass for its legs. True if it is time for its next step.
bool bossBeginsStep(Boss& boss, int speed);
// True if there was a plank. It falls with the next tick.
bool smashPlank(State& state, Cell cell, Events& events);
// Pays for the hit, and leaves the boss stunned for so long, or beaten.
void hitBoss(State& state, Boss& boss, Cell cell, int stunTicks, Events& events);

} // namespace gridchase
