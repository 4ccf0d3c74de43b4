#pragma once

#include "core/grid/grid.h"
#include "core/model/piece.h"
#include "core/model/wave.h"
#include "core/model/world.h"

#include <QString>
#include <QStringList>

namespace gridchase {

struct Mode;
struct Strategy;

// One strategy for each chaser. If there are more chasers, the strategies go round them in turn.
using StrategyList = QList<const Strategy*>;

// What wins in Pursuit: the exit, or every fish and then the exit if there is one.
enum class Goal : std::uint8_t { Exit, Fish };

inline constexpr std::array goalNames{"exit", "fish"};

constexpr const char* nameOf(Goal goal) {
    return goalNames[static_cast<std::size_t>(goal)];
}

// What a map says of itself. Opening the map puts its mode, chasers, planks and goal into the
// Options, and the rules read them only there.
struct MapHeader {
    QString title;
    QString about;
    const Mode* mode = nullptr;
    StrategyList chasers;
    bool allowsHints = true;
    // These three are for Roundup, which chooses whatever is left open.
    World world = World::None;
    QList<Wave> waves;
    int penGoal = 0;
    // These two are for Pursuit.
    int planks = 0;
    Goal goal = Goal::Exit;

    bool operator==(const MapHeader&) const = default;
};

struct MapPiece {
    Cell cell;
    Piece kind = Piece::Cat;

    bool operator==(const MapPiece&) const = default;

    Role role() const { return kindOf(kind).role; }
};

// What a map file holds: tiles, and at most one piece a cell.
struct Map {
    Grid grid;
    QList<MapPiece> pieces; // in reading order
    MapHeader header;
    QString name; // of its file
    QStringList comments;

    bool operator==(const Map&) const = default;

    QList<Cell> cellsOf(Role role) const;
    std::optional<Cell> firstOf(Role role) const;
    bool has(Role role) const { return firstOf(role).has_value(); }
    std::optional<Cell> cat() const { return firstOf(Role::Cat); }
    std::optional<Cell> exit() const { return firstOf(Role::Exit); }
};

// The tiles and pieces of a map, as one letter for each cell.
using Letters = QList<QByteArray>;

Letters lettersOf(const Map& map);
// The rows must be equally long, and hold only the letters of paints.
void setLetters(Map& map, Letters letters);

// The first piece that is one too many for its role.
std::optional<MapPiece> surplusPiece(const Map& map);
QString pieceLimitMessage(Role role);

// The pieces, holes aside, that the cat cannot walk to. A missing cat is taken to be in the largest
// area.
QList<Cell> outOfReach(const Map& map);

} // namespace gridchase
