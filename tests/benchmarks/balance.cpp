// Prints how often a bot wins each level of the timed modes. docs/balance.md has the method.

#include "core/base/error.h"
#include "core/base/parsing.h"
#include "core/modes/modes.h"
#include "core/rules/level.h"
#include "core/rules/real_time.h"
#include "tests/benchmarks/bot.h"
#include "tests/benchmarks/harness.h"

#include <QCommandLineParser>
#include <QTextStream>

using namespace gridchase;
using namespace gridchase::bench;

namespace {

constexpr int patienceTicks = 180 * ticksPerSecond;

struct Trial {
    QList<int> levels;
    std::uint32_t firstSeed = 0;
    int games = 0;
};

State playLevel(const Options& options, Bot::Fences fences) {
    State state = startLevel(options);
    Bot bot(fences);
    Events events;
    RouteCache routes;
    while (state.status != Status::Won && state.status != Status::Over &&
           state.ticks < patienceTicks) {
        if (state.status == Status::Caught)
            state.mode().apply(state, command::NextLife{}, events, routes);
        for (const Command& command : bot.play(state))
            state.mode().apply(state, command, events, routes);
        if (state.status == Status::Ready)
            break; // walled in, with no first move to make
        state.mode().tick(state, events, routes);
        events.clear();
    }
    return state;
}

void printWinRates(const Mode& mode, Bot::Fences fences, const Trial& trial) {
    const Table table(QString(mode.title) + (fences == Bot::Fences::Used ? " with fences" : ""),
                      {"Level", "Won %", "No life lost %", "Gave up %", "Median win, s"});
    for (const int level : trial.levels) {
        int won = 0;
        int unharmed = 0;
        int gaveUp = 0;
        Samples seconds;
        for (int game = 0; game < trial.games; ++game) {
            const State end =
                playLevel({.mode = &mode, .seed = trial.firstSeed + game, .level = level}, fences);
            gaveUp += end.isInPlay() ? 1 : 0;
            if (end.status != Status::Won)
                continue;
            ++won;
            unharmed += end.lives == mode.lives ? 1 : 0;
            seconds.add(static_cast<double>(end.ticks) / ticksPerSecond);
        }
        const auto percent = [&](int count) { return fixed(100.0 * count / trial.games); };
        table.addRow({fixed(level), percent(won), percent(unharmed), percent(gaveUp),
                      fixed(seconds.median())});
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Prints a bot's win rates in the timed modes.");
    parser.addHelpOption();
    parser.addOptions({
        {"modes", "The modes to play.", "names", "hunt,rats,ghost"},
        {"levels", "The levels to play.", "numbers",
         "1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,25,30"},
        {"games", "Games a level.", "count", "200"},
        {"seed", "The seed of each level's first game.", "number", "1"},
    });
    parser.process(application);

    constexpr int mostGames = 100'000;
    Trial trial;
    trial.firstSeed = parseSeed(parser.value("seed"));
    trial.games = static_cast<int>(parseNumber("games", parser.value("games"), 1, mostGames));
    for (const QString& level : parser.value("levels").split(u','))
        trial.levels.append(parseLevel(level));
    for (const QString& name : parser.value("modes").split(u',')) {
        const Mode& mode = *parseMode(name);
        if (!mode.isTimed)
            throw Error(name + " is not a timed mode");
        printWinRates(mode, Bot::Fences::Never, trial);
        if (mode.hasFences)
            printWinRates(mode, Bot::Fences::Used, trial);
    }
    return 0;
} catch (const Error& error) {
    QTextStream(stderr) << "balance: " << error.message() << '\n';
    return 2;
}
