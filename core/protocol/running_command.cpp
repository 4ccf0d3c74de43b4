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

RunningCommand RunningCommand::fromJson(const Json& json) {
    RunningCommand running = wait(json["msLeft"].number(-tickMs, limits::waitMs));
    running.kind_ = static_cast<Kind>(json["kind"].number(0, static_cast<int>(Kind::StepBegun)));
    if (!json["way"].isMissing())
        running.way_ = json["way"].oneOf<Direction>(directionNames);
    running.movesBefore_ = json["movesBefore"].number(0, limits::counter);
    running.standsUntil_ = json["standsUntil"].number(0, limits::counter + stepEnergy);
    return running;
}

QJsonObject RunningCommand::toJson() const {
    QJsonObject json{{"kind", static_cast<int>(kind_)},
                     {"msLeft", msLeft_},
                     {"movesBefore", movesBefore_},
                     {"standsUntil", standsUntil_}};
    if (way_)
        json.insert("way", nameOf(*way_));
    return json;
}

RunningCommand RunningCommand::countedFrom(const State& state) const {
    RunningCommand running = *this;
    if (kind_ == Kind::StepBegun) {
        running.movesBefore_ -= state.moves;
        running.standsUntil_ -= state.ticks;
    }
    return running;
}

bool RunningCommand::isOver(const State& state) const {
    if (msLeft_ <= 0 || !state.isInPlay())
        return true;
    if (kind_ == Kind::StepToBegin)
        return false;
    if (kind_ == Kind::Wait || state.status == Status::Ready)
        return state.status == Status::Ready;
    return (state.moves != movesBefore_ || state.ticks >= standsUntil_) && isFreeToStep(state);
}

RunningCommand::Commands RunningCommand::commandsDue(const State& state) {
    Commands commands;
    if (kind_ != Kind::StepToBegin)
        return commands;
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
        std::ranges::copy(clockStarter(state), std::back_inserter(commands));
    return commands;
}

input::Advance RunningCommand::timeDue(int mostMs) const {
    return {kind_ == Kind::Wait ? std::min(msLeft_, mostMs) : tickMs};
}

} // namespace gridchase
