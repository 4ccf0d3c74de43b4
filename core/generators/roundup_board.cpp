#include "core/generators/generators.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/grid/walk.h"
#include "core/model/mode.h"
#include "core/roundup/level.h"

namespace gridchase {

namespace {

// Lays this tile across a thin wall, if a few tries find one.
void pierceWall(Grid& grid, Tile tile, Random& random) {
    constexpr int tries = 200;
    constexpr int thickest = 4;
    for (int attempt = 0; attempt < tries; ++attempt) {
        const int x = random.below(grid.width());
        const Cell start{x, random.below(grid.height())};
        const Cell step = offset(kindOf(tile).way.value_or(random.pick(directions)));
        const Cell side{step.y, step.x};
        const auto isSolid = [&](Cell cell) {
            return grid.at(cell) == Tile::Wall || grid.at(cell) == Tile::Water;
        };
        QList<Cell> cells;
        Cell end = start + step;
        for (;
             cells.size() < thickest && isSolid(end) && isSolid(end + side) && isSolid(end - side);
             end = end + step)
            cells.append(end);
        if (cells.isEmpty() || !grid.isFloor(start) || !grid.isFloor(end))
            continue;
        for (const Cell cell : std::as_const(cells))
            grid.set(cell, tile);
        return;
    }
}

// The ends of walls become props, and at the docks all inner walls become water.
void dress(Grid& grid, World world, Random& random) {
    const Grid plain = grid;
    for (int y = 1; y < grid.height() - 1; ++y)
        for (int x = 1; x < grid.width() - 1; ++x) {
            const Cell cell{x, y};
            const auto open = std::ranges::count_if(
                directions, [&](Direction way) { return plain.isFloor(cell + way); });
            if (open >= 3 && !plain.isFloor(cell) && random.oneIn(2))
                grid.set(cell, Tile::Prop);
            else if (world == World::Docks && !plain.isFloor(cell))
                grid.set(cell, Tile::Water);
        }
}

// No rat passes a flap, so the cheese and the holes go on one side: the one with the most room.
void keepToOneSideOfFlaps(std::vector<Cell>& cells, const Grid& grid) {
    Grid open(grid.size(), Tile::Wall);
    for (const Cell cell : cells)
        if (grid.admits(cell, Mover::Rat))
            open.set(cell, grid.at(cell));
    open = withoutPockets(open);
    std::erase_if(cells, [&](Cell cell) { return !open.isFloor(cell); });
}

class Furnisher {
public:
    Furnisher(Map& map, Random& random) : map_(map), random_(random), free_(largestArea(map.grid)) {
        if (const std::optional<Cell> cat = map.cat())
            free_ = Walk(map.grid, *cat).cells();
        if (!map.has(Role::Cheese) && map.grid.has(Tile::Flap))
            keepToOneSideOfFlaps(free_, map.grid);
        const Letters letters = lettersOf(map);
        std::erase_if(free_,
                      [&](Cell cell) { return letters[cell.y][cell.x] != letterOf(Tile::Floor); });
    }

    // On one of the few cells that rate highest.
    template <class Rating>
    void put(Piece piece, Rating rating) {
        constexpr std::size_t few = 4;
        hadRoom_ = hadRoom_ && !free_.empty();
        if (!hadRoom_)
            return;
        std::vector<int> ratings(map_.grid.size().area());
        for (const Cell cell : free_)
            ratings[map_.grid.indexOf(cell)] = rating(cell);
        std::ranges::stable_sort(free_, std::greater{},
                                 [&](Cell cell) { return ratings[map_.grid.indexOf(cell)]; });
        const auto chosen =
            free_.begin() + random_.below(static_cast<int>(std::min(few, free_.size())));
        map_.pieces.append({*chosen, piece});
        free_.erase(chosen);
    }

    // As far as can be from every other piece, rats aside.
    void putApart(Piece piece) {
        put(piece, [&](Cell cell) { return gapTo(cell, {}); });
    }

    int gapTo(Cell cell, std::optional<Role> role) const {
        int nearest = std::numeric_limits<short>::max();
        for (const MapPiece& piece : std::as_const(map_.pieces))
            if (role ? piece.role() == role : piece.role() != Role::Rat)
                nearest = std::min(nearest, axisDistance(cell, piece.cell));
        return nearest;
    }

