#include "core/night/charm.h"
#include "core/night/waves.h"
#include "core/roundup/feeding.h"
#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/rules/fences.h"

namespace gridchase {

// The charms that change what a fence is.

namespace {

// Like a ball: the part of its direction that goes into the wall is turned round.
void bounceFence(State& state, const QList<Cell>& wanted, Events& events) {
    constexpr int longestBounce = 8;
    const Cell span = wanted.last() - wanted.first();
    const auto isOpen = [&](Cell cell) {
        return state.grid.isFloor(cell) || state.grid.at(cell) == Tile::LowFence;
    };
    const auto lastPlank = std::ranges::find_if(wanted.rbegin(), wanted.rend(), isOpen);
    if (!isDiagonal(span) || lastPlank == wanted.rend() || state.grid.isFloor(*lastPlank))
        return;
    const Cell end = *lastPlank;
    const Cell step = signsOf(span);
    const bool turnsX = !isOpen(end + Cell{step.x, 0});
    const bool turnsY = !isOpen(end + Cell{0, step.y});
    if (turnsX == turnsY)
        return;
    const Cell onward{turnsX ? -span.x : span.x, turnsY ? -span.y : span.y};
    QList<Cell> cells;
    for (const Cell cell : line(end, end + onward * longestBounce)) {
        if (!isOpen(cell) || cells.size() == longestBounce)
            break;
        cells.append(cell);
    }
    if (buildFreeFence(state, cells, events))
        announceCharm(state, ricochetCharm, end, events);
}

// A pen takes no more rats than it has cells, or one could be kept for every wave of a board.
void letRatsIn(State& state, Events& events) {
    for (qsizetype index = 0; index < state.rats.size(); ++index) {
        const Rat rat = state.rats.at(index);
        const bool smashes = kindOf(rat.kind).isRoyal && state.roundup->rules.kingBite;
        if (smashes || !facesFence(state, rat) || !isLoose(state, rat))
            continue;
        const Cell plank = rat.cell + rat.facing;
        const Pen* pen = penAt(*state.roundup, plank + rat.facing);
        if (pen == nullptr || pen->eaten + ratsIn(state, *pen) >= pen->cells.size())
            continue;
        state.rats[index].from = plank;
        state.rats[index].cell = plank + rat.facing;
        state.rats[index].energy = 0;
        if (ratsIn(state, *pen) == 1) {
            renewFencesOf(state, *pen);
            eatFromPlate(state, *pen, events);
            announceCharm(state, turnstileCharm, plank, events);
        }
    }
}

bool standsInTheOpen(const State& state, Cell cell) {
    return state.grid.at(cell) == Tile::LowFence &&
           std::ranges::all_of(directions, [&](Direction way) {
               return state.grid.admits(cell + way, Mover::Cat);
           });
}

void setLifeOf(State& state, Cell plank, int crumblesAt) {
    for (Plank& each : state.fences)
        if (each.cell == plank)
            each.crumblesAt = crumblesAt;
}

void joinToPost(State& state, const QList<Cell>& wanted, Events& events) {
    constexpr int longestJoin = 9;
    const Cell end = wanted.last();
    std::optional<Cell>& post = state.night->post;
    if (!standsInTheOpen(state, end) || post == end)
        return;
    const std::optional<Cell> earlier = std::exchange(post, end);
    setLifeOf(state, end, Plank::never);
    if (earlier)
        setLifeOf(state, *earlier, state.ticks + state.roundup->rules.fenceTicks);
    if (earlier && axisDistance(*earlier, end) <= longestJoin)
        buildFreeFence(state, line(*earlier, end), events);
    announceCharm(state, postCharm, end, events);
}

void forgetFallenPost(State& state, const Event& event, Events& /*events*/) {
    if (event.kind == Event::Kind::FenceCrumbled && state.night->post == event.cell)
        state.night->post.reset();
}

// Tries a fence behind each rat, from the last one forward, and takes the first that pens the
// leader.
void snapGate(State& state, Events& events) {
    constexpr int leastRats = 3;
    constexpr int mostTries = 12;
    constexpr int ticksBetweenLooks = 5;
    if (state.ticks % ticksBetweenLooks != 0 || hasActedInThisWave(state, gateCharm))
        return;
    const auto isAtFence = [&](const Rat& rat) {
        return facesFence(state, rat) && isLoose(state, rat);
    };
    const auto leader = std::ranges::find_if(std::as_const(state.rats), isAtFence);
    if (leader == state.rats.cend())
        return;
    const Cell front = leader->cell;
    const qsizetype first = leader - state.rats.cbegin();
    for (qsizetype index = std::min(state.rats.size() - 1, first + mostTries); index >= first;
         --index) {
        const Rat& last = state.rats.at(index);
        const std::optional<command::Line> gate =
            fenceAcross(state.grid, last.cell + opposite(last.facing));
        if (!gate)
            continue;
        State after = state;
        Events built;
        if (!buildFreeFence(after, cellsOf(*gate), built))
            continue;
        const Pen* pen = penAt(*after.roundup, front);
        if (pen == nullptr || ratsIn(after, *pen) < leastRats)
            continue;
        state = after;
        events.insert(events.end(), built.begin(), built.end());
        announceCharm(state, gateCharm, built.front().cell, events);
        return;
    }
}

void growToWalls(State& state, const QList<Cell>& wanted, Events& events) {
    constexpr int longestShoot = 3;
    const auto [first, last] = std::ranges::minmax(wanted, std::less{});
    if (first == last || isDiagonal(last - first))
        return;
    QList<Cell> cells;
    for (const auto& [end, step] :
         {std::pair(first, signsOf(first - last)), std::pair(last, signsOf(last - first))}) {
        QList<Cell> shoot;
        Cell cell = end + step;
        for (; state.grid.isFloor(cell) && shoot.size() < longestShoot; cell = cell + step)
            shoot.append(cell);
        if (state.grid.at(end) == Tile::LowFence && !state.grid.isFloor(cell))
            cells += shoot;
    }
    if (buildFreeFence(state, cells, events))
        announceCharm(state, ivyCharm, cells.first(), events);
}

// A rat sticks before it can turn aside, and knows of fences from then on.
void stickToFences(State& state, Events& events) {
    constexpr int stuckTicks = 200;
    for (const Rat& rat : std::as_const(state.rats)) {
        if (!facesFence(state, rat) || !isLoose(state, rat) ||
            state.roundup->rats.at(rat.id).hasMetFence)
            continue;
        state.roundup->rats[rat.id].hasMetFence = true;
        stopRat(state, rat, stuckTicks);
        if (!hasActedLately(state, tarCharm))
            announceCharm(state, tarCharm, rat.cell + rat.facing, events);
    }
}

void bluntTeeth(RoundupRules& rules) {
    rules.gnawerBite = rules.houndBite = rules.crowdBite = Bite{.fallsWithin = limits::counter};
}

void showBluntTeeth(State& state, const Event& event, Events& events) {
    const auto isWhole = [&](const Plank& plank) {
        return plank.cell == event.cell && plank.crumblesAt > state.ticks;
    };
    if (event.kind == Event::Kind::Gnawed && !hasActedLately(state, oakCharm) &&
        std::ranges::any_of(std::as_const(state.fences), isWhole))
        announceCharm(state, oakCharm, event.cell, events);
}

void salvagePlank(State& state, const Event& event, Events& events) {
    if (event.kind != Event::Kind::FenceCrumbled ||
        state.roundup->planks == state.roundup->rules.mostPlanks || state.random.oneIn(2))
        return;
    givePlanks(state, 1);
    if (!hasActedLately(state, salvageCharm))
        announceCharm(state, salvageCharm, event.cell, events);
}

} // namespace

const Charm ricochetCharm{
    .name = "ricochet",
    .title = QT_TRANSLATE_NOOP("Text", "Ricochet"),
    .about =
        QT_TRANSLATE_NOOP("Text", "A slanting fence bounces off the wall and runs on, for free."),
    .extendFence = bounceFence};

const Charm turnstileCharm{
    .name = "turnstile",
    .title = QT_TRANSLATE_NOOP("Text", "Turnstile"),
    .about = QT_TRANSLATE_NOOP("Text", "Rats can run into a shut pen, but not out of it."),
    .tick = letRatsIn};

const Charm postCharm{
    .name = "post",
    .title = QT_TRANSLATE_NOOP("Text", "Iron Post"),
    .about = QT_TRANSLATE_NOOP("Text", "A fence that ends on open floor leaves a post, and the "
                                       "next such fence is joined to it for free."),
    .extendFence = joinToPost,
    .react = forgetFallenPost};

const Charm gateCharm{
    .name = "gate",
    .title = QT_TRANSLATE_NOOP("Text", "Snap Gate"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "Once a wave, when a rat runs into your fence, a gate snaps shut behind the line."),
    .tick = snapGate};

const Charm ivyCharm{
    .name = "ivy",
    .title = QT_TRANSLATE_NOOP("Text", "Ivy"),
    .about = QT_TRANSLATE_NOOP(
        "Text", "A straight fence grows on to any wall within three cells, for free."),
    .extendFence = growToWalls};

const Charm tarCharm{.name = "tar",
                     .title = QT_TRANSLATE_NOOP("Text", "Tar"),
                     .about = QT_TRANSLATE_NOOP(
                         "Text", "A rat that runs into a fence sticks to it for two seconds."),
                     .tick = stickToFences};

const Charm oakCharm{
    .name = "oak",
    .title = QT_TRANSLATE_NOOP("Text", "Heart of Oak"),
    .about = QT_TRANSLATE_NOOP("Text", "Only a boss can gnaw or chew through your fences."),
    .adjust = bluntTeeth,
    .react = showBluntTeeth};

const Charm salvageCharm{
    .name = "salvage",
    .title = QT_TRANSLATE_NOOP("Text", "Salvage"),
    .about =
        QT_TRANSLATE_NOOP("Text", "When a fence falls, about half of its planks come back to you."),
    .react = salvagePlank};

} // namespace gridchase
