#include "core/rules/rats.h"

#include "core/rules/fences.h"
#include "core/rules/level.h"
#include "core/rules/pace.h"

#include <QVarLengthArray>

namespace gridchase {
namespace {

constexpr int turnsOneStepIn = 8;
constexpr int panicsOneStepIn = 4;
constexpr int ratPoints = 100;
constexpr int pennedRatFactor = 3;

using Choices = QVarLengthArray<Direction, 4>;

Choices openDirections(const Grid& grid, Cell cell) {
    Choices open;
    for (const Direction direction : directions)
        if (grid.allowsWalk(cell, direction, Mover::Rat))
            open.append(direction);
    return open;
}

Direction flee(State& state, const Rat& rat, Choices open) {
    if (!state.random.oneIn(panicsOneStepIn)) {
        const auto gap = [&](Direction way) {
            return squaredDistance(rat.cell + way, state.cat.cell);
        };
        const int widest = gap(std::ranges::max(open, {}, gap));
        open.removeIf([&](Direction way) { return gap(way) < widest; });
    }
    return state.random.pick(open);
}

std::optional<Direction> chooseDirection(State& state, const Rat& rat) {
    const bool alarmed = isAlarmed(state, rat);
    const bool clearAhead = state.grid.allowsWalk(rat.cell, rat.facing, Mover::Rat);
    if (!alarmed && clearAhead && !state.random.oneIn(turnsOneStepIn))
        return rat.facing;

    Choices open = openDirections(state.grid, rat.cell);
    if (open.isEmpty())
        return std::nullopt;
    if (alarmed)
        return flee(state, rat, open);
    open.removeIf([&](Direction way) { return way == rat.facing || way == opposite(rat.facing); });
    if (!open.isEmpty())
        return state.random.pick(open);
    return clearAhead ? rat.facing : opposite(rat.facing);
}

void scoreCatch(State& state, Cell rat, Cell cat, Events& events) {
    state.streak = {std::min(longestStreak, state.streakLength() + 1), state.ticks + streakTicks};
    const bool penned = isPenned(state, rat, cat);
    const int points = ratPoints * state.streak.length * (penned ? pennedRatFactor : 1);
    addScore(state, points);
    events.push_back(
        {penned ? Event::Kind::PennedRatEaten : Event::Kind::RatEaten, state.cat.cell, points});
}

} // namespace

void eatRatsUnderCat(State& state, Events& events) {
    const Cat& cat = state.cat;
    auto eaten = state.rats.removeIf([&](const Rat& rat) { return rat.cell == cat.cell; });
    for (; eaten > 0; --eaten)
        scoreCatch(state, cat.cell, cat.from, events);
}

void tickRats(State& state, Events& events) {
    if (state.rats.isEmpty())
        return; // even an empty list takes time to open for writing
    bool fedTheCat = false;
    for (Rat& rat : state.rats) {
        if (!beginsStep(state, rat))
            continue;
        const std::optional<Direction> way = chooseDirection(state, rat);
        if (!way)
            continue;
        rat.facing = *way;
        if (rat.cell + *way != state.cat.cell) {
            rat.stepTo(rat.cell + *way);
        } else if (rat.cell == state.cat.mouth()) {
            scoreCatch(state, rat.cell, state.cat.cell, events);
            rat.stepTo(state.cat.cell);
            fedTheCat = true;
        } else {
            rat.facing = opposite(*way);
            events.push_back({Event::Kind::RatBounced, rat.cell});
        }
    }
    if (fedTheCat)
        state.rats.removeIf([&](const Rat& rat) { return rat.cell == state.cat.cell; });
}

Speeds ratChaseSpeeds(int level) {
    return {.cat = 79 + level, .rat = 26 + 4 * level};
}

Size boardForRats(int rats) {
    constexpr int cellsPerRat = 6;
    Size size{31, 21};
    while (size.area() < rats * cellsPerRat)
        size = {size.width + 6, size.height + 4};
    return size;
}

} // namespace gridchase
