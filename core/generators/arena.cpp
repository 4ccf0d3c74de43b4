#include "core/generators/generators.h"

#include "core/grid/walk.h"

// Each style draws the top left quarter of a board, which is then mirrored both ways: symmetry
// is what makes random walls look meant. A quarter has its border on the top and the left, and
// its last row and column lie on the board's middle.

namespace gridchase {
namespace {

constexpr int laneWidth = 2; // of doors, streets and corridors

// Where each piece ends, when a length is cut into pieces of `shortest` up to twice that.
std::vector<int> randomCuts(int length, int shortest, Random& random) {
    std::vector<int> cuts{0};
    for (int left = length; left >= 2 * shortest; left = length - cuts.back())
        cuts.push_back(cuts.back() +
                       random.between(shortest, std::min(shortest + 2, left - shortest)));
    cuts.push_back(length);
    return cuts;
}

// Calls `draw` with the corner and size of each plot. The plots cover the quarter inside its
// border, and on each axis go past the middle by one of the `overhangs`.
template <class Draw>
void forEachPlot(const Grid& quarter, Size smallest, std::array<int, 2> overhangs, Random& random,
                 Draw draw) {
    const int width = quarter.width() - 1 + random.pick(overhangs);
    const int height = quarter.height() - 1 + random.pick(overhangs);
    const std::vector<int> columns = randomCuts(width, smallest.width, random);
    const std::vector<int> rows = randomCuts(height, smallest.height, random);
    for (std::size_t row = 1; row < rows.size(); ++row)
        for (std::size_t column = 1; column < columns.size(); ++column)
            draw(Cell{columns[column - 1] + 1, rows[row - 1] + 1},
                 Size{columns[column] - columns[column - 1], rows[row] - rows[row - 1]});
}

// Free-standing blocks, bars, corners and tees to dodge around.
void drawCover(Grid& quarter, bool dense, Random& random) {
    constexpr int longestSide = 3;
    const Size smallest = dense ? Size{4, 4} : Size{5, 4};
    forEachPlot(quarter, smallest, {-2, 0}, random, [&](Cell plot, Size room) {
        const Size size{std::min(longestSide, room.width - laneWidth),
                        std::min(longestSide, room.height - laneWidth)};
        if (size.width < 1 || size.height < 1)
            return;
        const Cell corner = plot + Cell{laneWidth, laneWidth};
        enum class Shape : std::uint8_t { Block, Bar, Post, Joined };
        const Shape shape = random.pick(
            std::array{Shape::Block, Shape::Bar, Shape::Post, Shape::Joined, Shape::Joined});
        const int postColumn = random.below(size.width);
        const int barRow = random.below(size.height);
        if (shape == Shape::Block)
            quarter.fill(corner, {size.width, std::min(2, size.height)}, Tile::Wall);
        if (shape == Shape::Bar || shape == Shape::Joined)
            quarter.fill(corner + Cell{0, barRow}, {size.width, 1}, Tile::Wall);
        if (shape == Shape::Post || shape == Shape::Joined)
            quarter.fill(corner + Cell{postColumn, 0}, {1, size.height}, Tile::Wall);
    });
}

// Rooms with a door in every wall, and a pillar in the larger ones.
void drawRooms(Grid& quarter, bool dense, Random& random) {
    constexpr int hallSide = 2 * laneWidth + 1;
    const Size smallest = dense ? Size{5, 4} : Size{6, 5};
    forEachPlot(quarter, smallest, {0, 2}, random, [&](Cell corner, Size plot) {
        const Size room{plot.width - 1, plot.height - 1};
        if (std::min(room.width, room.height) <= laneWidth)
            return;
        const auto doorOffset = [&](int wall) {
            const int jamb = wall - laneWidth >= 2 ? 1 : 0;
            return random.between(jamb, wall - laneWidth - jamb);
        };
        quarter.fill(corner + Cell{room.width, 0}, {1, plot.height}, Tile::Wall);
        quarter.fill(corner + Cell{0, room.height}, {plot.width, 1}, Tile::Wall);
        quarter.fill(corner + Cell{room.width, doorOffset(room.height)}, {1, laneWidth},
                     Tile::Floor);
        quarter.fill(corner + Cell{doorOffset(room.width), room.height}, {laneWidth, 1},
                     Tile::Floor);
        if (std::min(room.width, room.height) >= hallSide && !random.oneIn(3))
            quarter.fill(corner + Cell{laneWidth, laneWidth},
                         {room.width - 2 * laneWidth, room.height - 2 * laneWidth}, Tile::Wall);
    });
}

// Tracks one inside another, with gates between them.
void drawRings(Grid& quarter, bool dense, Random& random) {
    constexpr int gateSpacing = 11;
    const int pitch = dense ? 3 : 4;
    for (int inset = 3; inset < std::min(quarter.width(), quarter.height()) - 2; inset += pitch) {
        const Cell corner{inset, inset};
        for (const Direction way : {Direction::Right, Direction::Down}) {
            const int length =
                (way == Direction::Right ? quarter.width() : quarter.height()) - inset;
            const int gate = random.between(2, std::min(gateSpacing, length) - 1);
            for (int along = 0; along < length; ++along)
                if (const int phase = along % gateSpacing; phase != gate && phase != gate + 1)
                    quarter.set(corner + offset(way) * along, Tile::Wall);
        }
    }
}

// City blocks with streets all round. Here and there one is an open square, or is built across
// the street to its neighbour.
void drawStreets(Grid& quarter, bool dense, Random& random) {
    // Closing streets on one axis only can never shut a part of the city off.
    const Cell across = offset(random.oneIn(2) ? Direction::Left : Direction::Up) * laneWidth;
    forEachPlot(quarter, {4, 4}, {-2, 0}, random, [&](Cell plot, Size room) {
        if (!dense && random.oneIn(8))
            return;
        const Cell corner = plot + Cell{laneWidth, laneWidth};
        const Size block{room.width - laneWidth, room.height - laneWidth};
        quarter.fill(corner, block, Tile::Wall);
        const Cell shifted = corner + across;
        const bool closesRingRoad = std::min(shifted.x, shifted.y) <= laneWidth;
        if (!closesRingRoad && random.oneIn(dense ? 2 : 4))
            quarter.fill(shifted, block, Tile::Wall);
    });
}

// A wide maze with many loops.
void drawCorridors(Grid& quarter, bool dense, Random& random) {
    quarter = makeMaze(quarter.size(), laneWidth, dense ? 30 : 40, random);
    // The maze's own border lies on the middle, where it needs a door for each corridor beside it.
    constexpr int doorSpacing = 3 * (laneWidth + 1);
    const auto openDoors = [&](Cell first, Direction along, Direction inward) {
        int run = 0;
        for (Cell cell = first; quarter.contains(cell + along); cell = cell + along)
            if (!quarter.isFloor(cell + inward))
                run = 0;
            else if (run++ % doorSpacing < laneWidth)
                quarter.set(cell, Tile::Floor);
    };
    openDoors({quarter.width() - 1, 0}, Direction::Down, Direction::Left);
    openDoors({0, quarter.height() - 1}, Direction::Right, Direction::Up);
}

Grid mirrored(const Grid& quarter, Size size) {
    QList<QByteArray> rows(size.height);
    for (int y = 0; y < quarter.height(); ++y) {
        QByteArray row(size.width, Qt::Uninitialized);
        std::ranges::copy(quarter.rows()[y], row.begin());
        std::ranges::copy(quarter.rows()[y], row.rbegin());
        rows[y] = rows[size.height - 1 - y] = row;
    }
    return Grid(rows);
}

// True if its floor is one area that reaches both of the board's middle lines. Then the board has
// no pockets, which this finds out in a quarter of the time.
bool joinsItsMirrorImages(const Grid& quarter) {
    const std::vector<Cell> area = largestArea(quarter);
    qsizetype floor = 0;
    for (const QByteArray& row : quarter.rows())
        floor += std::ranges::count(row, static_cast<char>(Tile::Floor));
    return std::ssize(area) == floor &&
           std::ranges::count(area, quarter.width() - 1, &Cell::x) > 0 &&
           std::ranges::count(area, quarter.height() - 1, &Cell::y) > 0;
}

} // namespace

Grid makeArena(Size size, int level, Random& random) {
    constexpr std::array styles{drawCover, drawRooms, drawStreets, drawRings, drawCorridors};
    constexpr int styleCount = styles.size();
    Grid quarter({(size.width + 1) / 2, (size.height + 1) / 2}, Tile::Floor);
    const auto draw = styles[(level - 1) % styleCount];
    draw(quarter, level > styleCount, random);

    quarter.fill({0, 0}, {quarter.width(), 1}, Tile::Wall);
    quarter.fill({0, 0}, {1, quarter.height()}, Tile::Wall);
    const Grid grid = mirrored(quarter, size);
    return joinsItsMirrorImages(quarter) ? grid : withoutPockets(grid);
}

} // namespace gridchase
