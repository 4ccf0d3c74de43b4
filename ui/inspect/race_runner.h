#pragma once

#include "ui/scene/stage.h"

namespace gridchase {

// A race of all the strategies after the standing cat.
class RaceRunner {
public:
    const Race& race() const { return race_; }
    bool isOn() const { return !race_.runners.isEmpty(); }

    // With no start given: from the first chaser, or the cell furthest from the cat. Throws if no
    // chaser can stand there.
    void start(const State& board, std::optional<Cell> start);
    void end() { race_ = {}; }
    // A race is about one moment, and ends when the board has moved on.
    void follow(const State& board);
    // False once all have arrived.
    bool run(double milliseconds);

private:
    Race race_;
    State board_;
};

} // namespace gridchase
