#pragma once

#include "core/state.h"

namespace gridchase {

// Works out which direction counts as held, from the move keys that are down.
class Steering {
public:
    void press(Direction direction);
    void release(Direction direction) { down_.removeAll(direction); }
    void clear() { down_.clear(); }

    // Called once before each tick, which takes this long at the speed chosen.
    std::optional<Direction> held(const State& state, double tickLengthMs);

private:
    QList<Direction> down_; // the latest first
    double msDown_ = 0;
};

} // namespace gridchase
