#include "tests/benchmarks/puzzle_composer.h"

#include "core/grid/walk.h"
#include "core/solver/solver.h"
#include "tests/benchmarks/puzzle_study.h"

#include <cmath>

namespace gridchase::bench {
namespace {

// A board that takes more would be slow to search, and hard to think through.
constexpr int draftEffort = solverEffort / 10;

// A board's merit is counted in the bits of Study::choiceBits.
constexpr double meritOfBend = 0.6;
constexpr double costOfDoubledWins = 0.7;
constexpr double costOfCorner = 0.3;
constexpr double costOfCell = 0.08;
constexpr double costOfMoveOffPar = 1.5;
constexpr double costOfSparePart = 8;
constexpr double worthless = -1000;
// At first a change may lose this much, so that the search can leave a dead end.
constexpr double firstTolerance = 2;

constexpr char wallLetter = static_cast<char>(Tile::Wall);
constexpr char floorLetter = static_cast<char>(Tile::Floor);

Map draftOf(const Recipe& recipe, const Letters& rows) {
    Map map{.header = recipe.header};
    setLetters(map, rows);
    return map;
}

// Straight walls and plain rooms have few corners.
double clutterOf(const Grid& grid) {
    double clutter = 0;
    const auto wall = [&](int x, int y) { return grid.at({x, y}) == Tile::Wall ? 1 : 0; };
    for (int y = 1; y < grid.height(); ++y)
        for (int x = 1; x < grid.width(); ++x)
            clutter += costOfCell + costOfCorner * std::abs(wall(x, y) + wall(x - 1, y - 1) -
                                                            wall(x - 1, y) - wall(x, y - 1));
    return clutter;
}

bool isAllInReach(const Map& map) {
    qsizetype open = 0;
    for (const QByteArray& row : map.grid.rows())
        open += row.size() - row.count(wallLetter);
    return std::ssize(Walk(map.grid, *map.cat()).cells()) == open;
}

int movesOffPar(const Recipe& recipe, int par) {
    return std::abs(par - std::clamp(par, recipe.shortestPar, recipe.longestPar));
}

// Below `needed` it is only an upper bound, which saves the searches for spare parts.
double meritOf(const Recipe& recipe, const Map& map, double needed) {
    if (!isAllInReach(map))
        return worthless;
    const State start = startOf(map);
    const auto study = studyOf(start, draftEffort);
    if (!study)
        return worthless;
    const int par = static_cast<int>(study->solution.size());
    double merit = study->choiceBits - costOfDoubledWins * std::log2(study->shortestWins) -
                   clutterOf(map.grid) - costOfMoveOffPar * movesOffPar(recipe, par);
    for (int index = 1; index < par; ++index)
        merit += study->solution[index] == study->solution[index - 1] ? 0 : meritOfBend;
    if (merit < needed)
        return merit;
    return merit -
           costOfSparePart * static_cast<double>(sparePartsOf(start, par, draftEffort).size());
}

char& anyLetterIn(Letters& rows, Random& random) {
    QByteArray& row = rows[1 + random.below(rows.size() - 2)];
    return row[1 + random.below(row.size() - 2)];
}

Letters firstDraft(const Recipe& recipe, Random& random) {
    constexpr int cellsPerWall = 9;
    Letters rows = Grid::room(recipe.size).rows();
    for (const char letter : recipe.letters)
        for (bool isPlaced = false; !isPlaced;)
            if (char& place = anyLetterIn(rows, random); place == floorLetter) {
                place = letter;
                isPlaced = true;
            }
    for (int wall = 0; wall < recipe.size.area() / cellsPerWall; ++wall)
        if (char& place = anyLetterIn(rows, random); place == floorLetter)
            place = wallLetter;
    return rows;
}

// Builds or removes a wall, or moves something else, and perhaps does so again.
Letters varied(Letters rows, Random& random) {
    do {
        char& letter = anyLetterIn(rows, random);
        if (letter == floorLetter || letter == wallLetter)
            letter = letter == floorLetter ? wallLetter : floorLetter;
        else
            std::swap(letter, anyLetterIn(rows, random));
    } while (random.oneIn(2));
    return rows;
}

// The board with one row or column less, or with one cell changed between wall and floor.
QList<Letters> trimsOf(const Letters& rows) {
    QList<Letters> trims;
    for (int y = 1; y + 1 < rows.size(); ++y)
        trims.emplace_back(rows).removeAt(y);
    for (int x = 1; x + 1 < rows.front().size(); ++x) {
        for (QByteArray& row : trims.emplace_back(rows))
            row.remove(x, 1);
        for (int y = 1; y + 1 < rows.size(); ++y)
            trims.emplace_back(rows)[y][x] = rows[y][x] == wallLetter ? floorLetter : wallLetter;
    }
    trims.removeIf([&](const Letters& trim) {
        const auto things = [](const Letters& of) {
            const QByteArray all = of.join();
            return all.size() - all.count(wallLetter) - all.count(floorLetter);
        };
        return things(trim) != things(rows);
    });
    return trims;
}

bool isSound(const Recipe& recipe, const Map& map) {
    if (!isAllInReach(map))
        return false;
    const State start = startOf(map);
    const int par = static_cast<int>(solveChase(start, {}, draftEffort).moves.size());
    return movesOffPar(recipe, par) == 0 && sparePartsOf(start, par, draftEffort).isEmpty();
}

Map trimmed(const Recipe& recipe, const Map& map) {
    for (const Letters& rows : trimsOf(lettersOf(map)))
        if (const Map trim = draftOf(recipe, rows);
            clutterOf(trim.grid) + costOfCell < clutterOf(map.grid) && isSound(recipe, trim))
            return trimmed(recipe, trim);
    return map;
}

} // namespace

std::optional<Map> compose(const Recipe& recipe, Random& random) {
    Letters rows;
    double merit = worthless;
    for (int left = recipe.changes; left > 0; --left) {
        const Letters next = merit > worthless ? varied(rows, random) : firstDraft(recipe, random);
        const double needed = merit - firstTolerance * left / recipe.changes;
        if (const double nextMerit = meritOf(recipe, draftOf(recipe, next), needed);
            nextMerit >= needed) {
            rows = next;
            merit = nextMerit;
        }
    }
    const Map map = draftOf(recipe, rows);
    return isSound(recipe, map) ? std::optional(trimmed(recipe, map)) : std::nullopt;
}

} // namespace gridchase::bench
