#include "core/boards/arena.h"

#include "core/boards/maze.h"
#include "core/search/walk.h"

// Each style draws the top left quarter of a board, which is then mirrored both ways: symmetry
// is what makes random walls look meant. A quarter has its border on the top and the left, and
// its last row and column lie on the board's middle.

namespace gridchase {
namespace {

// Calls `draw` with the corner and size of each plot of about this pitch. Plots cover the
// quarter inside its border.
template <class Draw>
void forEachPlot(const Grid& quarter, Size pitch, Draw draw) {
    const Size inner{quarter.width() - 1, quarter.height() - 1};
    const int columns = std::max(1, inner.width / pitch.width);
    const int rows = std::max(1, inner.height / pitch.height);
    for (int row = 0; row < rows; ++row)
        for (int column = 0; column < columns; ++column) {
            const Cell corner{column * inner.width / columns, row * inner.height / rows};
            const Cell end{(column + 1) * inner.width / columns, (row + 1) * inner.height / rows};
            draw(corner + Cell{1, 1}, Size{end.x - corner.x, end.y - corner.y});
        }
}

// Free-standing blocks, bars, corners and tees to dodge around.
void drawCover(Grid& quarter, bool dense, Random& random) {
    forEachPlot(quarter, dense ? Size{4, 5} : Size{5, 5}, [&](Cell plot, Size room) {
        const Size size{std::min(3, room.width - 2), std::min(3, room.height - 2)};
        const Cell corner = plot + Cell{room.width - size.width - random.between(0, 1),
                                        room.height - size.height - 1};
        enum class Shape : std::uint8_t { Block, Bar, Post, Joined };
        const Shape shape = random.pick(
            std::array{Shape::Block, Shape::Bar, Shape::Post, Shape::Joined, Shape::Joined});
        const Cell joint{random.below(std::max(1, size.width)),
                         random.below(std::max(1, size.height))};
        if (shape == Shape::Block)
            quarter.fill(corner + Cell{0, 1}, {size.width - 1, size.height - 1}, Tile::Wall);
        if (shape == Shape::Bar || shape == Shape::Joined)
            quarter.fill(corner + Cell{0, joint.y}, {size.width, 1}, Tile::Wall);
        if (shape == Shape::Post || shape == Shape::Joined)
            quarter.fill(corner + Cell{joint.x, 0}, {1, size.height}, Tile::Wall);
    });
}

// Rooms with a door in every wall, around open aisles through the middle.
void drawRooms(Grid& quarter, bool dense, Random& random) {
    forEachPlot(quarter, dense ? Size{5, 5} : Size{7, 5}, [&](Cell corner, Size plot) {
        const Cell last = corner + Cell{plot.width - 1, plot.height - 1};
        if (plot.width < 4 || plot.height < 4)
            return;
        if (last.x < quarter.width() - 1) {
            quarter.fill({last.x, corner.y}, {1, plot.height}, Tile::Wall);
            quarter.fill({last.x, corner.y + random.between(0, plot.height - 3)}, {1, 2},
                         Tile::Floor);
        }
        if (last.y < quarter.height() - 1) {
            quarter.fill({corner.x, last.y}, {plot.width, 1}, Tile::Wall);
            quarter.fill({corner.x + random.between(1, plot.width - 3), last.y}, {2, 1},
                         Tile::Floor);
        }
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

// City blocks with streets all round, and an open square or a yard here and there.
void drawStreets(Grid& quarter, bool dense, Random& random) {
    forEachPlot(quarter, dense ? Size{4, 4} : Size{5, 5}, [&](Cell plot, Size room) {
        if (random.oneIn(6))
            return;
        const Cell corner = plot + Cell{2, 2};
        const Size block{room.width - 2, room.height - 2};
        const bool meetsMiddle = corner.y + block.height == quarter.height();
        quarter.fill(corner, {block.width, block.height - (meetsMiddle ? 2 : 0)}, Tile::Wall);
        if (block.width >= 3 && block.height >= 3 && random.oneIn(2))
            quarter.fill(corner + Cell{random.between(0, 1), 0}, {block.width - 1, 1}, Tile::Floor);
    });
}

// A wide maze with many loops.
void drawCorridors(Grid& quarter, bool dense, Random& random) {
    // One cell larger, so that the maze's own border falls outside and the quarters connect.
    const Grid maze =
        makeMaze({quarter.width() + 1, quarter.height() + 1}, 2, dense ? 25 : 40, random);
    for (int y = 0; y < quarter.height(); ++y)
        for (int x = 0; x < quarter.width(); ++x)
            quarter.set({x, y}, maze.at({x, y}));
}

} // namespace

Grid makeArena(Size size, int level, Random& random) {
    constexpr std::array styles{drawCover, drawRooms, drawStreets, drawRings, drawCorridors};
    constexpr int styleCount = styles.size();
    Grid quarter({(size.width + 1) / 2, (size.height + 1) / 2}, Tile::Floor);
    styles[(level - 1) % styleCount](quarter, level > styleCount, random);

    Grid grid(size, Tile::Floor);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            grid.set({x, y}, quarter.at({std::min(x, size.width - 1 - x),
                                         std::min(y, size.height - 1 - y)}));
    grid.setBorder(Tile::Wall);
    return withoutPockets(grid);
}

} // namespace gridchase
