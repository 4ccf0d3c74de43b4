#include "core/protocol/running_command.h"

#include "core/rules/pace.h"
#include "core/rules/real_time.h"

namespace gridchase {

RunningCommand RunningCommand::wait(int milliseconds) {
    RunningCommand running;
    running.msLeft_ = milliseconds;
    return running;
}

RunningCommand RunningCommand::step(std::optional<Direction> way) {
    constexpr int longestStepMs = 60'000; // a ring of gangways would carry the cat for ever
    RunningCommand running = wait(longestStepMs);
    running.kind_ = Kind::StepToBegin;
    running.way_ = way;
    return running;
}

bool RunningCommand::isOver(const State& state) const {
    if (msLeft_ <= 0 || !state.isInPlay())
        return true;
    if (kind_ == Kind::StepToBegin)
        return false;
    if (kind_ == Kind::Wait || state.status == Status::Ready)
        return state.status == Status::Ready;
    return isFreeToStep(state) && (state.moves != movesBefore_ || state.ticks >= standsUntil_);
}

QList<Command> RunningCommand::commandsDue(const State& state) {
    if (kind_ != Kind::StepToBegin)
        return {};
    QList<Command> commands;
    if (state.keys.held)
        commands.append(command::Release{});
    if (state.status != Status::Ready && !isFreeToStep(state))
        return commands;

    const int pace = std::max(1, paceOf(state, state.cat));
    kind_ = Kind::StepBegun;
    movesBefore_ = state.moves;
    standsUntil_ = state.ticks + (stepEnergy + pace - 1) / pace;
    if (way_)
        commands.append(command::Tap{*way_});
    else if (state.status == Status::Ready)
        commands += clockStarter(state);
    return commands;
}

input::Advance RunningCommand::timeDue(int mostMs) const {
    return {kind_ == Kind::Wait ? std::min(msLeft_, mostMs) : tickMs};
}

} // namespace gridchase