    int freeCells() const { return static_cast<int>(free_.size()); }
    bool hadRoom() const { return hadRoom_; }

private:
    Map& map_;
    Random& random_;
    std::vector<Cell> free_;
    bool hadRoom_ = true;
};

void addHoles(Map& map, Furnisher& furnisher, int holes) {
    constexpr int longestRun = 26; // steps; more would only draw a wave out
    const Flow flow(map.grid, map.cellsOf(Role::Cheese));
    for (int hole = 0; hole < holes; ++hole)
        furnisher.put(Piece::Hole, [&](Cell cell) {
            const int steps = flow.stepsFrom(cell).value_or(-limits::side);
            return -2 * std::abs(steps - longestRun) +
                   std::min(longestRun, furnisher.gapTo(cell, Role::Hole));
        });
}

} // namespace

Grid makeRoundupArena(Size size, World world, Random& random) {
    // Those with streets and corridors, whose lanes a short fence can shut.
    Grid grid = makeArena(size, random.pick(std::array{3, 5, 8, 10}), random);
    dress(grid, world, random);
    if (world == World::Garden)
        for (const Tile tile : {Tile::Flap, Tile::Flap, Tile::Flap, Tile::Gap, Tile::Gap})
            pierceWall(grid, tile, random);
    if (world == World::Docks)
        for (const Tile tile : tilesAgainst)
            pierceWall(grid, tile, random);
    return grid;
}

bool furnishForRoundup(Map& map, int chasers, Random& random) {
    constexpr int cellsForEach = 30;
    map.pieces.removeIf([](const MapPiece& piece) {
        return piece.role() == Role::Fish || piece.role() == Role::Exit;
    });
    Furnisher furnisher(map, random);
    const int each = std::clamp(furnisher.freeCells() / cellsForEach, 1, 3); // of cheeses and holes
    const bool isBare = !map.has(Role::Cheese);
    // At one side, so that the rats have a long way to come.
    const Cell larder =
        map.cat().value_or(Cell{random.oneIn(2) ? 0 : map.grid.width(), map.grid.height() / 2});
    for (int cheese = 0; isBare && cheese < each; ++cheese)
        furnisher.put(Piece::Cheese, [&](Cell cell) {
            return -squaredDistance(cell, map.firstOf(Role::Cheese).value_or(larder));
        });
    if (!map.has(Role::Hole))
        addHoles(map, furnisher, each);
    if (!map.has(Role::Cat))
        furnisher.put(Piece::Cat, [&](Cell cell) {
            return -std::abs(furnisher.gapTo(cell, Role::Cheese) - 2);
        });
    for (int chaser = map.has(Role::Chaser) ? chasers : 0; chaser < chasers; ++chaser)
        furnisher.put(Piece::Chaser, [&](Cell cell) {
            return 2 * furnisher.gapTo(cell, Role::Cat) + furnisher.gapTo(cell, {});
        });
    for (const Piece treat : {Piece::Bell, Piece::Catnip})
        if (isBare && !map.has(kindOf(treat).role) && furnisher.freeCells() > 0)
            furnisher.putApart(treat);
    std::ranges::sort(map.pieces, std::less{}, &MapPiece::cell);
    return furnisher.hadRoom();
}

Map furnishedMap(const Options& options, const Map* played, const RoundupRules& rules,
                 Random& random) {
    const Size size =
        played != nullptr ? played->grid.size() : options.size.value_or(rules.boardSize);
    if (std::max(size.width, size.height) > limits::roundupSide)
        throw Error(Text::tr("%1 is played on boards of up to %2 cells a side")
                        .arg(Text::tr(options.mode->title))
                        .arg(limits::roundupSide));
    Map map = played != nullptr ? *played : Map{makeRoundupArena(size, rules.world, random)};

    MapHeader& header = map.header;
    // A map that is drawn for Roundup has just the chasers that it shows.
    const bool isDrawn = map.has(Role::Cheese) && options.chasers.isEmpty();
    if (!options.chasers.isEmpty())
        header.chasers = options.chasers;
    else if (options.map || header.chasers.isEmpty())
        header.chasers = options.mode->usualChasers(options);
    // In our own levels, the player chooses how many there are too.
    if (!options.map && !options.chasers.isEmpty())
        map.pieces.removeIf([](const MapPiece& piece) { return piece.role() == Role::Chaser; });
    if (!furnishForRoundup(map, isDrawn ? 0 : static_cast<int>(header.chasers.size()), random))
        refuseRoundupOn(
            map, Text::tr("there is no room around the cat for cheese, a hole and the chasers"));
    if (header.world == World::None)
        header.world = rules.world;
    return map;
}

QList<Wave> makeWaves(int level, int count, World world, Random& random) {
    const int size = std::min(16, 7 + level / 6);
    QList<Wave> waves;
    for (int number = 0; number < count; ++number) {
        Wave wave{{size + number / 3 + random.below(3)}};
        if (number > 0 && random.oneIn(2))
            wave.append({size * 2 / 3, world == World::Cellar ? Piece::Gnawer : Piece::WaryRat});
        if (world == World::Rooftops && number % 3 == 2)
            wave.append({1, Piece::King});
        waves.append(wave);
    }
    return waves;
}

} // namespace gridchase
