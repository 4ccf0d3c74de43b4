#pragma once

#include "core/base/random.h"
#include "core/model/actors.h"
#include "core/model/night.h"
#include "core/model/notes.h"
#include "core/model/options.h"
#include "core/model/position.h"
#include "core/model/roundup.h"

namespace gridchase {

enum class Status : std::uint8_t { Ready, Playing, Won, Caught, Over };

inline constexpr std::array statusNames{"ready", "playing", "won", "caught", "over"};

struct Keys {
    QList<Direction> taps;
    std::optional<Direction> held;

    // Qt 6.4 compares empty lists of enums by passing null to memcmp, which is undefined.
    bool operator==(const Keys& other) const {
        return held == other.held && std::ranges::equal(taps, other.taps);
    }
};

// Catches in quick succession.
struct Streak {
    int length = 0;
    int endsAt = 0; // a tick

    bool operator==(const Streak&) const = default;
};

// One moment of a game, whole: a plain value to copy, compare, draw and save.
struct State {
    Options options;
    int firstLevel = 1; // where this run began
    Status status = Status::Ready;
    Random random;
    Grid grid;
    Cat cat;
    QList<Rat> rats;
    QList<Chaser> chasers;
    QList<Cell> fish;
    std::optional<Cell> exit;
    QList<Plank> fences;
    World world = World::None;
    std::optional<RoundupState> roundup; // in Roundup and its variants
    std::optional<NightState> night;     // in Night Watch, on top of that
    Speeds speeds;
    Keys keys;
    Streak streak;
    int score = 0;
    int lives = 1;
    int ticks = 0;
    int moves = 0;
    std::optional<int> deadline; // a tick
    std::optional<int> par;
    // The remote chaser that must decide now. The rest of this tick or turn waits for it.
    std::optional<int> awaited;
    Notes notes;

    bool operator==(const State&) const = default;

    const Mode& mode() const { return *options.mode; }
    bool isInPlay() const { return status == Status::Ready || status == Status::Playing; }
    // Then time can pass.
    bool isRunning() const { return status == Status::Playing && !awaited; }
    int streakLength() const { return ticks < streak.endsAt ? streak.length : 0; }
    // False in a puzzle with nothing to win.
    bool hasGoal() const { return exit || !fish.isEmpty(); }
    // How far the level has come: in ticks if it is timed, and otherwise in moves.
    int moment() const;

    Position position() const;
    // Makes each piece's step to there its last one.
    void stepTo(const Position& position);
    void stepChasersTo(const Position& position, int first);
};

} // namespace gridchase
