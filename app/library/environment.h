#pragma once

#include "app/library/actions.h"
#include "app/library/observation.h"
#include "app/library/simulation.h"

namespace gridchase {

// One game for reinforcement learning. An episode is one level with all its lives, or for a cat
// that builds, a whole run of Night Watch.
class Environment {
public:
    // Throws an Error if this game does not suit the task.
    Environment(Task task, const State& start);

    Size size() const { return size_; }
    const Actions& actions() const { return actions_; }
    const Observer& observer() const { return observer_; }
    const Simulation& game() const { return game_; }
    bool hasEnded() const;

    void reset(std::uint32_t seed);
    // Gives the reward. The number must be one of its actions; if that is not possible now, it
    // stays.
    int step(std::size_t action);
    void observe(std::span<std::uint8_t> planes) { observer_.write(game_.state, routes_, planes); }
    // What happened in the last step.
    const Events& events() const { return events_; }

    // Goes on from this game instead.
    void adopt(const Simulation& game);
    // Gives the protocol's commands for what has been played since the last call, one a line, so
    // that a window or a recording can follow. They are kept only from the first call on.
    QString takeCommands();

private:
    void stepCat(Move move);
    void apply(const Command& command);
    void goOn(input::Continue next);
    void runToAgentsTurn();
    int worthToCat(int scoreBefore) const;

    Task task_;
    Options options_;
    Size size_;
    Actions actions_;
    Observer observer_;
    Simulation game_;
    RouteCache routes_;
    Events events_;
    int livesLost_ = 0; // in this step
    std::optional<QString> commands_;
};

} // namespace gridchase
