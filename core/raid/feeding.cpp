#include "core/raid/feeding.h"

#include "core/raid/cheese.h"
#include "core/raid/hurdles.h"
#include "core/raid/pens.h"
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
    state.raid.planks = std::min(mostPlanks, state.raid.planks + 1);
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
    state.raid.points = std::min(limits::counter, state.raid.points + points);
    return points;
}

void eatLooseRat(State& state, Events& events) {
    const Cat& cat = state.cat;
    if (isMouthFull(state) || penAt(state.raid, cat.cell) != nullptr)
        return;
    for (qsizetype index = 0; index < state.rats.size(); ++index)
        if (const Rat& rat = state.rats.at(index);
            rat.cell == cat.cell && !kindOf(rat.kind).isRoyal) {
            eatRat(state, index, {.kind = Event::Kind::RatEaten, .points = looseRatPoints}, events);
            state.raid.mouthFullUntil = state.ticks + (state.isOnCatnip() ? 0 : swallowTicks);
            return;
        }
}

void feast(State& state, Events& events) {
    if (state.ticks % gulpTicks != 0)
        return;
    QList<Pen>& pens = state.raid.pens;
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
        state.raid.biggestPen = std::max(state.raid.biggestPen, eaten);
        state.raid.mouthFullUntil = 0;
        eatRat(state, index, {Event::Kind::Gulped, cell, points, eaten}, events);
        if (ratsIn(state, *pen) == 0) {
            tidyCheese(state, pen->cells, events);
            retirePen(state, *pen);
        }
        return;
    }
}

void takeTreats(State& state, Events& events) {
    Raid& raid = state.raid;
    const Cell cell = state.cat.cell;
    if (raid.catnip.removeOne(cell)) {
        raid.catnipUntil = state.ticks + catnipTicks;
        raid.mouthFullUntil = 0;
        events.push_back({Event::Kind::CatnipEaten, cell});
    }
    if (raid.bell == cell) {
        raid.bell.reset();
        raid.wearsBell = true;
        events.push_back({Event::Kind::BellTaken, cell});
    }
}

} // namespace gridchase
