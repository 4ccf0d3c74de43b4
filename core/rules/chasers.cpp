#include "core/rules/chasers.h"

#include "core/base/error.h"
#include "core/rules/level.h"
#include "core/rules/pace.h"
#include "core/rules/timed_rules.h"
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

Grid withCatInTheOpen(const State& state) {
    Grid grid = state.grid;
    if (grid.at(state.cat.cell) == Tile::LowFence)
        grid.set(state.cat.cell, Tile::Floor);
    return grid;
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
    if (chaser.strategy != &randomStrategy)
        chaser.memory = {};
    chaser.sentTo.reset();
}

void tickChasers(State& state, Events& events, RouteCache& routes) {
    const TimedRules& rules = timedRulesOf(state.mode());
    const std::optional<int> resumed = std::exchange(state.awaited, std::nullopt);
    for (int index = resumed.value_or(0); index < state.chasers.size() && state.isRunning();
         ++index) {
        Chaser& chaser = state.chasers[index];
        if (index != resumed) // which has had this tick's energy
            chaser.energy += paceOf(state, chaser);
        if (index != resumed && chaser.energy < stepEnergy)
            continue;
        // It decides afresh on each tick, so it never follows a plan that a fence has spoiled.
        const ChaserView view = rules.viewOf(state, index);
        if (view.strategy != &remoteStrategy)
            rules.stepChaser(state, chaser,
                             view.strategy->decide({view.grid, state.position(), index, routes}),
                             events);
        else if (const std::optional<Cell> step = chaser.sentTo)
            rules.stepChaser(state, chaser, {*step, *step}, events);
        else
            state.awaited = index;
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

void withdrawSteps(State& state) {
    for (Chaser& chaser : state.chasers)
        chaser.sentTo.reset();
}

} // namespace gridchase
