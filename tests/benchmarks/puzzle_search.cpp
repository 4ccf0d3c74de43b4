// Searches for Pursuit puzzles and prints them as map files, or plays a map's solution through.

#include "core/base/error.h"
#include "core/base/parsing.h"
#include "core/formats/map_file.h"
#include "core/modes/modes.h"
#include "core/rules/turn.h"
#include "core/solver/solver.h"
#include "core/strategies/strategy.h"
#include "tests/benchmarks/puzzle_composer.h"
#include "tests/benchmarks/puzzle_study.h"

#include <QCommandLineParser>
#include <QTextStream>

using namespace gridchase;
using namespace gridchase::bench;

namespace {

// U, D, L or R for a step, its lower case for a plank, and a dot for a wait.
QChar letterOfMove(Move move, Cell cat) {
    for (const Direction way : directions) {
        const QChar initial = QChar::fromLatin1(*nameOf(way));
        if (move == Move(way))
            return initial.toUpper();
        if (move == Move(Lay{cat + way}))
            return initial;
    }
    return u'.';
}

QString frameOf(const State& start, const Position& position) {
    Letters rows = start.grid.rows();
    const auto draw = [&](Cell cell, Paint paint) { rows[cell.y][cell.x] = letterOf(paint); };
    if (start.exit)
        draw(*start.exit, Piece::Exit);
    for (const Cell plank : position.planks)
        draw(plank, Tile::Fence);
    for (const Cell fish : position.fish)
        draw(fish, Piece::Fish);
    draw(position.cat, Piece::Cat);
    QString caption = "cat " + describe(position.cat) + ", chasers";
    for (const ChaserPosition& chaser : position.chasers) {
        draw(chaser.cell, Piece::Chaser);
        caption += ' ' + describe(chaser.cell);
    }
    return caption + '\n' + rows.join('\n');
}

void printPuzzle(const Map& map, bool withFrames) {
    const State start = startOf(map);
    const auto study = studyOf(start, solverEffort);
    if (!study)
        throw Error(map.name + ": it cannot be won, or has too many positions to study");
    QString moves;
    QString frames;
    RouteCache routes;
    Position position = start.position();
    for (const Move move : study->solution) {
        moves += letterOfMove(move, position.cat);
        takeTurn(start, position, move, routes);
        frames += moves.back() + (": " + frameOf(start, position)) + "\n\n";
    }
    const int par = static_cast<int>(moves.size());
    QTextStream out(stdout);
    out << "; par " << par << ": " << moves << "\n; " << study->positions << " positions, "
        << study->shortestWins << " shortest wins, " << qRound(study->choiceBits) << " bits\n";
    for (const QString& part : sparePartsOf(start, par, solverEffort))
        out << "; it could do without " << part << '\n';
    out << mapLines(map).join(u'\n') << "\n\n" << (withFrames ? frames : QString());
}

Recipe recipeFrom(const QCommandLineParser& parser) {
    constexpr int mostFish = 8;
    constexpr int longestPar = 200;
    const auto number = [&](const char* name, int low, int high) {
        return parseInt(name, parser.value(name), low, high);
    };
    const int fish = number("fish", parser.isSet("no-exit") ? 1 : 0, mostFish);
    Recipe recipe{.size = parseSize(parser.value("size")),
                  .header = {.mode = &pursuitMode,
                             .chasers = parseStrategies(parser.value("chasers")),
                             .planks = parsePlanks(parser.value("planks")),
                             .goal = fish > 0 ? Goal::Fish : Goal::Exit},
                  .letters = parser.value("tiles").toLatin1(),
                  .shortestPar = number("min-par", 1, longestPar),
                  .changes = number("changes", 1, limits::counter)};
    recipe.longestPar = number("max-par", recipe.shortestPar, longestPar);
    for (const char letter : std::as_const(recipe.letters))
        if (!QByteArray("|^V<>").contains(letter))
            throw Error("tiles must be among | ^ V < >");
    recipe.letters.append(letterOf(Piece::Cat))
        .append(recipe.header.chasers.size(), letterOf(Piece::Chaser))
        .append(fish, letterOf(Piece::Fish))
        .append(parser.isSet("no-exit") ? 0 : 1, letterOf(Piece::Exit));
    if (recipe.letters.size() > Grid::room(recipe.size).rows().join().count(letterOf(Tile::Floor)))
        throw Error("the board is too small for all that");
    return recipe;
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Searches for Pursuit puzzles, and prints them as map files.");
    parser.addHelpOption();
    parser.addPositionalArgument("maps", "Show these solutions frame by frame instead.",
                                 "[MAP...]");
    parser.addOptions({
        {"size", "The board with its border, before trimming.", "WxH", "8x7"},
        {"chasers", "One strategy for each chaser.", "names", "sight"},
        {"planks", "The planks that a win must need.", "count", "0"},
        {"fish", "The fish to eat.", "count", "0"},
        {"no-exit", "The last fish wins."},
        {"tiles", "A letter for each flap or gangway, such as \"||>\".", "letters"},
        {"min-par", "The shortest par.", "moves", "8"},
        {"max-par", "The longest par.", "moves", "20"},
        {"boards", "The random boards to start from.", "count", "10"},
        {"changes", "The changes to try on each board.", "count", "2000"},
        {"seed", "The same seed gives the same puzzles.", "number", "1"},
    });
    parser.process(application);

    for (const QString& path : parser.positionalArguments())
        printPuzzle(loadMap(path), true);
    if (!parser.positionalArguments().isEmpty())
        return 0;
    const Recipe recipe = recipeFrom(parser);
    Random random{parseSeed(parser.value("seed"))};
    for (int left = parseInt("boards", parser.value("boards"), 1, limits::counter); left > 0;
         --left)
        if (const auto puzzle = compose(recipe, random))
            printPuzzle(*puzzle, false);
    return 0;
} catch (const std::exception& error) {
    QTextStream(stderr) << "compose: " << QString::fromUtf8(error.what()) << '\n';
    return 2;
}
