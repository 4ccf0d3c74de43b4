#pragma once

#include "core/formats/json.h"
#include "core/model/input.h"
#include "core/model/state.h"

namespace gridchase {

// A command of a timed game that takes time, as the inputs that it comes to. It can be carried out
// bit by bit, so that a remote chaser can interrupt it and a window can pace it.
class RunningCommand {
public:
    using Commands = QVarLengthArray<Command, 3>;

    static RunningCommand wait(int milliseconds);
    // Without a direction the cat stays.
    static RunningCommand step(std::optional<Direction> way);

    static RunningCommand fromJson(const Json& json);

    bool operator==(const RunningCommand&) const = default;

    QJsonObject toJson() const;
    // The same command for a game whose ticks and moves are counted from this state.
    RunningCommand countedFrom(const State& state) const;
    bool isStep() const { return kind_ != Kind::Wait; }

    bool isOver(const State& state) const;
    // While it is not over, these are submitted in turn. The time is no longer than `mostMs`.
    Commands commandsDue(const State& state);
    input::Advance timeDue(int mostMs) const;
    void count(input::Advance passed) { msLeft_ -= passed.milliseconds; }

private:
    enum class Kind : std::uint8_t { Wait, StepToBegin, StepBegun };

    Kind kind_ = Kind::Wait;
    int msLeft_ = 0;
    std::optional<Direction> way_;
    int movesBefore_ = 0;
    int standsUntil_ = 0; // a tick; for a cat that stays or bumps
};

} // namespace gridchase
