#include "core/night/board.h"

#include "core/grid/walk.h"
#include "core/night/rooms.h"
#include "core/roundup/fences.h"

namespace gridchase {
namespace {

constexpr int rowsOfRooms = 3;
constexpr Size nightBoardSize{31, rowsOfRooms*(roomHeight + 1) + 1};
constexpr int holesOnBoard = 4;
constexpr int shortestRoute = 17; // steps from a hole to the cheese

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
        const int larderRow = random_.oneIn(3) ? random_.below(rowsOfRooms) : 1;
        for (int row = 0; row < rowsOfRooms; ++row)
            layRow(row, row == larderRow);
        for (const PlacedRoom& one : std::as_const(placed_))
            for (const PlacedRoom& other : std::as_const(placed_))
                join(one, other);
        Map map;
        setLetters(map, letters_);
        if (!chooseHoles(map) || !isGoodToPlay(map))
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

    // If the other room is to the right of this one or below it, opens a door or a cat flap between
    // them.
    void join(const PlacedRoom& one, const PlacedRoom& other) {
        if (other.top == one.top && other.left == one.right() + 2)
            openWall({one.right() + 1, one.top}, Direction::Down, roomHeight, random_.oneIn(8));
        else if (const int left = std::max(one.left, other.left);
                 other.top == one.top + roomHeight + 1)
            openWall({left, other.top - 1}, Direction::Right,
                     std::min(one.right(), other.right()) - left + 1, random_.oneIn(4));
    }

    void openWall(Cell start, Direction along, int length, bool isOnlyForCat) {
        const Cell step = offset(along);
        const Cell across{step.y, step.x};
        const auto isBetweenFloors = [&](int index) {
            const Cell cell = start + step * index;
            return index < length && letterAt(cell + across) == letterOf(Tile::Floor) &&
                   letterAt(cell - across) == letterOf(Tile::Floor);
        };
        QList<int> places;
        for (int index = 0; index < length; ++index)
            if (isBetweenFloors(index) && isBetweenFloors(index + 1))
                places.append(index);
        if (places.isEmpty())
            return;
        const int first = random_.pick(places);
        const int doorWidth = isBetweenFloors(first + 2) && random_.oneIn(2) ? 3 : 2;
        for (int index = first; index < first + (isOnlyForCat ? 1 : doorWidth); ++index)
            letterAt(start + step * index) = letterOf(isOnlyForCat ? Tile::Flap : Tile::Floor);
    }

    // Of the places that the rooms mark, some become holes, and two of the others hold the treats.
    bool chooseHoles(Map& map) {
        const Flow toCheese(map.grid, map.cellsOf(Role::Cheese));
        QList<Cell> places = map.cellsOf(Role::Hole);
        map.pieces.removeIf([](const MapPiece& piece) { return piece.role() == Role::Hole; });
        QList<Piece> treats{Piece::Catnip, Piece::Bell};
        int holes = 0;
        while (!places.isEmpty()) {
            const Cell place = places.takeAt(random_.below(places.size()));
            const std::optional<int> steps = toCheese.stepsFrom(place);
            if (!steps)
                return false;
            if (holes < holesOnBoard && *steps >= shortestRoute &&
                penSitesFrom(withHole(map, place), place).size() >= leastPenSites) {
                map.pieces.append({place, Piece::Hole});
                ++holes;
            } else if (!treats.isEmpty()) {
                map.pieces.append({place, treats.takeFirst()});
            }
        }
        std::ranges::sort(map.pieces, std::less{}, &MapPiece::cell);
        return holes == holesOnBoard;
    }

    static Map withHole(Map map, Cell hole) {
        map.pieces.append({hole, Piece::Hole});
        return map;
    }

    // A hole can spoil a site on another's route, so they are counted again with all holes in
    // place.
    static bool isGoodToPlay(const Map& map) {
        const QList<Cell> plates = map.cellsOf(Role::Cheese);
        return std::ranges::all_of(map.cellsOf(Role::Hole), [&](Cell hole) {
            const QList<QList<Cell>> sites = penSitesFrom(map, hole);
            const auto hasWayRound = [&](const QList<Cell>& site) {
                return Flow(withoutCells(map.grid, site), plates).stepsFrom(hole).has_value();
            };
            return sites.size() >= leastPenSites && std::ranges::any_of(sites, hasWayRound);
        });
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
