#include "core/rules/remote.h"

#include "core/base/error.h"
#include "core/strategies/strategy.h"

namespace gridchase {

bool isRemote(const Chaser& chaser) {
    return chaser.strategy == &remoteStrategy;
}

bool hasRemoteChaser(const State& state) {
    return std::ranges::any_of(state.chasers, isRemote);
}

void requireNoRemoteChaser(const State& state) {
    if (hasRemoteChaser(state))
        throw Error(Text::tr("A remote chaser needs a program: use --watch or --headless"));
}

void requireNoneAwaited(const State& state) {
    if (state.awaited)
        throw Error(Text::tr("Chaser %1 must step first").arg(*state.awaited));
}

Cell requireLegal(const State& state, const Grid& grid, command::ChaserStep step) {
    if (state.awaited != step.index)
        throw Error(Text::tr("Chaser %1 is not awaited").arg(step.index));
    const Cell from = state.chasers[step.index].cell;
    const Cell to = from + step.offset;
    if (to != from && !grid.allowsStep(from, to, Mover::Chaser))
        throw Error(Text::tr("Chaser %1 cannot step from %2 to %3: that cell is blocked, or one "
                             "beside the diagonal is")
                        .arg(QString::number(step.index), describe(from), describe(to)));
    return to;
}

void sendChaser(State& state, const Grid& grid, command::ChaserStep step) {
    const Cell to = requireLegal(state, grid, step);
    state.chasers[step.index].sentTo = to;
}

void withdrawSteps(State& state) {
    for (Chaser& chaser : state.chasers)
        chaser.sentTo.reset();
}

} // namespace gridchase
