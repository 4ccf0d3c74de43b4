#pragma once

#include "core/model/input.h"
#include "core/model/state.h"

namespace gridchase {

class Play;

// Something that steers a game in the window, by submitting inputs to its Play.
class Controller {
public:
    Controller() = default;
    virtual ~Controller() = default;
    Q_DISABLE_COPY_MOVE(Controller)

    // Before each tick of a timed game, and on each frame while no tick is due.
    virtual void steer(double milliseconds) = 0;
    // Play has stopped or jumped, so whatever was meant to come next is dropped.
    virtual void interrupt() {}
    // True while it needs frames, even if the game itself is at rest.
    virtual bool isBusy() const { return false; }
};

// The move keys, or a stick, in a timed game.
class KeyController : public Controller {
public:
    explicit KeyController(Play& play) : play_(play) {}

    void press(Direction direction, bool isAutoRepeat = false);
    void release(Direction direction) { down_.removeAll(direction); }

    void steer(double milliseconds) override;
    void interrupt() override;

private:
    std::optional<Direction> held(const State& state) const;

    Play& play_;
    QList<Direction> down_; // the latest first
    double msDown_ = 0;
    QList<Direction> waitingTaps_; // that the rules have no room for, while time is slow
};

// Runs the cat of a timed game to a cell, by the shortest way that is open at each step.
class RunController : public Controller {
public:
    explicit RunController(Play& play) : play_(play) {}

    // To the nearest cell that can be reached, if this one cannot.
    void runTo(Cell target);
    std::optional<Cell> target() const { return target_; }

    void steer(double milliseconds) override;
    void interrupt() override { target_.reset(); }

private:
    Play& play_;
    std::optional<Cell> target_;
};

// Moves in a game of turns. Several play themselves at a steady pace: a walk to a clicked cell, or
// a solution.
class MoveController : public Controller {
public:
    explicit MoveController(Play& play) : play_(play) {}

    // Either takes the place of the moves that are still to come.
    void make(Move move);
    // A long script speeds up, to be over within `longestMs`. Its first move is made at once.
    void playScript(const QList<Move>& moves, int msPerMove, int longestMs);

    void steer(double milliseconds) override;
    void interrupt() override { script_.clear(); }
    bool isBusy() const override { return !script_.isEmpty(); }

private:
    Play& play_;
    QList<Move> script_;
    double msPerMove_ = 0;
    double msToNext_ = 0;
};

// Another process that has a hand in the game. It is the one to let time pass, when it steers.
class Program : public Controller {
public:
    // Otherwise it plays only chasers, and the player the cat.
    virtual bool playsCat() const = 0;
    virtual bool isLookingAhead() const = 0;
    virtual bool hasEnded() const = 0;
    virtual bool wantsTime() const = 0;
    // The player has just submitted this.
    virtual void seePlayer(const Input& input) = 0;
};

} // namespace gridchase
