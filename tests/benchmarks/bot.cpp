#include "tests/benchmarks/bot.h"

#include "core/rules/fences.h"

#include <cmath>

namespace gridchase::bench {
namespace {

QList<Cell> cellsBuiltBy(State state, command::Line fence) {
    Events events;
    RouteCache routes;
    try {
        state.mode().apply(state, fence, events, routes);
    } catch (const Error&) {
        return {};
    }
    QList<Cell> cells;
    for (const Event& built : events)
        cells.append(built.cell);
    return cells;
}

constexpr int reactionTicks = 200 / tickMs;
constexpr int dragTicks = 300 / tickMs;
constexpr int restAfterFenceTicks = 700 / tickMs;
constexpr int ticksToLoseCaution = 20 * ticksPerSecond;

// All in cells.
constexpr int usualSpareCells = 2;
constexpr int roomToRun = 70;
constexpr int worthwhileRoom = 3;
constexpr int threatRange = 16;
constexpr int fenceReach = 3; // to each side of its middle

double cellsCovered(int speed, int ticks) {
    return static_cast<double>(speed) * ticks / stepEnergy;
}

// Where a run of this length ends, or the last cell before a wall.
Cell runFrom(const Grid& grid, Cell cell, Direction way, int length) {
    for (; length > 0 && grid.isFloor(cell + way); --length)
        cell = cell + way;
    return cell;
}

command::Line fenceThrough(const Grid& grid, Cell middle, Direction along) {
    return {runFrom(grid, middle, opposite(along), fenceReach),
            runFrom(grid, middle, along, fenceReach)};
}

} // namespace

QList<Command> Bot::play(const State& state) {
    look(state);
    QList<Command> commands;
    if (state.cat.energy + state.speeds.cat >= stepEnergy)
        if (const std::optional<Direction> step = chooseStep(state))
            commands.append(command::Tap{*step});
    if (fences_ == Fences::Used && state.ticks >= mouseBusyUntil_)
        if (const std::optional<command::Line> fence = useMouse(state))
            commands.append(*fence);
    return commands;
}

void Bot::look(const State& state) {
    // Before the first key there is all the time in the world to look.
    if (state.status == Status::Ready)
        sightings_.clear();
    if (state.status == Status::Ready || state.score != score_)
        lastMeal_ = state.ticks;
    score_ = state.score;

    Sighting now{state.rats, {}};
    for (const Chaser& chaser : state.chasers)
        now.chasers.append(chaser.cell);
    sightings_.push_back(now);
    if (std::ssize(sightings_) > reactionTicks + 1)
        sightings_.pop_front();
    fromChasers_.resize(now.chasers.size());
}

// The fish, and where each rat should be by now if it has run straight on.
QList<Cell> Bot::preyCells(const State& state) const {
    const auto lead = static_cast<int>(std::ceil(cellsCovered(state.speeds.rat, reactionTicks)));
    QList<Cell> cells = state.fish;
    for (const Rat& rat : sightings_.front().rats)
        cells.append(runFrom(state.grid, rat.cell, rat.facing, lead));
    cells.removeAll(state.cat.cell);
    return cells;
}

double Bot::berthAt(const Grid& grid, Cell cell) {
    double nearest = grid.size().area();
    for (int index = 0; index < std::ssize(fromChasers_); ++index) {
        DistanceField& field = fromChasers_[index];
        field.aimAt(grid, sightings_.front().chasers[index]);
        nearest = field.lengthFrom(cell, nearest).value_or(nearest);
    }
    return nearest;
}

// The routes that keep the cat ahead of every chaser, shortest first. A caution of 1 expects the
// chasers to come at full speed, and one of 0 expects them to stay where they are.
std::vector<Bot::Route> Bot::safeRoutes(const State& state, int spareCells, double caution) {
    const double unseenAdvance = cellsCovered(state.speeds.chaser, reactionTicks);
    const double gap = std::max(1.0, unseenAdvance + spareCells);
    const double chaserPace = caution * state.speeds.chaser / state.speeds.cat;
    std::vector<Route> routes{{.end = state.cat.cell}};
    Grid unvisited = state.grid;
    for (std::size_t next = 0; next < routes.size(); ++next) {
        const Route route = routes[next];
        for (const Direction way : directions) {
            const Cell cell = route.end + way;
            if (!unvisited.isFloor(cell))
                continue;
            unvisited.set(cell, Tile::Wall);
            const double berth = berthAt(state.grid, cell);
            if (berth - chaserPace * route.steps >= gap)
                routes.push_back({cell, route.steps + 1, route.firstStep.value_or(way), berth});
        }
    }
    return routes;
}

// Toward the nearest prey that is safe to reach, or else away from the chasers. It cuts things
// finer when it is hemmed in, and the longer it has gone without eating.
std::optional<Direction> Bot::chooseStep(const State& state) {
    const double hunger = static_cast<double>(state.ticks - lastMeal_) / ticksToLoseCaution;
    const QList<Cell> prey = preyCells(state);
    std::vector<Route> routes;
    for (int spare = usualSpareCells; spare >= -1 && std::ssize(routes) < roomToRun; --spare) {
        routes = safeRoutes(state, spare, std::max(0.0, 1 - hunger));
        for (const Route& route : routes)
            if (prey.contains(route.end))
                return route.firstStep;
    }
    return std::ranges::max(routes, {}, &Route::berth).firstStep;
}

// How many cells the cat could safely reach with these planks up.
int Bot::roomWith(State state, const QList<Cell>& planks) {
    for (const Cell cell : planks)
        if (!sightings_.front().chasers.contains(cell))
            state.grid.set(cell, Tile::Fence);
    return static_cast<int>(safeRoutes(state, usualSpareCells, 1).size());
}

// Fences across the way of each nearby chaser, a little ahead of where it will be.
QList<command::Line> Bot::fencesToConsider(const State& state) {
    constexpr int stepsAhead = 3;
    const auto lead =
        static_cast<int>(std::ceil(cellsCovered(state.speeds.chaser, reactionTicks + dragTicks)));
    DistanceField& toCat = routes_.to(state.grid, state.cat.cell);
    QList<command::Line> fences;
    for (Cell cell : sightings_.front().chasers) {
        if (!toCat.lengthFrom(cell, threatRange))
            continue;
        for (int step = 1; step < lead + stepsAhead; ++step) {
            cell = toCat.stepFrom(cell).value_or(cell);
            if (step >= lead)
                fences << fenceThrough(state.grid, cell, Direction::Right)
                       << fenceThrough(state.grid, cell, Direction::Down);
        }
    }
    return fences;
}

// The one that wins the cat the most room, if any wins enough.
std::optional<command::Line> Bot::bestFence(const State& state,
                                            const QList<command::Line>& fences) {
    std::optional<command::Line> best;
    int roomToBeat = roomWith(state, {}) + worthwhileRoom;
    for (const command::Line& fence : fences)
        if (const int room = roomWith(state, cellsBuiltBy(state, fence)); room > roomToBeat) {
            roomToBeat = room;
            best = fence;
        }
    return best;
}

// Begins a drag, or ends one. A fence that no longer helps by then is cancelled.
std::optional<command::Line> Bot::useMouse(const State& state) {
    if (!drag_) {
        drag_ = bestFence(state, fencesToConsider(state));
        mouseBusyUntil_ = state.ticks + (drag_ ? dragTicks : reactionTicks);
        return std::nullopt;
    }
    const std::optional<command::Line> fence = bestFence(state, {*drag_});
    drag_.reset();
    mouseBusyUntil_ = state.ticks + (fence ? restAfterFenceTicks : reactionTicks);
    return fence;
}

} // namespace gridchase::bench
