#include "core/generators/generators.h"

#include <QVarLengthArray>

namespace gridchase {
namespace {

// The rooms of a maze, spread evenly over a board of any size, with one cell of wall between.
class Lattice {
public:
    Lattice(Size board, int corridorWidth)
        : board_(board), rooms_{std::max(1, (board.width - 1) / (corridorWidth + 1)),
                                std::max(1, (board.height - 1) / (corridorWidth + 1))} {}

    Size rooms() const { return rooms_; }

    // Opens two neighbouring rooms and the wall between them.
    void join(Grid& grid, Cell a, Cell b) const {
        const Cell first = wallBefore(std::min(a, b)) + Cell{1, 1};
        const Cell extent = wallBefore(std::max(a, b) + Cell{1, 1}) - first;
        grid.fill(first, {extent.x, extent.y}, Tile::Floor);
    }

private:
    Cell wallBefore(Cell room) const {
        return {room.x * (board_.width - 1) / rooms_.width,
                room.y * (board_.height - 1) / rooms_.height};
    }

    Size board_;
    Size rooms_;
};

} // namespace

Grid makeMaze(Size size, int corridorWidth, int loopPercent, Random& random) {
    const Lattice lattice(size, corridorWidth);
    Grid grid(size, Tile::Wall);
    Grid unvisited(lattice.rooms(), Tile::Floor);
    std::vector<Cell> path{{random.below(unvisited.width()), random.below(unvisited.height())}};
    lattice.join(grid, path.back(), path.back());
    while (!path.empty()) {
        const Cell room = path.back();
        unvisited.set(room, Tile::Wall);
        QVarLengthArray<Cell, 4> onward;
        for (const Direction direction : directions)
            if (unvisited.isFloor(room + direction))
                onward.append(room + direction);
        if (onward.isEmpty()) {
            path.pop_back();
        } else {
            path.push_back(random.pick(onward));
            lattice.join(grid, room, path.back());
        }
    }

    for (int y = 0; y < unvisited.height(); ++y)
        for (int x = 0; x < unvisited.width(); ++x)
            for (const Cell next : {Cell{x + 1, y}, Cell{x, y + 1}})
                if (unvisited.contains(next) && random.below(100) < loopPercent)
                    lattice.join(grid, {x, y}, next);
    return grid;
}

Size randomSquare(Random& random) {
    const int side = random.between(9, 40);
    return {side, side};
}

} // namespace gridchase
