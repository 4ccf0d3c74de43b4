#include "core/roundup/feeding.h"

#include "core/roundup/cheese.h"
#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/rules/level.h"
#include "core/rules/rats.h"

namespace gridchase {

namespace {

constexpr int looseRatPoints = 100;
constexpr int kingPoints = 2000;
constexpr int pointsPerStreakLink = 10;
constexpr int longestRaidStreak = 20;
constexpr int gulpTicks = 10;

void eatRat(State& state, qsizetype index, Event event, Events& events) {
    Rat rat = state.rats.takeAt(index);
    const int before = state.ticks < state.streak.endsAt ? state.streak.length : 0;
    state.streak = {std::min(longestRaidStreak, before + 1), state.ticks + streakTicks};
    state.roundup.planks = std::min(mostPlanks, state.roundup.planks + 1);
    dropCheese(state, rat);
    event.cell = rat.cell;
    event.points = earn(state, event.points + before * pointsPerStreakLink +
                                   (kindOf(rat.kind).isRoyal ? kingPoints : 0));
    events.push_back(event);
}

} // namespace

int earn(State& state, int points) {
    points *= bellFactor(state);
    addScore(state, points);
    state.roundup.points = std::min(limits::counter, state.roundup.points + points);
    return points;
}

void eatLooseRat(State& state, Events& events) {
    const Cat& cat = state.cat;
    if (isMouthFull(state) || penAt(state.roundup, cat.cell) != nullptr)
        return;
    for (qsizetype index = 0; index < state.rats.size(); ++index)
        if (const Rat& rat = state.rats.at(index);
            rat.cell == cat.cell && !kindOf(rat.kind).isRoyal) {
            eatRat(state, index, {.kind = Event::Kind::RatEaten, .points = looseRatPoints}, events);
            state.roundup.mouthFullUntil = state.ticks + (state.isOnCatnip() ? 0 : swallowTicks);
            return;
        }
}

void feast(State& state, Events& events) {
    if (state.ticks % gulpTicks != 0)
        return;
    QList<Pen>& pens = state.roundup.pens;
    const auto pen = std::ranges::find_if(
        pens, [&](const Pen& each) { return each.cells.contains(state.cat.cell); });
    if (pen == pens.end())
        return;
    for (qsizetype index = 0; index < state.rats.size(); ++index) {
        const Cell cell = state.rats.at(index).cell;
        if (axisDistance(cell, state.cat.cell) > 1 || !pen->cells.contains(cell))
            continue;
        // 100, 300, 500 and so on, which add up to what the whole pen pays.
        const int eaten = ++pen->eaten;
        const auto points = static_cast<int>(pointsForPen(eaten) - pointsForPen(eaten - 1));
        state.roundup.biggestPen = std::max(state.roundup.biggestPen, eaten);
        state.roundup.mouthFullUntil = 0;
        eatRat(state, index, {Event::Kind::Gulped, cell, points, eaten}, events);
        if (ratsIn(state, *pen) == 0) {
            tidyCheese(state, pen->cells, events);
            retirePen(state, *pen);
        }
        return;
    }
}

void takeTreats(State& state, Events& events) {
    RoundupState& roundup = state.roundup;
    const Cell cell = state.cat.cell;
    if (roundup.catnip.removeOne(cell)) {
        roundup.catnipUntil = state.ticks + catnipTicks;
        roundup.mouthFullUntil = 0;
        events.push_back({Event::Kind::CatnipEaten, cell});
    }
    if (roundup.bell == cell) {
        roundup.bell.reset();
        roundup.wearsBell = true;
        events.push_back({Event::Kind::BellTaken, cell});
    }
}

bool hasAchieved(const State& state, Star star) {
    const RoundupState& roundup = state.roundup;
    switch (star) {
    case Star::KeptCheese: return cheeseLeft(state) == roundup.cheeseAtStart();
    case Star::BigPen: return roundup.biggestPen >= roundup.penGoal;
    case Star::WoreBell: break;
    }
    return roundup.wearsBell;
}

} // namespace gridchase
