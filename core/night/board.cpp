#include "core/night/board.h"

#include "core/grid/walk.h"
#include "core/night/rooms.h"
#include "core/roundup/fences.h"

namespace gridchase {
namespace {

constexpr int rowsOfRooms = 3;
constexpr Size nightBoardSize{35, rowsOfRooms*(roomHeight + 1) + 1};
constexpr int fewestHoles = 4;
constexpr int mostHoles = 6;
constexpr int shortestRoute = 16; // steps from a hole to the cheese

struct PlacedRoom {
    int left = 0;
    int top = 0;
    int width = 0;

    int right() const { return left + width - 1; }
};

class BoardBuilder {
public:
    BoardBuilder(World world, Random& random) : world_(world), random_(random) {}

    // None if the rooms do not make a good board.
    std::optional<Map> build() {
        for (int row = 0; row < rowsOfRooms; ++row)
            layRow(row, row == rowsOfRooms / 2);
        for (const PlacedRoom& one : std::as_const(placed_))
            for (const PlacedRoom& other : std::as_const(placed_))
                join(one, other);
        Map map;
        setLetters(map, letters_);
        if (!addHoles(map))
            return std::nullopt;
        return map;
    }

private:
    char& letterAt(Cell cell) { return letters_[cell.y][cell.x]; }

    // Rooms that fill the row exactly, with none that the board has already.
    QList<const Room*> chooseRooms(bool hasLarder) {
        for (;;) {
            QList<const Room*> rooms;
            int width = 1;
            while (width < nightBoardSize.width) {
                const std::span<const Room> kind =
                    hasLarder && rooms.isEmpty() ? larders() : plainRooms();
                const Room* room = &kind[random_.below(std::ssize(kind))];
                if (used_.contains(room) || rooms.contains(room))
                    continue;
                rooms.insert(random_.below(rooms.size() + 1), room);
                width += static_cast<int>(room->front().size()) + 1;
            }
            if (width == nightBoardSize.width)
                return rooms;
        }
    }

    void layRow(int row, bool hasLarder) {
        int left = 1;
        for (const Room* room : chooseRooms(hasLarder)) {
            const PlacedRoom place{left, 1 + row * (roomHeight + 1),
                                   static_cast<int>(room->front().size())};
            const bool flipsX = random_.oneIn(2);
            const bool flipsY = random_.oneIn(2);
            const bool isFlooded = world_ == World::Docks && random_.oneIn(2);
            for (int y = 0; y < roomHeight; ++y)
                for (int x = 0; x < place.width; ++x) {
                    const char letter =
                        (*room)[flipsY ? roomHeight - 1 - y : y][flipsX ? place.width - 1 - x : x];
                    letterAt({left + x, place.top + y}) =
                        isFlooded && letter == letterOf(Tile::Wall) ? letterOf(Tile::Water)
                                                                    : letter;
                }
            used_.append(room);
            placed_.append(place);
            left += place.width + 1;
        }
    }

    // If the other room is to the right of this one or below it, opens the wall between them.
    void join(const PlacedRoom& one, const PlacedRoom& other) {
        if (other.top == one.top && other.left == one.right() + 2)
            openWall({one.right() + 1, one.top}, Direction::Down, roomHeight);
        else if (const int left = std::max(one.left, other.left);
                 other.top == one.top + roomHeight + 1)
            openWall({left, other.top - 1}, Direction::Right,
                     std::min(one.right(), other.right()) - left + 1);
    }

    // Each stretch with floor on both sides gets a door, so that rats have many ways round a feast
    // site. One that is too short for a door may get a cat flap.
    void openWall(Cell start, Direction along, int length) {
        const Cell step = offset(along);
        const Cell across{step.y, step.x};
        const auto isFloor = [&](Cell cell) { return letterAt(cell) == letterOf(Tile::Floor); };
        QList<Cell> stretch;
        for (int index = 0; index <= length; ++index) {
            if (const Cell cell = start + step * index;
                index < length && isFloor(cell + across) && isFloor(cell - across)) {
                stretch.append(cell);
            } else if (stretch.size() == 1) {
                letterAt(stretch.takeFirst()) =
                    letterOf(random_.oneIn(3) ? Tile::Flap : Tile::Wall);
            } else if (!stretch.isEmpty()) {
                const qsizetype width = stretch.size() > 2 && random_.oneIn(3) ? 3 : 2;
                for (const Cell door :
                     stretch.mid(random_.below(stretch.size() - width + 1), width))
                    letterAt(door) = letterOf(Tile::Floor);
                stretch.clear();
            }
        }
    }

    // In the face of a wall, never in a corner, and apart from each other. The catnip takes one
    // more such place.
    bool addHoles(Map& map) {
        constexpr int leastGap = 4;
        constexpr int leastPlaces = 20; // with fewer, the search is seldom worth its time
        const Grid& grid = map.grid;
        const Flow toCheese(grid, map.cellsOf(Role::Cheese));
        QList<Cell> places;
        for (int index = 0; index < grid.size().area(); ++index) {
            const Cell cell{index % grid.width(), index / grid.width()};
            if (grid.isFloor(cell) && !toCheese.stepsFrom(cell))
                return false;
            const auto isAsWanted = [&](Direction way) {
                return grid.at(cell + way) == (way == Direction::Up ? Tile::Wall : Tile::Floor);
            };
            if (toCheese.stepsFrom(cell) >= shortestRoute &&
                std::ranges::all_of(directions, isAsWanted))
                places.append(cell);
        }
        if (places.size() < leastPlaces)
            return false;
        map.pieces.append({places.takeAt(random_.below(places.size())), Piece::Catnip});
        for (int holes = 0; holes < mostHoles && !places.isEmpty();) {
            const Cell place = places.takeAt(random_.below(places.size()));
            map.pieces.append({place, Piece::Hole});
            const bool isGood = hasGoodRoute(map, place);
            if (!isGood)
                map.pieces.removeLast();
            places.removeIf(
                [&](Cell other) { return axisDistance(other, place) < (isGood ? leastGap : 2); });
            holes += isGood ? 1 : 0;
        }
        // A later hole can spoil a site on the route of an earlier one.
        for (const Cell hole : map.cellsOf(Role::Hole))
            if (!hasGoodRoute(map, hole))
                map.pieces.removeOne(MapPiece{hole, Piece::Hole});
        std::ranges::sort(map.pieces, std::less{}, &MapPiece::cell);
        const QList<Cell> holes = map.cellsOf(Role::Hole);
        return holes.size() >= fewestHoles &&
               std::ranges::all_of(holes, [&](Cell hole) { return hasGoodRoute(map, hole); });
    }

    static bool hasGoodRoute(const Map& map, Cell hole) {
        const QList<QList<Cell>> sites = penSitesFrom(map, hole);
        const auto hasWayRound = [&](const QList<Cell>& site) {
            return Flow(withoutCells(map.grid, site), map.cellsOf(Role::Cheese))
                .stepsFrom(hole)
                .has_value();
        };
        return sites.size() >= leastPenSites && std::ranges::any_of(sites, hasWayRound);
    }

    World world_;
    Random& random_;
    Letters letters_ = Grid(nightBoardSize, Tile::Wall).rows();
    QList<const Room*> used_;
    QList<PlacedRoom> placed_;
};

} // namespace

Map makeNightBoard(World world, Random& random) {
    for (;;)
        if (const std::optional<Map> map = BoardBuilder(world, random).build())
            return *map;
}

} // namespace gridchase
