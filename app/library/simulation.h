#pragma once

#include "core/protocol/game_copy.h"

namespace gridchase {

// A game that keeps no history, and is played one decision at a time. That makes it many times
// quicker to copy and to play than a Game. What is not possible now throws an Error.
struct Simulation {
    static Simulation fromCopy(const QString& text);
    QString copy() const;

    // Each of these lets time run until the cat or a remote chaser must decide.
    void step(Move move, Events& events, RouteCache& routes);
    void apply(const Command& command, Events& events, RouteCache& routes);

    // Equal ones have the same score, and go on alike after the same moves. How they came about
    // makes no difference.
    bool operator==(const Simulation& other) const;
    std::size_t hash() const;

    State state;
    std::optional<RunningCommand> running; // that a remote chaser has interrupted
};

// Both are one bit for each move.
// In the order of `directions`.
unsigned openWays(const Grid& grid, Cell from);
// In the order of `neighbourOffsets`.
unsigned openSteps(const Grid& grid, Cell from);

} // namespace gridchase
