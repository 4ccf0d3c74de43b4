#include "core/model/map.h"

#include "core/base/text.h"
#include "core/grid/walk.h"

namespace gridchase {

QList<Cell> Map::cellsOf(Role role) const {
    QList<Cell> cells;
    for (const MapPiece& piece : pieces)
        if (piece.role() == role)
            cells.append(piece.cell);
    return cells;
}

std::optional<Cell> Map::firstOf(Role role) const {
    const auto found = std::ranges::find(pieces, role, &MapPiece::role);
    return found != pieces.end() ? std::optional(found->cell) : std::nullopt;
}

Letters lettersOf(const Map& map) {
    Letters letters = map.grid.rows();
    for (const MapPiece& piece : map.pieces)
        letters[piece.cell.y][piece.cell.x] = kindOf(piece.kind).letter;
    return letters;
}

void setLetters(Map& map, Letters letters) {
    map.pieces.clear();
    for (int y = 0; y < letters.size(); ++y) {
        const QByteArray row = letters[y];
        for (int x = 0; x < row.size(); ++x)
            if (findTile(row[x]) == nullptr) {
                map.pieces.append({{x, y}, std::get<Piece>(paintOf(row[x]).value())});
                letters[y][x] = static_cast<char>(Tile::Floor);
            }
    }
    map.grid = Grid(letters);
}

std::optional<MapPiece> surplusPiece(const Map& map) {
    std::array room = mostInRole;
    for (const MapPiece& piece : map.pieces)
        if (--room[static_cast<std::size_t>(piece.role())] < 0)
            return piece;
    return std::nullopt;
}

QString pieceLimitMessage(Role role) {
    if (role == Role::Cat)
        return Text::tr("a second cat; a map has at most one");
    if (role == Role::Exit)
        return Text::tr("a second exit; a map has at most one");
    if (role == Role::Bell)
        return Text::tr("a second bell; a map has at most one");
    if (role == Role::Hole || role == Role::Cheese || role == Role::Catnip)
        return Text::tr("A map holds at most %1 each of holes, cheeses and catnip")
            .arg(limits::roundupPieces);
    return Text::tr("A map holds at most %1 rats, %2 chasers and %3 fish")
        .arg(limits::rats)
        .arg(limits::chasers)
        .arg(limits::fish);
}

QList<Cell> outOfReach(const Map& map) {
    QList<Cell> cells;
    if (map.pieces.isEmpty())
        return cells;
    const std::optional<Cell> cat = map.cat();
    const Walk walk(map.grid, cat ? *cat : largestArea(map.grid).front());
    for (const MapPiece& piece : map.pieces)
        if (piece.role() != Role::Hole && !walk.stepsTo(piece.cell))
            cells.append(piece.cell);
    return cells;
}

} // namespace gridchase
