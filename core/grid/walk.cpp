#include "core/grid/walk.h"

#include <bit>
#include <span>
#include <tuple>

namespace gridchase {
namespace {

constexpr int notWalked = -1;

constexpr std::uint8_t openBit = 1;
constexpr std::uint8_t oneWayBit = 2;
constexpr auto bitsByLetter = [] {
    std::array<std::uint8_t, 256> table{};
    for (const TileKind& kind : tileKinds)
        table[static_cast<unsigned char>(kind.tile)] =
            (admits(kind.tile, Mover::Cat) ? openBit : 0) | (kind.way ? oneWayBit : 0);
    return table;
}();

// Breadth-first searches, of which no two walk the same cell.
class Flood {
public:
    Flood(const Grid& grid, int mostCells)
        : grid_(grid),
          shift_(static_cast<int>(std::bit_width(static_cast<unsigned>(grid.width())))),
          open_(static_cast<std::size_t>(grid.height() + 2) << shift_),
          mostCells_(std::min(mostCells, grid.size().area())),
          queue_(mostCells_ + directions.size()) {
        unsigned allBits = 0;
        for (int y = 0; y < grid.height(); ++y) {
            std::uint8_t* open = &open_[indexOf({0, y})];
            for (const char letter : grid.rows()[y])
                allBits |= * open++ = bitsByLetter[static_cast<unsigned char>(letter)];
        }
        hasOneWayTiles_ = (allBits & oneWayBit) != 0;
    }

    // The next cell of floor that has not been walked, in reading order.
    std::optional<Cell> nextStart() {
        while (true) {
            searchedUpTo_ = static_cast<int>(
                std::find(open_.begin() + searchedUpTo_ + 1, open_.end(), openBit) - open_.begin());
            if (searchedUpTo_ == std::ssize(open_))
                return std::nullopt;
            if (const Cell cell = cellAt(searchedUpTo_, shift_); grid_.isFloor(cell))
                return cell;
        }
    }

    // Gives how many cells it has found. It stops spreading once it has enough.
    int spread(Cell start) { return hasOneWayTiles_ ? spread<true>(start) : spread<false>(start); }

    // The first so many of the last search, nearest first.
    std::vector<Cell> cells(int count) const {
        std::vector<Cell> cells(count);
        std::ranges::transform(std::span(queue_).first(count), cells.begin(),
                               [shift = shift_](int index) { return cellAt(index, shift); });
        return cells;
    }

private:
    int indexOf(Cell cell) const { return ((cell.y + 1) << shift_) + cell.x; }
    static Cell cellAt(int index, int shift) {
        return {index & ((1 << shift) - 1), (index >> shift) - 1};
    }

    template <bool hasOneWayTiles>
    int spread(Cell start) {
        std::uint8_t* const open = open_.data();
        int* const queue = queue_.data();
        const int stride = 1 << shift_;
        const int mostCells = mostCells_;
        queue[0] = indexOf(start);
        open[queue[0]] = 0;
        int count = 1;
        for (int next = 0; next < count && count < mostCells; ++next) {
            const int here = queue[next];
            // With no branch, since the processor could not foresee which neighbours are new.
            const auto visit = [&](Direction way) {
                if (hasOneWayTiles && !grid_.allowsWalk(cellAt(here, shift_), way, Mover::Cat))
                    return;
                const int there = here + offset(way).y * stride + offset(way).x;
                queue[count] = there;
                count += std::exchange(open[there], 0) & openBit;
            };
            std::apply([&](auto... ways) { (visit(ways), ...); }, directions);
        }
        return count;
    }

    const Grid& grid_;
    int shift_; // a row is as long as a power of two, and ends in at least one wall
    std::vector<std::uint8_t> open_; // 0 for a cell that has been walked
    int mostCells_;
    std::vector<int> queue_;
    bool hasOneWayTiles_ = false;
    int searchedUpTo_ = 0;
};

constexpr int noRoute = -1;

} // namespace

std::vector<Cell> cellsInReach(const Grid& grid, Cell start, int mostCells) {
    Flood flood(grid, mostCells);
    return flood.cells(flood.spread(start));
}

Walk::Walk(const Grid& grid, Cell start, int mostCells)
    : grid_(grid), steps_(grid.size().area(), notWalked),
      cells_(cellsInReach(grid, start, mostCells)) {
    // A step changes x + y by one, so the next ring begins where that turns from odd to even or
    // back.
    int steps = 0;
    for (const Cell cell : cells_) {
        steps += (steps + cell.x + cell.y + start.x + start.y) % 2;
        steps_[grid.indexOf(cell)] = steps;
    }
}

std::optional<int> Walk::stepsTo(Cell cell) const {
    if (!grid_.contains(cell) || steps_[grid_.indexOf(cell)] == notWalked)
        return std::nullopt;
    return steps_[grid_.indexOf(cell)];
}

QList<Direction> Walk::routeTo(Cell cell) const {
    QList<Direction> route;
    for (int left = stepsTo(cell).value_or(0); left > 0; --left) {
        const Direction back = *std::ranges::find_if(directions, [&](Direction direction) {
            return stepsTo(cell + direction) == left - 1 &&
                   grid_.allowsWalk(cell + direction, opposite(direction), Mover::Cat);
        });
        route.prepend(opposite(back));
        cell = cell + back;
    }
    return route;
}

std::vector<Cell> largestArea(const Grid& grid) {
    Flood flood(grid, grid.size().area());
    std::vector<Cell> largest;
    while (const std::optional<Cell> start = flood.nextStart())
        if (const int count = flood.spread(*start); count > std::ssize(largest))
            largest = flood.cells(count);
    return largest;
}

Grid withoutPockets(const Grid& grid) {
    Grid kept(grid.size(), Tile::Wall);
    for (const Cell cell : largestArea(grid))
        kept.set(cell, grid.at(cell));
    return kept;
}

Flow::Flow(const Grid& grid, const QList<Cell>& goals)
    : grid_(grid), goals_(goals), steps_(grid.size().area(), noRoute) {
    std::vector<Cell> cells(goals.begin(), goals.end());
    for (const Cell goal : goals)
        steps_[grid.indexOf(goal)] = 0;
    for (std::size_t next = 0; next < cells.size(); ++next) {
        const Cell here = cells[next];
        for (const Direction way : directions) {
            const Cell before = here + opposite(way);
            if (grid.admits(before, Mover::Rat) && steps_[grid.indexOf(before)] == noRoute &&
                grid.allowsWalk(before, way, Mover::Rat)) {
                steps_[grid.indexOf(before)] = steps_[grid.indexOf(here)] + 1;
                cells.push_back(before);
            }
        }
    }
}

std::optional<int> Flow::stepsFrom(Cell cell) const {
    if (!grid_.contains(cell) || steps_[grid_.indexOf(cell)] == noRoute)
        return std::nullopt;
    return steps_[grid_.indexOf(cell)];
}

std::optional<Direction> Flow::wayFrom(Cell cell, Direction facing) const {
    const int steps = stepsFrom(cell).value_or(0);
    const auto leadsNearer = [&](Direction way) {
        return stepsFrom(cell + way) == steps - 1 && grid_.allowsWalk(cell, way, Mover::Rat);
    };
    if (leadsNearer(facing))
        return facing;
    for (const Direction way : directions)
        if (leadsNearer(way))
            return way;
    return std::nullopt;
}

} // namespace gridchase
