#include "core/grid/walk.h"
#include "core/night/board.h"
#include "core/roundup/fences.h"
#include "core/roundup/pens.h"
#include "core/roundup/rats.h"
#include "core/rules/fences.h"

namespace gridchase {
namespace {

// The cells of a short fence from wall to wall through this one. Empty if there is none.
QList<Cell> shortFenceThrough(const State& state, Cell cell) {
    constexpr int mostPlanks = 5;
    const std::optional<command::Line> fence = fenceAcross(state.grid, cell);
    const QList<Cell> cells = fence ? cellsOf(*fence) : QList<Cell>();
    const auto isTaken = [&](Cell each) {
        return state.roundup->holes.contains(each) || state.roundup->plates.contains(each);
    };
    return cells.size() <= mostPlanks && std::ranges::none_of(cells, isTaken) ? cells
                                                                              : QList<Cell>();
}

} // namespace

QList<QList<Cell>> penSitesFrom(const Map& map, Cell hole) {
    constexpr int shortestSite = 6; // steps from one fence to the other
    constexpr int longestSite = 11;
    State state{.grid = map.grid};
    RoundupState& roundup = state.roundup.emplace();
    roundup.holes = map.cellsOf(Role::Hole);
    roundup.cheese = roundup.plates = map.cellsOf(Role::Cheese);
    RouteCache routes;
    const QList<Cell> route = routeFrom(state, hole, Piece::Rat, routes);
    QList<QList<Cell>> fences;
    for (const Cell cell : route)
        fences.append(shortFenceThrough(state, cell));

    QList<QList<Cell>> sites;
    const auto isUsable = [&](const QList<Cell>& cells) {
        const auto sharedWith = [&](const QList<Cell>& other) {
            return std::ranges::count_if(other, [&](Cell cell) { return cells.contains(cell); });
        };
        return sharedWith(route) >= shortestSite - 1 && sharedWith(roundup.plates) == 0 &&
               std::ranges::none_of(sites, [&](const QList<Cell>& site) {
                   return 2 * sharedWith(site) >= std::min(site.size(), cells.size());
               });
    };
    for (qsizetype rear = 0; rear < route.size(); ++rear)
        for (qsizetype front = rear + shortestSite;
             front < std::min(route.size(), rear + longestSite + 1); ++front) {
            const Cell middle = route[(rear + front) / 2];
            const QList<Cell> planks = fences[rear] + fences[front];
            if (fences[rear].isEmpty() || fences[front].isEmpty() || planks.contains(middle) ||
                (!sites.isEmpty() && sites.last().contains(middle) &&
                 sites.last().contains(route[front - 1])))
                continue;
            state.grid = withoutCells(map.grid, planks);
            if (const auto pen = closedAreaAround(state, middle, roundup.rules.mostPenCells);
                pen && isUsable(pen->cells))
                sites.append(pen->cells);
        }
    return sites;
}

} // namespace gridchase
