#pragma once

#include "core/model/command.h"
#include "core/model/state.h"

namespace gridchase {

// Gives the commands of one side of a game.
class Controller {
public:
    Controller() = default;
    virtual ~Controller() = default;
    Q_DISABLE_COPY_MOVE(Controller)

    // Asked before each tick, or on each frame in a game of turns, with the real time since.
    virtual QList<Command> commandsDue(const State& state, double milliseconds) = 0;
    // Play has stopped, or the player has done something else.
    virtual void interrupt() = 0;
    // True once it hands its side back.
    virtual bool isOver() const { return false; }
};

} // namespace gridchase
