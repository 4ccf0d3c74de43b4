// Prints how the bots fare in Roundup, or records a three-star win of each level. docs/balance.md
// has the method.

#include "core/base/parsing.h"
#include "core/formats/recording_file.h"
#include "core/generators/generators.h"
#include "core/grid/walk.h"
#include "core/modes/modes.h"
#include "core/roundup/feeding.h"
#include "core/rules/level.h"
#include "core/strategies/strategy.h"
#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/roundup_bot.h"
#include "tests/benchmarks/star_search.h"
#include "tests/support/perfect_cat.h"

#include <QCommandLineParser>
#include <QDir>
#include <QTextStream>

using namespace gridchase;
using namespace gridchase::bench;

namespace {

// In the order of RoundupBot::Style, whose last is only for recording.
const QStringList styleNames{"pens", "never-builds", "cages", "sits", "hides", "charges"};

struct RoundupTrial {
    Options first; // the seed goes up from game to game
    int games = 0;
};

// The traps of a drawn level are the same in every game, and take longer to find than a game.
RoundupResult playGame(Game& game, RoundupBot::Style style) {
    static std::optional<Traps> traps;
    static std::pair<Grid, QList<Cell>> board;
    const State& start = game.state();
    if (const std::pair now(start.grid, start.roundup->holes + start.roundup->plates);
        std::exchange(board, now) != now)
        traps.emplace(start);
    RoundupBot bot(style, *traps, start.options.seed);
    return playRoundup(game, bot);
}

void addRoundupRow(const Table& table, RoundupBot::Style style, RoundupTrial trial) {
    int won = 0;
    int unharmed = 0;
    int robbed = 0;
    double score = 0;
    Samples seconds;
    Samples pens;
    for (int number = 0; number < trial.games; ++number, ++trial.first.seed) {
        Game game(trial.first);
        const auto [end, livesLost] = playGame(game, style);
        score += end.score;
        pens.add(end.roundup->biggestPen);
        robbed += cheeseLeft(end) == 0 ? 1 : 0;
        if (end.status != Status::Won)
            continue;
        ++won;
        unharmed += livesLost == 0 ? 1 : 0;
        seconds.add(static_cast<double>(end.ticks) / ticksPerSecond);
    }
    const auto percent = [&](int count) { return fixed(100.0 * count / trial.games); };
    table.addRow({fixed(trial.first.level), percent(won), percent(unharmed), percent(robbed),
                  fixed(score / trial.games), fixed(pens.median()), fixed(seconds.median())});
}

void recordThreeStars(const Options& options, const QDir& folder) {
    constexpr int mostTries = 3000;
    const std::optional<Game> game = winThreeStars(options, mostTries);
    if (!game)
        throw Error(QStringLiteral("found no way to three stars in level %1").arg(options.level));
    saveRecording(
        game->run(),
        folder.filePath(QStringLiteral("%1.chase").arg(options.level, 2, 10, QChar(u'0'))));
}

// Three chasers and the cat, at random on a looped maze.
void printPackTrial(int games) {
    const Table table("Against a perfect cat", {"Three of", "Caught %"});
    for (const Strategy* strategy : {&packStrategy, &pathStrategy}) {
        Random random{5};
        int caught = 0;
        for (int game = 0; game < games; ++game) {
            Map map{makeMaze({13, 13}, 1, 30, random)};
            std::vector<Cell> floor = largestArea(map.grid);
            for (const Piece piece : {Piece::Cat, Piece::Chaser, Piece::Chaser, Piece::Chaser}) {
                map.pieces.append({random.pick(floor), piece});
                std::erase(floor, map.pieces.last().cell);
            }
            const State level =
                startLevel({.mode = &pursuitMode, .chasers = {strategy}, .map = map});
            caught += testing::PerfectCat(level).staysFree() ? 0 : 1;
        }
        table.addRow({strategy->name, fixed(100.0 * caught / games)});
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Prints how the bots fare in Roundup.");
    parser.addHelpOption();
    parser.addOptions({
        {"bots", "The bots that play.", "names", styleNames.join(u',')},
        {"mode", "roundup or daily.", "name", "roundup"},
        {"from", "The first level.", "number", "1"},
        {"to", "The last level.", "number", "25"},
        {"games", "Games a level.", "count", "100"},
        {"seed", "The seed of each level's first game.", "number", "1"},
        {"pack", "Instead, set pack and path against a cat that plays perfectly."},
        {"record", "Instead, write a three-star win of each level here.", "folder"},
    });
    parser.process(application);

    RoundupTrial trial{
        {.mode = parseMode(parser.value("mode")), .seed = parseSeed(parser.value("seed"))},
        parseInt("games", parser.value("games"), 1, limits::counter)};
    if (trial.first.mode->roundupRules == nullptr)
        refuseIn(*trial.first.mode);
    const auto forEachLevel = [&](const auto& work) {
        for (trial.first.level = parseLevel(parser.value("from"));
             trial.first.level <= parseLevel(parser.value("to")); ++trial.first.level)
            work();
    };
    if (parser.isSet("pack")) {
        printPackTrial(trial.games);
        return 0;
    }
    if (parser.isSet("record")) {
        forEachLevel([&] { recordThreeStars(trial.first, parser.value("record")); });
        return 0;
    }
    for (const QString& name : parser.value("bots").split(u',')) {
        const auto style = static_cast<RoundupBot::Style>(parseChoice("bot", name, styleNames));
        const Table table(name, {"Level", "Won %", "No life lost %", "Robbed %", "Mean score",
                                 "Median best pen", "Median win, s"});
        forEachLevel([&] { addRoundupRow(table, style, trial); });
    }
    return 0;
} catch (const Error& error) {
    QTextStream(stderr) << "roundup_balance: " << error.message() << '\n';
    return 2;
}
