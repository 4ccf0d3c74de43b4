#pragma once

#include "core/bounds.h"
#include "core/command.h"
#include "core/state.h"

#include <deque>
#include <vector>

namespace gridchase {

// The recent past of a timed level. It keeps one state a second and the commands in between, and
// gets any other tick by playing the rules forward. Past its budget it forgets the oldest second.
class Timeline {
public:
    static constexpr std::int64_t budgetBytes = 32 * limits::mebibyte;

    explicit Timeline(const State& start) { keep(start); }

    void noteCommand(const Command& command, const State& after);
    void noteTick(const State& after);

    int firstTick() const { return stretches_.front().start.ticks; }
    // The state as that tick left it, before any command that followed.
    State stateAt(int wanted) const;
    void forgetAfter(int tick);

    // An estimate that errs on the high side.
    std::int64_t bytes() const { return bytes_; }

private:
    struct TimedCommand {
        int tick;
        Command command;
    };
    struct Stretch {
        State start;
        std::vector<TimedCommand> commands;
        std::int64_t bytes = 0;
    };

    void keep(const State& state);
    void charge(std::int64_t bytes);

    std::deque<Stretch> stretches_;
    std::int64_t bytes_ = 0;
};

} // namespace gridchase
