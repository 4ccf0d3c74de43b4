#include "core/solver/reference_cat.h"

#include "core/grid/walk.h"
#include "core/model/command.h"
#include "core/model/mode.h"
#include "core/roundup/fences.h"
#include "core/rules/pace.h"
#include "core/rules/real_time.h"

namespace gridchase {

namespace {

constexpr double never = 1e7;      // more steps than any route has
constexpr int stepsToFreedom = 15; // a safe run this long gets round any chaser

QList<Cell> preyOf(const State& state) {
    QList<Cell> prey = state.fish;
    for (const Rat& rat : state.rats)
        prey.append(rat.cell);
    if (!prey.isEmpty())
        return prey;
    if (state.exit)
        return {*state.exit};
    return state.roundup ? state.roundup->plates : QList<Cell>();
}

// Somewhere else every few seconds, which draws off a chaser that is stuck beside the prey.
QList<Cell> somewhereElse(const State& state) {
    constexpr int movesForEach = 30;
    constexpr int ticksForEach = 3 * ticksPerSecond;
    const int spell =
        state.mode().isTimed ? state.ticks / ticksForEach : state.moves / movesForEach;
    Random random{static_cast<std::uint64_t>(spell)};
    return {random.pick(Walk(state.grid, state.cat.home).cells())};
}

} // namespace

Dodger::Dodger(const State& state, const QList<Chaser>& seen, int ticksAgo)
    : state_(state), danger_(state.grid.size().area(), never) {
    const Grid ground = withoutLowFences(state);
    DistanceField field;
    for (const Chaser& chaser : seen) {
        field.aimAt(ground, chaser.cell);
        const int speed = std::max({1, state.speeds.chaser, paceOf(state, chaser)});
        const double covered = (chaser.energy + 1.0 * speed * ticksAgo) / stepEnergy;
        for (int index = 0; index < std::ssize(danger_); ++index)
            if (const auto length =
                    field.lengthFrom({index % ground.width(), index / ground.width()}))
                danger_[index] =
                    std::min(danger_[index], (*length - covered) * state.speeds.cat / speed);
    }
}

bool Dodger::isSafe(Cell cell, int steps) const {
    constexpr double margin = 0.5;
    return danger_[state_.grid.indexOf(cell)] >= steps + margin;
}

Dodger::Prospect Dodger::prospectFrom(Cell start, const std::vector<bool>& isGoal) const {
    const Grid& grid = state_.grid;
    // The time that a step there takes, in steps on bare floor.
    const auto timeFor = [&](Cell cell) {
        return state_.mode().isTimed ? costOf(grid.at(cell)) : 1;
    };
    if (!isSafe(start, timeFor(start)))
        return {};
    std::vector<std::pair<Cell, int>> reached{{start, timeFor(start)}};
    std::vector<bool> isVisited(danger_.size());
    isVisited[grid.indexOf(start)] = true;
    // A flap or a gangway allows no turning back.
    if (!grid.admits(start, Mover::Chaser) && !isFence(grid.at(start)))
        isVisited[grid.indexOf(state_.cat.cell)] = true;
    Prospect prospect;
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const auto [end, steps] = reached[next];
        prospect.longestRun = std::max(prospect.longestRun, steps);
        if (!prospect.stepsToGoal && isGoal[grid.indexOf(end)])
            prospect.stepsToGoal = steps;
        if (prospect.stepsToGoal && steps >= stepsToFreedom)
            break;
        for (const Direction way : directions) {
            if (!grid.allowsWalk(end, way, Mover::Cat) || isVisited[grid.indexOf(end + way)])
                continue;
            isVisited[grid.indexOf(end + way)] = true;
            if (const int later = steps + timeFor(end + way); isSafe(end + way, later))
                reached.emplace_back(end + way, later);
        }
    }
    return prospect;
}

std::vector<bool> Dodger::maskOf(const QList<Cell>& cells) const {
    std::vector<bool> mask(danger_.size());
    for (const Cell cell : cells)
        mask[state_.grid.indexOf(cell)] = true;
    return mask;
}

bool Dodger::canReach(const QList<Cell>& goals) const {
    return prospectFrom(state_.cat.cell, maskOf(goals)).stepsToGoal.has_value();
}

std::optional<Direction> Dodger::stepToward(const QList<Cell>& goals) const {
    const Cell cat = state_.cat.cell;
    if (wayCarried(state_.grid, state_.cat))
        return std::nullopt;
    const std::vector<bool> isGoal = maskOf(goals);
    std::optional<Direction> best;
    std::pair<double, double> bestRating{-never, 0};
    for (const std::optional<Direction> move : std::initializer_list<std::optional<Direction>>{
             std::nullopt, state_.cat.facing, Direction::Up, Direction::Down, Direction::Left,
             Direction::Right}) {
        if (move && !state_.grid.allowsWalk(cat, *move, Mover::Cat))
            continue;
        const Cell start = move ? cat + *move : cat;
        const auto [run, stepsToGoal] = prospectFrom(start, isGoal);
        const double time = danger_[state_.grid.indexOf(start)];
        const bool isOnGround = state_.grid.isFloor(start) || isMud(state_.grid.at(start));
        const double freedom =
            isOnGround && time >= never ? stepsToFreedom : run + std::min(time, 50.0) / 100;
        // With no safe way to a goal, it draws the chasers off until there is one.
        const double nearness = stepsToGoal ? never - *stepsToGoal : freedom;
        if (const std::pair rating(std::min<double>(freedom, stepsToFreedom), nearness);
            rating > bestRating) {
            bestRating = rating;
            best = move;
        }
    }
    return best;
}

Move referenceMove(const State& state) {
    State seen = state;
    if (state.mode().isPuzzle()) {
        if (const Plan plan = state.mode().solve(state, {}); !plan.moves.isEmpty())
            return plan.moves.first();
        // A chaser's diagonal takes no longer than the cat's step here.
        seen.speeds = {.cat = stepEnergy, .chaser = diagonalStepEnergy};
    }
    const Dodger dodger(seen, seen.chasers, 0);
    const QList<Cell> prey = preyOf(seen);
    const auto way = dodger.stepToward(dodger.canReach(prey) ? prey : somewhereElse(seen));
    return way ? Move(*way) : waitMove;
}

} // namespace gridchase
