#include "core/editor/painting.h"

#include "core/base/error.h"
#include "core/strategies/strategy.h"

#include <set>

namespace gridchase {
namespace {

bool hasClosedBorder(const Grid& grid) {
    Grid closed = grid;
    closed.setBorder(Tile::Wall);
    return closed == grid;
}

// The fewest strategies that give the same when they go round the chasers.
StrategyList shortestRound(const StrategyList& kinds) {
    for (int length = 1; length < kinds.size(); ++length)
        if (std::equal(kinds.begin() + length, kinds.end(), kinds.begin()))
            return kinds.first(length);
    return kinds;
}

// The header names strategies in reading order, so it must follow when chasers come and go.
void followChasers(Map& map, const QList<Cell>& before, const std::set<Cell>& painted = {},
                   const Strategy* paintedStrategy = nullptr) {
    const QList<Cell> after = map.cellsOf(Role::Chaser);
    const bool namesNone = map.header.chasers.isEmpty() || map.header.chasers.contains(&noStrategy);
    if (paintedStrategy == nullptr && (namesNone || after == before))
        return;
    const StrategyList round = shownChasers(map);
    StrategyList kinds;
    for (const Cell cell : after) {
        const qsizetype place = before.contains(cell) ? before.indexOf(cell) : kinds.size();
        const bool isChosen = paintedStrategy != nullptr && painted.contains(cell);
        kinds.append(isChosen ? paintedStrategy : round[place % round.size()]);
    }
    map.header.chasers = shortestRound(kinds);
}

} // namespace

void paintCells(Map& map, Paint paint, const QList<Cell>& cells, const Strategy* strategy) {
    if (cells.isEmpty())
        return;
    const Piece* piece = std::get_if<Piece>(&paint);
    const bool isOnlyOne = piece != nullptr && mostOf(kindOf(*piece).role) == 1;
    const std::set<Cell> painted(isOnlyOne ? cells.end() - 1 : cells.begin(), cells.end());
    const QList<Cell> chasers = map.cellsOf(Role::Chaser);
    map.pieces.removeIf([&](const MapPiece& old) {
        return painted.contains(old.cell) || (isOnlyOne && old.role() == kindOf(*piece).role);
    });
    for (const Cell cell : painted) {
        map.grid.set(cell, piece != nullptr ? Tile::Floor : std::get<Tile>(paint));
        if (piece != nullptr)
            map.pieces.append({cell, *piece});
    }
    if (const std::optional<MapPiece> surplus = surplusPiece(map))
        throw Error(pieceLimitMessage(surplus->role()));
    if (piece != nullptr)
        std::ranges::sort(map.pieces, std::less{}, &MapPiece::cell);
    followChasers(map, chasers, painted, strategy);
}

void resizeMap(Map& map, Size size) {
    if (std::min(size.width, size.height) < 1 || std::max(size.width, size.height) > limits::side)
        throw Error(Text::tr("A side must be from 1 to %1 cells").arg(limits::side));
    const bool bordered = hasClosedBorder(map.grid);
    const int margin = bordered ? 1 : 0;
    Grid resized(size, Tile::Floor);
    for (int y = 0; y < map.grid.height() - margin; ++y)
        for (int x = 0; x < map.grid.width() - margin; ++x)
            resized.set({x, y}, map.grid.at({x, y}));
    if (bordered)
        resized.setBorder(Tile::Wall);
    map.grid = resized;
    const QList<Cell> chasers = map.cellsOf(Role::Chaser);
    map.pieces.removeIf([&](const MapPiece& piece) { return !resized.isFloor(piece.cell); });
    followChasers(map, chasers);
}

void clearMap(Map& map) {
    const QList<Cell> chasers = map.cellsOf(Role::Chaser);
    map.grid = Grid::room(map.grid.size());
    map.pieces.clear();
    followChasers(map, chasers);
}

MapHeader withHolesFollowed(const Map& map, const QList<Cell>& holesBefore) {
    const QList<Cell> holes = map.cellsOf(Role::Hole);
    MapHeader header = map.header;
    for (Wave& wave : header.waves)
        for (RatGroup& group : wave)
            if (group.hole >= 1 && group.hole <= holesBefore.size())
                group.hole = static_cast<int>(holes.indexOf(holesBefore[group.hole - 1])) + 1;
    return header;
}

StrategyList shownChasers(const Map& map) {
    const StrategyList& named = map.header.chasers;
    return named.isEmpty() || named.contains(&noStrategy) ? StrategyList{&sightStrategy} : named;
}

} // namespace gridchase
