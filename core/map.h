#pragma once

#include "core/grid.h"

#include <QString>
#include <QStringList>

namespace gridchase {

// What a cell of a map can hold.
enum class Paint : std::uint8_t { Wall, Floor, Cat, Rat, WaryRat, Chaser, Fish, Exit };

struct MapRat {
    Cell cell;
    bool wary = false;

    bool operator==(const MapRat&) const = default;
};

// What a map file holds: walls, and at most one piece a cell. The lists are in reading order.
struct Map {
    Grid grid;
    std::optional<Cell> cat;
    QList<MapRat> rats;
    QList<Cell> chasers;
    QList<Cell> fish;
    std::optional<Cell> exit;
    QString name;
    QStringList comments;

    bool operator==(const Map&) const = default;
};

// Adds to the pieces only: wall and floor are the grid's business.
void putPiece(Map& map, Paint paint, Cell cell);

bool hasTooManyPieces(const Map& map);
QString pieceLimitMessage();

// The cells of all pieces but the cat.
QList<Cell> pieceCells(const Map& map);

// The pieces that the cat cannot walk to. A missing cat is taken to be in the largest area.
QList<Cell> outOfReach(const Map& map);

} // namespace gridchase
