#include "core/rules/chasers.h"

#include "core/base/error.h"
#include "core/rules/level.h"
#include "core/rules/pace.h"
#include "core/strategies/strategy.h"

namespace gridchase {

bool chaserAt(const State& state, Cell cell) {
    return std::ranges::any_of(state.chasers,
                               [&](const Chaser& chaser) { return chaser.cell == cell; });
}

void extendTrail(Chaser& chaser) {
    if (chaser.from == chaser.cell)
        return;
    if (chaser.trail.size() >= longestTrail)
        chaser.trail.removeFirst();
    chaser.trail.append(chaser.from);
}

std::optional<int> nextToDecide(State& state, int first) {
    if (state.awaited)
        return std::exchange(state.awaited, std::nullopt);
    for (int index = first; index < state.chasers.size(); ++index) {
        Chaser& chaser = state.chasers[index];
        chaser.energy += paceOf(state, chaser);
        if (chaser.energy >= stepEnergy)
            return index;
    }
    return std::nullopt;
}

std::optional<Decision> decisionOf(State& state, int index, const Strategy& strategy,
                                   const Grid& grid, RouteCache& routes) {
    // It decides afresh on each tick, so it never follows a plan that a fence has spoiled.
    if (&strategy != &remoteStrategy)
        return strategy.decide({grid, state.position(), index, routes});
    if (const std::optional<Cell> step = state.chasers.at(index).sentTo)
        return Decision{*step, *step};
    state.awaited = index;
    return std::nullopt;
}

bool stepIfAble(Chaser& chaser, const Decision& decision) {
    const int cost = isDiagonal(decision.step - chaser.cell) ? diagonalStepEnergy : stepEnergy;
    if (chaser.energy < cost)
        return false;
    chaser.energy -= cost;
    chaser.stepTo(decision.step);
    chaser.memory = decision.memory;
    chaser.sentTo.reset();
    extendTrail(chaser);
    return true;
}

void sendHome(Chaser& chaser) {
    chaser.standAt(chaser.home);
    chaser.energy = 0;
    chaser.trail.clear();
    chaser.memory = {};
    chaser.sentTo.reset();
}

void tickChasers(State& state, Events& events, RouteCache& routes) {
    for (auto index = nextToDecide(state, 0); index; index = nextToDecide(state, *index + 1)) {
        Chaser& chaser = state.chasers[*index];
        const auto decision = decisionOf(state, *index, *chaser.strategy, state.grid, routes);
        if (!decision)
            return;
        if (stepIfAble(chaser, *decision) && chaser.cell == state.cat.cell) {
            loseLife(state, events);
            return;
        }
    }
}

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
