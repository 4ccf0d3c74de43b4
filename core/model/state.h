#pragma once

#include "core/base/random.h"
#include "core/model/notes.h"
#include "core/model/options.h"
#include "core/model/position.h"
#include "core/model/roundup.h"

namespace gridchase {

constexpr int tickMs = 10;
constexpr int ticksPerSecond = 1000 / tickMs;

// Each tick adds an actor's speed to its energy, and a step spends this much.
constexpr int stepEnergy = 1000;
constexpr int diagonalStepEnergy = 1414;

enum class Status : std::uint8_t { Ready, Playing, Won, Caught, Over };

inline constexpr std::array statusNames{"ready", "playing", "won", "caught", "over"};

struct Actor {
    Cell cell;
    Cell from; // where its last step began, so that a view can show it gliding
    int energy = 0;

    bool operator==(const Actor&) const = default;

    void standAt(Cell where) { from = cell = where; }
    void stepTo(Cell next) {
        from = cell;
        cell = next;
    }
};

struct Cat : Actor {
    Direction facing = Direction::Right;
    Cell home;

    bool operator==(const Cat&) const = default;

    Cell mouth() const { return cell + facing; }
};

struct Rat : Actor {
    int id = 0;
    Direction facing = Direction::Right;
    Piece kind = Piece::Rat;
    // These three are for Roundup.
    std::uint8_t load = 0;    // wedges of cheese
    std::uint8_t cowered = 0; // for this many steps' time, in all pens together
    bool hasMetFence = false; // and goes round fences from then on

    bool operator==(const Rat&) const = default;
};

struct Chaser : Actor {
    const Strategy* strategy = nullptr;
    Cell home;
    QList<Cell> trail; // the cells that it has left, oldest first
    Memory memory;
    int restsUntil = 0; // a tick
    // Where its program has sent a remote chaser that cannot step yet.
    std::optional<Cell> sentTo;

    bool operator==(const Chaser&) const = default;
};

// One cell of a fence.
struct Plank {
    static constexpr int never = limits::counter;

    Cell cell;
    int crumblesAt = 0; // a tick

    bool operator==(const Plank&) const = default;
};

// In tenths of a cell a second; zero where play goes by turns.
struct Speeds {
    int cat = 0;
    int rat = 0;
    int chaser = 0;

    bool operator==(const Speeds&) const = default;
};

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
    RoundupState roundup;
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
    bool isOnCatnip() const { return ticks < roundup.catnipUntil; }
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
