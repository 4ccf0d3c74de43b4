#include "core/map.h"

#include "core/bounds.h"
#include "core/search/walk.h"
#include "core/text.h"

namespace gridchase {

void putPiece(Map& map, Paint paint, Cell cell) {
    switch (paint) {
    case Paint::Wall:
    case Paint::Floor: break;
    case Paint::Cat: map.cat = cell; break;
    case Paint::Exit: map.exit = cell; break;
    case Paint::Rat:
    case Paint::WaryRat: map.rats.append({cell, paint == Paint::WaryRat}); break;
    case Paint::Chaser: map.chasers.append(cell); break;
    case Paint::Fish: map.fish.append(cell); break;
    }
}

bool hasTooManyPieces(const Map& map) {
    return map.rats.size() > limits::rats || map.chasers.size() > limits::chasers ||
           map.fish.size() > limits::fish;
}

QString pieceLimitMessage() {
    return Text::tr("A map holds at most %1 rats, %2 chasers and %3 fish")
        .arg(limits::rats)
        .arg(limits::chasers)
        .arg(limits::fish);
}

QList<Cell> pieceCells(const Map& map) {
    QList<Cell> cells = map.chasers + map.fish;
    for (const MapRat& rat : map.rats)
        cells.append(rat.cell);
    if (map.exit)
        cells.append(*map.exit);
    return cells;
}

QList<Cell> outOfReach(const Map& map) {
    QList<Cell> cells = pieceCells(map);
    if (cells.isEmpty())
        return cells;
    const Walk walk(map.grid, map.cat ? *map.cat : largestArea(map.grid).front());
    cells.removeIf([&](Cell cell) { return walk.stepsTo(cell).has_value(); });
    return cells;
}

} // namespace gridchase
