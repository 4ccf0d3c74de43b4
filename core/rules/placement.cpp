#include "core/rules/placement.h"

#include "core/base/error.h"
#include "core/grid/walk.h"
#include "core/model/mode.h"
#include "core/strategies/strategy.h"

namespace gridchase {
namespace {

constexpr int foodHeadStart = 3;

// Keeps the cells that rate `enough`, or the best there are if none does.
template <class Rating>
void keepBest(std::vector<Cell>& cells, int enough, Rating rating) {
    int best = std::numeric_limits<int>::min();
    for (auto cell = cells.begin(); cell != cells.end() && best < enough; ++cell)
        best = std::max(best, rating(*cell));
    // With no branch, since the processor could not foresee which cells stay.
    std::size_t kept = 0;
    for (const Cell cell : cells) {
        cells[kept] = cell;
        kept += rating(cell) >= std::min(best, enough) ? 1 : 0;
    }
    cells.resize(kept);
}

// Nearest first, for so many pieces.
std::vector<Cell> floorNearCat(const State& state, int count) {
    // On a vast map the pieces start in the cat's part of it, not minutes away.
    constexpr int neighbourhood = 4000;
    constexpr int cellsPerPiece = 8;
    std::vector<Cell> cells =
        cellsInReach(state.grid, state.cat.cell, std::max(neighbourhood, count * cellsPerPiece));
    std::erase_if(cells, [&](Cell cell) { return !state.grid.isFloor(cell); });
    return cells;
}

// Random cells at least `gap` from the cat, all different while there are enough. `cells` is the
// floor near the cat, if that has been found already.
QList<Cell> scatter(State& state, int count, int gap, std::vector<Cell> cells = {}) {
    const Cell cat = state.cat.cell;
    if (cells.empty())
        cells = floorNearCat(state, count);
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
    Cell low = area.front();
    Cell high = low;
    for (const Cell cell : area) {
        low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
        high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
    }
    keepBest(area, chaserHeadStart, [&](Cell cell) {
        return std::max(axisDistance(cell, low), axisDistance(cell, high));
    });
}

void keepClearOf(std::vector<Cell>& area, Grid vacant, const QList<Cell>& taken) {
    for (const Cell cell : taken)
        vacant.set(cell, Tile::Wall);
    keepBest(area, 1, [&](Cell cell) { return vacant.isFloor(cell) ? 1 : 0; });
}

Cell chooseCatCell(State& state) {
    const Map map = state.options.map.value_or(Map{});
    if (const std::optional<Cell> cat = map.cat())
        return *cat;
    std::vector<Cell> area = largestArea(state.grid);
    if (area.empty())
        refuseCrampedMap(state);
    // Fish give way last: in a maze full of them, the only bare cells are the chasers' den.
    QList<Cell> taken;
    for (const MapPiece& piece : map.pieces)
        if (piece.role() != Role::Fish)
            taken.append(piece.cell);
    keepClearOf(area, state.grid, taken);
    if (state.mode().hasChasers)
        keepRoomForChasers(area, map.cellsOf(Role::Chaser));
    keepClearOf(area, state.grid, map.cellsOf(Role::Fish));
    return state.random.pick(area);
}

void addRat(State& state, Cell cell, Piece kind) {
    Rat rat;
    rat.id = static_cast<int>(state.rats.size());
    rat.standAt(cell);
    rat.kind = kind;
    state.rats.append(rat);
}

void placeChasersOn(std::vector<Cell> floor, State& state, const StrategyList& usual) {
    const StrategyList kinds = state.options.chasers.isEmpty() ? usual : state.options.chasers;
    setChasers(
        state,
        state.options.mapPlaces(Role::Chaser)
            ? state.options.map->cellsOf(Role::Chaser)
            : scatter(state, static_cast<int>(kinds.size()), chaserHeadStart, std::move(floor)),
        kinds);
}

} // namespace

void placeCat(State& state) {
    state.cat.home = chooseCatCell(state);
    state.cat.standAt(state.cat.home);
    state.cat.energy = stepEnergy;
}

void addRatsOf(const Map& map, State& state) {
    for (const MapPiece& piece : map.pieces)
        if (piece.role() == Role::Rat)
            addRat(state, piece.cell, piece.kind);
}

void placeRats(State& state) {
    if (state.options.mapPlaces(Role::Rat)) {
        addRatsOf(*state.options.map, state);
    } else {
        for (const Cell cell : scatter(state, state.options.rats, foodHeadStart))
            addRat(state, cell, state.rats.size() % 2 == 1 ? Piece::WaryRat : Piece::Rat);
    }
    for (Rat& rat : state.rats) {
        rat.facing = state.random.pick(directions);
        rat.energy = state.random.below(stepEnergy); // so that they do not march in step
    }
}

void placeFishAndChasers(State& state, int count, const StrategyList& usual) {
    std::vector<Cell> floor = floorNearCat(state, count);
    state.fish = state.options.mapPlaces(Role::Fish) ? state.options.map->cellsOf(Role::Fish)
                                                     : scatter(state, count, foodHeadStart, floor);
    std::ranges::sort(state.fish, std::less{});
    // NOLINTNEXTLINE(modernize-use-ranges): Clang 14 cannot compile the subrange it returns
    state.fish.erase(std::unique(state.fish.begin(), state.fish.end()), state.fish.end());
    placeChasersOn(std::move(floor), state, usual);
}

void setChasers(State& state, const QList<Cell>& cells, const StrategyList& kinds) {
    state.chasers.clear();
    if (kinds.contains(&noStrategy))
        return;
    // Not the state's own generator, whose later draws must be the same for every pack.
    Random dice{~(std::uint64_t{state.options.seed} * 100 + state.options.level)};
    for (const Cell cell : cells) {
        Chaser chaser;
        chaser.strategy = kinds[state.chasers.size() % kinds.size()];
        if (chaser.strategy == &randomStrategy)
            chaser.memory.count = dice.below(limits::counter);
        chaser.home = cell;
        chaser.standAt(cell);
        state.chasers.append(chaser);
    }
}

void placeChasers(State& state, const StrategyList& usual) {
    placeChasersOn({}, state, usual);
}

Map mapOfPieces(const State& state) {
    Map map{.grid = state.grid};
    Letters letters = state.grid.rows();
    const auto put = [&](Cell cell, Paint paint) { letters[cell.y][cell.x] = letterOf(paint); };
    for (const Plank& plank : state.fences)
        put(plank.cell, Tile::Floor);
    for (const Cell fish : state.fish)
        put(fish, Piece::Fish);
    for (const Rat& rat : state.rats)
        put(rat.cell, rat.kind);
    for (const Chaser& chaser : state.chasers)
        put(chaser.cell, Piece::Chaser);
    if (state.exit)
        put(*state.exit, Piece::Exit);
    const RoundupState roundup = state.roundup.value_or(RoundupState{});
    for (const Cell hole : roundup.holes)
        put(hole, Piece::Hole);
    for (const Cell plate : roundup.plates)
        put(plate, Piece::Cheese);
    for (const Cell catnip : roundup.catnip)
        put(catnip, Piece::Catnip);
    if (roundup.bell)
        put(*roundup.bell, Piece::Bell);
    put(state.cat.cell, Piece::Cat);
    map.header.world = state.world;
    setLetters(map, letters);
    return map;
}

QStringList noticeOfPreyOutOfReach(const State& state) {
    if (!state.options.map || state.options.map->pieces.isEmpty())
        return {};
    // A chaser that is walled off does no harm.
    Map prey = mapOfPieces(state);
    prey.pieces.removeIf([](const MapPiece& piece) { return piece.role() == Role::Chaser; });
    const qsizetype count = outOfReach(prey).size();
    if (count == 0)
        return {};
    return {Text::tr("%1: pieces out of the cat's reach: %2")
                .arg(oneLine(state.options.map->name), QString::number(count))};
}

void refuseCrampedMap(const State& state) {
    throw Error(Text::tr("%1: the cat is walled in, which leaves no room to play %2")
                    .arg(state.options.map ? oneLine(state.options.map->name) : QString(),
                         Text::tr(state.mode().title)));
}

} // namespace gridchase
