#include "tests/support/boards.h"

#include "core/formats/map_file.h"
#include "core/rules/level.h"

namespace gridchase::testing {

Map mapOf(const Rows& rows) {
    return parseMap(rows.join(u'\n'), QStringLiteral("test.grid"));
}

Grid gridOf(const Rows& rows) {
    return mapOf(rows).grid;
}

Options optionsOn(const Mode& mode, const Rows& rows, const QString& chasers) {
    return {.mode = &mode,
            .seed = 1,
            .chasers = chasers.isEmpty() ? StrategyList{} : parseStrategies(chasers),
            .map = mapOf(rows)};
}

State stateOn(const Mode& mode, const Rows& rows, const QString& chasers) {
    return startLevel(optionsOn(mode, rows, chasers));
}

Game gameOn(const Mode& mode, const Rows& rows, const QString& chasers) {
    return Game(optionsOn(mode, rows, chasers));
}

Options seeded(const Mode& mode, std::uint32_t seed, int level) {
    return {.mode = &mode, .seed = seed, .level = level};
}

Game gameFrom(const State& state) {
    return Game(Attempt{state});
}

void changeOptions(Game& game, const Options& options) {
    game.submit(input::SetOptions::between(game.state().options, options));
}

void play(Game& game, const QString& moves) {
    for (const QChar letter : moves) {
        const qsizetype index = QStringView(u"UDLR").indexOf(letter);
        game.submit(commandFor(letter == u'.' ? Move() : Move(directions.at(index))));
    }
}

void play(Game& game, const QList<Move>& moves) {
    for (const Move move : moves)
        game.submit(commandFor(move));
}

Map chaseOn(const Grid& grid, Cell cat, Cell chaser, std::optional<Cell> exit) {
    Map map{grid, {{cat, Piece::Cat}, {chaser, Piece::Chaser}}};
    if (exit)
        map.pieces.append({*exit, Piece::Exit});
    return map;
}

Grid randomGrid(Size size, int wallPercent, Random& random) {
    Grid grid(size, Tile::Floor);
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            if (random.below(100) < wallPercent)
                grid.set({x, y}, Tile::Wall);
    return grid;
}

Cell randomFloor(const Grid& grid, Random& random) {
    for (;;)
        if (const Cell cell{random.below(grid.width()), random.below(grid.height())};
            grid.isFloor(cell))
            return cell;
}

} // namespace gridchase::testing
