#pragma once

#include "core/model/command.h"
#include "core/model/state.h"

namespace gridchase {

// Holds and releases the direction that the move keys which are down stand for.
class KeyController {
public:
    void press(Direction direction);
    void release(Direction direction) { down_.removeAll(direction); }

    QList<Command> commandsDue(const State& state, double milliseconds);
    void interrupt() { down_.clear(); }

private:
    std::optional<Direction> held(const State& state) const;

    QList<Direction> down_; // the latest first
    double msDown_ = 0;
};

} // namespace gridchase
