#include "core/night/feast_sites.h"

#include "core/roundup/fences.h"

#include <set>

namespace gridchase {
namespace {

// For each cell, the next one on the way to the cheese that crosses the sites least: Dijkstra's
// search, backward from the plates. The latest site is the worst.
std::vector<std::optional<Cell>> leastFrighteningWays(const State& state) {
    constexpr int siteCost = 20;
    constexpr int latestSiteCost = 80;
    const Grid ground = withoutLowFences(state);
    std::vector<int> costs(ground.size().area(), 1);
    for (const QList<Cell>& site : state.night->feastSites)
        for (const Cell cell : site)
            costs[ground.indexOf(cell)] +=
                site == state.night->feastSites.first() ? latestSiteCost : siteCost;

    std::vector<int> totals(costs.size(), std::numeric_limits<int>::max());
    std::vector<std::optional<Cell>> ways(costs.size());
    std::set<std::pair<int, Cell>> open;
    for (const Cell plate : state.roundup->plates)
        open.emplace(totals[ground.indexOf(plate)] = 0, plate);
    while (!open.empty()) {
        const auto [total, here] = open.extract(open.begin()).value();
        for (const Direction way : directions) {
            const Cell before = here + opposite(way);
            const int through = total + costs[ground.indexOf(here)];
            if (ground.admits(before, Mover::Rat) && ground.allowsWalk(before, way, Mover::Rat) &&
                through < totals[ground.indexOf(before)]) {
                ways[ground.indexOf(before)] = here;
                open.emplace(totals[ground.indexOf(before)] = through, before);
            }
        }
    }
    return ways;
}

} // namespace

bool isOnFeastSite(const State& state, Cell cell) {
    return std::ranges::any_of(state.night->feastSites, [&](const QList<Cell>& site) {
        return std::ranges::binary_search(site, cell, std::less{});
    });
}

QList<Cell> cellsToAvoid(const State& state) {
    std::set<Cell> avoided;
    for (const QList<Cell>& site : state.night->feastSites)
        avoided.insert(site.begin(), site.end());
    const std::vector<std::optional<Cell>> ways = leastFrighteningWays(state);
    for (const Cell hole : state.roundup->holes)
        for (std::optional<Cell> cell = hole; cell; cell = ways[state.grid.indexOf(*cell)])
            avoided.erase(*cell);
    for (const Cell plate : state.roundup->plates)
        avoided.erase(plate);
    return {avoided.begin(), avoided.end()};
}

void rememberFeast(State& state, const Pen& pen) {
    QList<QList<Cell>>& sites = state.night->feastSites;

    sites = QList<QList<Cell>>{pen.cells} + sites.mid(0, mostFeastSites - 1);
    state.roundup->avoided = cellsToAvoid(state);
}

bool isStale(const State& state, const QList<Cell>& pen) {
    return 2 * std::ranges::count_if(pen, [&](Cell cell) { return isOnFeastSite(state, cell); }) >=
           pen.size();
}

} // namespace gridchase
