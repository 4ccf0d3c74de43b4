#pragma once

#include "core/model/command.h"
#include "core/model/event.h"
#include "core/model/state.h"

namespace gridchase {

constexpr int boardsInRun = 9;
constexpr int boardsInDailyRun = 3;
constexpr int charmsOnOffer = 3;
constexpr int boardsOnOffer = 2;

constexpr int wedgesPerReward = 3;
constexpr int planksPerReward = 2;
constexpr int mostNightLives = 5;

struct RewardRow {
    const char* name;
    // These two are to be translated.
    const char* title;
    const char* about;
};

// In the order of the enum.
inline constexpr std::array rewardRows{
    RewardRow{"none", QT_TRANSLATE_NOOP("Text", "No reward"),
              QT_TRANSLATE_NOOP("Text", "Winning is its own reward.")},
    RewardRow{"cheese", QT_TRANSLATE_NOOP("Text", "Cheese"),
              QT_TRANSLATE_NOOP("Text", "Three wedges, as far as the plates have room.")},
    RewardRow{"life", QT_TRANSLATE_NOOP("Text", "A life"),
              QT_TRANSLATE_NOOP("Text", "One more life, up to five.")},
    RewardRow{"planks", QT_TRANSLATE_NOOP("Text", "Timber"),
              QT_TRANSLATE_NOOP("Text", "Two more planks for the rest of the run.")},
    RewardRow{"points", QT_TRANSLATE_NOOP("Text", "Glory"),
              QT_TRANSLATE_NOOP("Text", "Half of the board's points again.")},
};

constexpr const RewardRow& rowOf(Reward reward) {
    return rewardRows[static_cast<std::size_t>(reward)];
}

// A board as it is offered.
struct BoardPlan {
    World world = World::Kitchen;
    const Twist* twist = nullptr;
    Reward reward = Reward::None;
    const BossKind* boss = nullptr;
    int difficulty = 1; // from 1 to 9
    int waves = 0;
};

// What a seed decides. Each has a generator of its own that play never touches, so that a seed
// gives everyone the same offers and boards.
enum class Draw : std::uint8_t { Charms, Plans, Rooms, Waves };
Random nightRandom(const Options& options, Draw draw, int choice = 0);

// Throws unless the mode has such a board, tier and cat.
void requireNightOptions(const Options& options);

// Those that can be chosen for the level of these options. The first board and daily ones have one.
QList<BoardPlan> boardsFor(const Options& options);
inline BoardPlan boardPlanOf(const State& state) {
    return boardsFor(state.options)[state.night->choice];
}

// These two are empty unless a board has been won and the run goes on. The first is also empty once
// a charm has been picked, and in a daily run.
QList<const Charm*> charmOffers(const State& state);
QList<BoardPlan> nextBoards(const State& state);

// The cat's own charm, or those of the day. A run that begins on a later board also has the first
// of each offer that it has missed.
QList<const Charm*> startingCharms(const Options& options);

// Throws unless it is on offer.
void pickCharm(State& state, const Charm& charm);
// What the reward of this board adds to the score.
int rewardPoints(const State& state);
// Gives all else of it, when the board is won.
void payReward(State& state);
// On the emptiest plate. False if all are full.
bool addWedge(State& state);

} // namespace gridchase
