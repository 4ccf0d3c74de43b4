#include "tests/benchmarks/dodging.h"

#include "core/model/command.h"
#include "core/raid/hurdles.h"
#include "core/rules/cat.h"
#include "core/rules/pace.h"

namespace gridchase::bench {

namespace {

constexpr double never = 1000;
constexpr int stepsToFreedom = 15; // a safe run this long gets round any chaser

} // namespace

Dodger::Dodger(const State& state, const QList<Chaser>& seen, int ticksAgo)
    : state_(state), danger_(state.grid.size().area(), never) {
    const Grid ground = groundOf(state);
    DistanceField field;
    for (const Chaser& chaser : seen) {
        field.aimAt(ground, chaser.cell);
        const int speed = std::max(state.speeds.chaser, paceOf(state, chaser));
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

std::vector<Dodger::Route> Dodger::safeRoutes(Cell start) const {
    if (!isSafe(start, 1))
        return {};
    std::vector<Route> routes{{start, 1}};
    std::vector<bool> isVisited(danger_.size());
    isVisited[state_.grid.indexOf(start)] = true;
    // A flap or a gangway allows no turning back.
    if (!state_.grid.admits(start, Mover::Chaser) && !isFence(state_.grid.at(start)))
        isVisited[state_.grid.indexOf(state_.cat.cell)] = true;
    for (std::size_t next = 0; next < routes.size(); ++next)
        for (const Direction way : directions) {
            const auto [end, steps] = routes[next];
            if (!state_.grid.allowsWalk(end, way, Mover::Cat) ||
                isVisited[state_.grid.indexOf(end + way)])
                continue;
            isVisited[state_.grid.indexOf(end + way)] = true;
            if (isSafe(end + way, steps + 1))
                routes.push_back({end + way, steps + 1});
        }
    return routes;
}

std::optional<Direction> Dodger::stepToward(const QList<Cell>& goals) const {
    const Cell cat = state_.cat.cell;
    if (wayCarried(state_.grid, state_.cat))
        return std::nullopt;
    std::optional<Direction> best;
    std::pair<double, double> bestRating{-never, 0};
    for (const std::optional<Direction> move : std::initializer_list<std::optional<Direction>>{
             std::nullopt, state_.cat.facing, Direction::Up, Direction::Down, Direction::Left,
             Direction::Right}) {
        if (move && !state_.grid.allowsWalk(cat, *move, Mover::Cat))
            continue;
        const Cell start = move ? cat + *move : cat;
        const std::vector<Route> routes = safeRoutes(start);
        const double time = danger_[state_.grid.indexOf(start)];
        const double run = routes.empty() ? 0 : routes.back().steps;
        const double freedom = state_.grid.isFloor(start) && time >= never
                                   ? stepsToFreedom
                                   : run + std::min(time, 50.0) / 100;
        const auto reached = std::ranges::find_if(
            routes, [&](const Route& route) { return goals.contains(route.end); });
        // With no safe way to a goal, it draws the chasers off until there is one.
        const double nearness = reached != routes.end() ? never - reached->steps : freedom;
        if (const std::pair rating(std::min<double>(freedom, stepsToFreedom), nearness);
            rating > bestRating) {
            bestRating = rating;
            best = move;
        }
    }
    return best;
}

} // namespace gridchase::bench
