#include "core/model/piece.h"

namespace gridchase {

std::vector<Paint> allPaints() {
    std::vector<Paint> paints;
    for (const TileKind& kind : tileKinds)
        if (kind.tool != nullptr)
            paints.emplace_back(kind.tile);
    for (const PieceKind& kind : pieceKinds)
        paints.emplace_back(kind.piece);
    return paints;
}

char letterOf(Paint paint) {
    const Tile* tile = std::get_if<Tile>(&paint);
    return tile != nullptr ? static_cast<char>(*tile) : kindOf(std::get<Piece>(paint)).letter;
}

std::optional<Paint> paintOf(char letter) {
    if (const TileKind* kind = findTile(letter); kind != nullptr && kind->tool != nullptr)
        return kind->tile;
    for (const PieceKind& kind : pieceKinds)
        if (kind.letter == letter)
            return kind.piece;
    return std::nullopt;
}

std::optional<Piece> ratOf(char letter) {
    for (const PieceKind& kind : pieceKinds)
        if (kind.letter == letter && kind.role == Role::Rat)
            return kind.piece;
    return std::nullopt;
}

} // namespace gridchase
