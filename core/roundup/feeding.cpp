#include "core/roundup/feeding.h"

#include "core/roundup/pens.h"
#include "core/rules/level.h"
#include "core/rules/rats.h"

namespace gridchase {

namespace {

void eatRat(State& state, qsizetype index, Event event, Events& events) {
    RoundupState& roundup = *state.roundup;
    const RoundupRules& rules = roundup.rules;
    const Rat rat = state.rats.takeAt(index);
    const int before = state.streakLength();
    state.streak = {std::min(rules.longestStreak, before + 1), state.ticks + rules.streakTicks};
    if (const Pen* pen = penAt(roundup, rat.cell); pen == nullptr || !pen->isStale)
        givePlanks(state, rules.planksPerRat);
    dropCheese(state, rat);
    roundup.rats[rat.id] = {};
    event.cell = rat.cell;
    event.rat = rat.kind;
    event.points = earn(state, event.points + before * rules.pointsPerStreakLink +
                                   (kindOf(rat.kind).isRoyal ? rules.kingPoints : 0));
    events.push_back(event);
}

} // namespace

int earn(State& state, int points) {
    points *= bellFactor(state);
    addScore(state, points);
    state.roundup->points = std::min(limits::counter, state.roundup->points + points);
    return points;
}

void givePlanks(State& state, int planks) {
    RoundupState& roundup = *state.roundup;
    roundup.planks = std::min(roundup.rules.mostPlanks, roundup.planks + planks);
}

void eatAsLoose(State& state, qsizetype index, Events& events) {
    eatRat(state, index,
           {.kind = Event::Kind::RatEaten, .points = state.roundup->rules.looseRatPoints}, events);
}

void eatLooseRat(State& state, Events& events) {
    const Cat& cat = state.cat;
    if (isMouthFull(state) || penAt(*state.roundup, cat.cell) != nullptr)
        return;
    for (qsizetype index = 0; index < state.rats.size(); ++index)
        if (const Rat& rat = state.rats.at(index);
            rat.cell == cat.cell && !kindOf(rat.kind).isRoyal) {
            eatAsLoose(state, index, events);
            state.roundup->mouthFullUntil =
                state.ticks + (isOnCatnip(state) ? 0 : state.roundup->rules.swallowTicks);
            return;
        }
}

void feast(State& state, Events& events) {
    if (state.ticks % state.roundup->rules.gulpTicks != 0)
        return;
    QList<Pen>& pens = state.roundup->pens;
    const auto pen = std::ranges::find_if(
        pens, [&](const Pen& each) { return each.cells.contains(state.cat.cell); });
    if (pen == pens.end())
        return;
    for (qsizetype index = 0; index < state.rats.size(); ++index) {
        const Cell cell = state.rats.at(index).cell;
        if (axisDistance(cell, state.cat.cell) > state.roundup->rules.gulpReach ||
            !pen->cells.contains(cell) || !canHold(state, *pen, state.rats.at(index)))
            continue;
        // 100, 300, 500 and so on, which add up to what the whole pen pays.
        const auto points = static_cast<int>(pointsForMore(state, *pen, 1));
        const int eaten = ++pen->eaten;
        state.roundup->biggestPen = std::max(state.roundup->biggestPen, eaten);
        state.roundup->mouthFullUntil = 0;
        eatRat(state, index, {Event::Kind::Gulped, cell, points, eaten}, events);
        if (ratsIn(state, *pen) == 0) {
            tidyCheese(state, pen->cells, events);
            retirePen(state, *pen);
        }
        return;
    }
}

void takeTreats(State& state, Events& events) {
    RoundupState& roundup = *state.roundup;
    const Cell cell = state.cat.cell;
    if (roundup.catnip.removeOne(cell)) {
        roundup.catnipUntil = state.ticks + roundup.rules.catnipTicks;
        roundup.mouthFullUntil = 0;
        events.push_back({Event::Kind::CatnipEaten, cell});
    }
    if (roundup.bell == cell) {
        roundup.bell.reset();
        roundup.wearsBell = true;
        events.push_back({Event::Kind::BellTaken, cell});
    }
}

Stars roundupStars(const State& state) {
    const RoundupState& roundup = *state.roundup;
    Stars stars;
    stars[indexOf(Star::KeptCheese)] = cheeseLeft(state) == roundup.cheeseAtStart();
    stars[indexOf(Star::BigPen)] = roundup.biggestPen >= roundup.penGoal;
    stars[indexOf(Star::WoreBell)] = roundup.wearsBell;
    return stars;
}

int cheeseLeft(const State& state) {
    int wedges = static_cast<int>(state.roundup->cheese.size());
    for (const Rat& rat : state.rats)
        wedges += state.roundup->rats[rat.id].load;
    return wedges;
}

void pickUpCheese(State& state, const Rat& rat, Events& events) {
    RoundupRat& carrier = state.roundup->rats[rat.id];
    if (carrier.load > 0)
        return;
    const int most = kindOf(rat.kind).isRoyal ? wedgesInCheese : 1;
    while (carrier.load < most && state.roundup->cheese.removeOne(rat.cell))
        ++carrier.load;
    if (carrier.load == 0)
        return;
    carrier.hasMetFence = false; // the way home is a new trip
    events.push_back({Event::Kind::CheeseTaken, rat.cell});
}

void layCheese(RoundupState& roundup, Cell cell) {
    roundup.cheese.insert(
        std::ranges::lower_bound(std::as_const(roundup.cheese), cell, std::less{}), cell);
}

void dropCheese(State& state, const Rat& rat) {
    for (std::uint8_t& load = state.roundup->rats[rat.id].load; load > 0; --load)
        layCheese(*state.roundup, rat.cell);
}

void tidyCheese(State& state, const QList<Cell>& cells, Events& events) {
    RoundupState& roundup = *state.roundup;
    for (const Cell cell : QList(roundup.cheese)) {
        if (!cells.contains(cell) ||
            (roundup.plates.contains(cell) && roundup.cheese.count(cell) <= wedgesInCheese))
            continue;
        const Cell plate = std::ranges::min(roundup.plates, {}, [&](Cell each) {
            return std::pair(roundup.cheese.count(each) >= wedgesInCheese,
                             squaredDistance(each, cell));
        });
        roundup.cheese.removeOne(cell);
        layCheese(roundup, plate);
        events.push_back({Event::Kind::CheeseReturned, plate});
    }
}

} // namespace gridchase
