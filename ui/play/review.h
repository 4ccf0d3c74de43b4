#pragma once

#include "core/session/game.h"

namespace gridchase {

// A look at the level's past, which leaves the game as it is.
class Review {
public:
    // Stands still at that moment.
    Review(const Game& game, int moment) : state_(game.stateAt(moment)), moment_(moment) {}
    // Runs from a little while ago to the present.
    static Review replayOf(const Game& game);

    const State& state() const { return state_; }
    int moment() const { return static_cast<int>(moment_); }
    double momentFraction() const { return moment_ - moment(); }
    bool isReplay() const { return isReplay_; }

    // False once the replay has reached the present.
    bool advance(const Game& game, int milliseconds);

private:
    State state_;
    double moment_;
    bool isReplay_ = false;
};

} // namespace gridchase
