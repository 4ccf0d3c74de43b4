#pragma once

#include "core/base/bounds.h"
#include "core/model/mode.h"

namespace gridchase {

// A stretch of play, as its commands and some of its states. Any other state is found by playing
// the rules on from the one before it. A moment is a tick in a timed mode, and otherwise a move.
class Timeline {
public:
    struct Checkpoint {
        int moment = 0;
        State state;         // on arriving there, before that moment's commands
        bool isJump = false; // no commands lead to it, so it cannot be dropped

        bool operator==(const Checkpoint&) const = default;
    };
    struct TimedCommand {
        int moment = 0;
        Command command;

        bool operator==(const TimedCommand&) const = default;
    };

    // Past this, the checkpoints are thinned out. That makes looking back slower, never shorter.
    static constexpr std::int64_t budgetBytes = 32 * limits::mebibyte;

    explicit Timeline(const State& start)
        : Timeline({{start.moment(), start, true}}, {}, start.moment()) {}
    // Both lists are in order, and the first checkpoint is a jump.
    Timeline(QList<Checkpoint> checkpoints, QList<TimedCommand> commands, int last);

    // Equal ones show the same, whichever checkpoints they keep.
    bool operator==(const Timeline& other) const;

    int first() const { return checkpoints_.first().moment; }
    int last() const { return last_; }
    const Mode& mode() const { return checkpoints_.first().state.mode(); }

    State stateAt(int moment, RouteCache& routes) const;
    // Takes the state of moment `from` on to a later one.
    Events playOn(State& state, int from, int to, RouteCache& routes) const;

    // At the last moment.
    void addCommand(const Command& command);
    // These add a moment, which follows from the one before, or does not.
    void extendTo(const State& state);
    void jumpTo(const State& state);
    // A command that is no move, such as turning on the spot, counts as part of arriving there.
    void amend(int moment, const Command& command, const State& after);
    void forgetAfter(int moment);
    void setPar(int par);

    const QList<TimedCommand>& commands() const { return commands_; }
    // True once it has as many commands as a recording can.
    bool isFull() const;
    // The jumps, about this many others evenly spread, and one for a replay of the last seconds.
    QList<Checkpoint> sparseCheckpoints(int count) const;

    // Estimates that err on the high side.
    std::int64_t bytes() const { return bytes_; }
    std::int64_t bytesOfJumps() const { return bytesOfJumps_; }

private:
    int interval() const { return mode().isTimed ? ticksPerSecond : 1; }
    qsizetype checkpointBefore(int moment) const;
    void count(qsizetype index, int sign);
    void countAll();
    void thinOut();

    QList<Checkpoint> checkpoints_;
    QList<TimedCommand> commands_;
    int last_;
    int spacing_ = 1; // in intervals, between all but the latest checkpoints
    std::int64_t bytes_ = 0;
    std::int64_t bytesOfJumps_ = 0;
    std::int64_t bytesOfNotes_ = 0; // in the commands
};

} // namespace gridchase
