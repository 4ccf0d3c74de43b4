#include "core/rules/placement.h"

#include "core/error.h"
#include "core/modes/mode.h"
#include "core/search/walk.h"

namespace gridchase {
namespace {

constexpr int foodHeadStart = 3;

// Keeps the cells that rate `enough`, or the best there are if none does.
template <class Rating>
void keepBest(std::vector<Cell>& cells, int enough, Rating rating) {
    int best = std::numeric_limits<int>::min();
    for (auto cell = cells.begin(); cell != cells.end() && best < enough; ++cell)
        best = std::max(best, rating(*cell));
    std::erase_if(cells, [&](Cell cell) { return rating(cell) < std::min(best, enough); });
}

// Random cells at least `gap` from the cat, all different while there are enough.
QList<Cell> scatter(State& state, int count, int gap) {
    // On a vast map the pieces start in the cat's part of it, not minutes away.
    constexpr int neighbourhood = 4000;
    constexpr int cellsPerPiece = 8;
    const Cell cat = state.cat.cell;
    std::vector<Cell> cells =
        Walk(state.grid, cat, std::max(neighbourhood, count * cellsPerPiece)).cells();
    if (cells.size() < 2)
        refuseCrampedMap(state);
    keepBest(cells, gap, [&](Cell cell) { return axisDistance(cell, cat); });

    QList<Cell> chosen;
    const int available = static_cast<int>(cells.size());
    for (int index = 0; index < count; ++index) {
        const int first = index % available;
        std::swap(cells[first], cells[state.random.between(first, available - 1)]);
        chosen.append(cells[first]);
    }
    return chosen;
}

void keepRoomForChasers(std::vector<Cell>& area, const QList<Cell>& placed) {
    if (!placed.isEmpty()) {
        keepBest(area, chaserHeadStart, [&](Cell cell) {
            int nearest = chaserHeadStart;
            for (const Cell chaser : placed)
                nearest = std::min(nearest, axisDistance(cell, chaser));
            return nearest;
        });
        return;
    }
    const auto columns = std::ranges::minmax(area, {}, &Cell::x);
    const auto rows = std::ranges::minmax(area, {}, &Cell::y);
    keepBest(area, chaserHeadStart, [&](Cell cell) {
        return std::max({cell.x - columns.min.x, columns.max.x - cell.x, cell.y - rows.min.y,
                         rows.max.y - cell.y});
    });
}

void keepClearOf(std::vector<Cell>& area, Grid vacant, const QList<Cell>& taken) {
    for (const Cell cell : taken)
        vacant.set(cell, Tile::Wall);
    keepBest(area, 1, [&](Cell cell) { return vacant.isOpen(cell) ? 1 : 0; });
}

Cell chooseCatCell(State& state) {
    const std::optional<Map>& map = state.options.map;
    if (map && map->cat)
        return *map->cat;
    std::vector<Cell> area = largestArea(state.grid);
    if (area.empty())
        refuseCrampedMap(state);
    // Fish give way last: in a maze full of them, the only bare cells are the chasers' den.
    Map pieces = map.value_or(Map{});
    const QList<Cell> fish = std::exchange(pieces.fish, {});
    keepClearOf(area, state.grid, pieceCells(pieces));
    if (state.mode().hasChasers)
        keepRoomForChasers(area, pieces.chasers);
    keepClearOf(area, state.grid, fish);
    return state.random.pick(area);
}

} // namespace

void placeCat(State& state) {
    state.cat.home = chooseCatCell(state);
    state.cat.standAt(state.cat.home);
    state.cat.energy = stepEnergy;
}

void addRat(State& state, Cell cell, bool wary) {
    Rat rat;
    rat.id = static_cast<int>(state.rats.size());
    rat.standAt(cell);
    rat.wary = wary;
    state.rats.append(rat);
}

void placeRats(State& state) {
    const std::optional<Map>& map = state.options.map;
    if (map && !map->rats.isEmpty()) {
        for (const MapRat& rat : map->rats)
            addRat(state, rat.cell, rat.wary);
    } else {
        for (const Cell cell : scatter(state, state.options.rats, foodHeadStart))
            addRat(state, cell, state.rats.size() % 2 == 1);
    }
    for (Rat& rat : state.rats) {
        rat.facing = state.random.pick(directions);
        rat.energy = state.random.below(stepEnergy); // so that they do not march in step
    }
}

void placeFish(State& state, int count) {
    const std::optional<Map>& map = state.options.map;
    state.fish = map && !map->fish.isEmpty() ? map->fish : scatter(state, count, foodHeadStart);
    std::ranges::sort(state.fish, std::less{});
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange it returns
    state.fish.erase(std::unique(state.fish.begin(), state.fish.end()), state.fish.end());
}

void setChasers(State& state, const QList<Cell>& cells, const Pack& pack) {
    state.chasers.clear();
    for (const Cell cell : cells) {
        Chaser chaser;
        chaser.strategy = pack[state.chasers.size() % pack.size()];
        chaser.home = cell;
        chaser.standAt(cell);
        state.chasers.append(chaser);
    }
}

void placeChasers(State& state, const Pack& usual) {
    const Pack pack = state.options.chasers.isEmpty() ? usual : state.options.chasers;
    const std::optional<Map>& map = state.options.map;
    setChasers(state,
               map && !map->chasers.isEmpty()
                   ? map->chasers
                   : scatter(state, static_cast<int>(pack.size()), chaserHeadStart),
               pack);
}

void refuseCrampedMap(const State& state) {
    throw Error(Text::tr("%1: the cat is walled in, which leaves no room to play %2")
                    .arg(state.options.map ? oneLine(state.options.map->name) : QString(),
                         Text::tr(state.mode().title)));
}

} // namespace gridchase
