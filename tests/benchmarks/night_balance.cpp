// Prints how the bots fare in Night Watch, or records a winning run. docs/balance.md has the
// method.

#include "core/base/error.h"
#include "core/base/parsing.h"
#include "core/formats/recording_file.h"
#include "core/modes/modes.h"
#include "core/night/charm.h"
#include "core/night/level.h"
#include "core/night/rules.h"
#include "core/night/run.h"
#include "core/rules/level.h"
#include "tests/benchmarks/harness.h"
#include "tests/benchmarks/night_run.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QMap>
#include <QTextStream>

using namespace gridchase;
using namespace gridchase::bench;

namespace {

using Style = RoundupBot::Style;

const QStringList nightBotNames{"pens",    "plugs",        "boxes", "corridor",
                                "hostage", "never-builds", "calls"};
constexpr std::array nightBotStyles{
    Style::Pens,         Style::PlugsHole,   Style::BoxesCheese, Style::KeepsToCorridor,
    Style::HoldsHostage, Style::NeverBuilds, Style::Calls};

struct RunReport {
    QList<BoardReport> boards;
    bool isWon = false;
};

using Runs = QList<RunReport>;

bool hasWonRun(const Game& game) {
    return game.state().status == Status::Won && runHasEnded(game.state());
}

// No run has charms so soon, so this shows the most that they could do.
Game gameWith(const Options& options, const QStringList& charmNames) {
    if (charmNames.isEmpty())
        return Game(options);
    State state = startLevel(options);
    for (const QString& name : charmNames)
        state.night->run.charms.append({parseCharm(name)});
    return Game(Attempt{continueRun(state, nightBoardFor(state, options, 0))});
}

double sumOf(const QList<BoardReport>& boards, int BoardReport::*field) {
    double sum = 0;
    for (const BoardReport& board : boards)
        sum += board.*field;
    return sum;
}

QStringList summaryOf(const Runs& runs) {
    constexpr int earlyBoards = 3;
    QList<BoardReport> all;
    double early = 0;
    Samples minutes;
    for (const RunReport& run : runs) {
        all += run.boards;
        early += sumOf(run.boards.mid(0, earlyBoards), &BoardReport::points);
        if (run.isWon)
            minutes.add(sumOf(run.boards, &BoardReport::ticks) / ticksPerSecond / 60);
    }
    const auto count = static_cast<double>(runs.size());
    const auto share = [&](auto part, auto whole) {
        return fixed(100 * sumOf(all, part) / std::max(1.0, sumOf(all, whole)), 1);
    };
    return {
        fixed(100 * static_cast<double>(std::ranges::count(runs, true, &RunReport::isWon)) / count),
        fixed(static_cast<double>(all.size()) / count, 1),
        fixed(early / count),
        share(&BoardReport::reusedPens, &BoardReport::pens),
        share(&BoardReport::idleTicks, &BoardReport::ticks),
        fixed(minutes.median(), 1)};
}

// What is lost on the boards that share each of the keys that a board has.
void printLosses(const QString& title, const Runs& runs,
                 const std::function<QStringList(const BoardReport&, int number)>& keysOf) {
    QMap<QString, QList<BoardReport>> groups;
    for (const RunReport& run : runs)
        for (int index = 0; index < run.boards.size(); ++index)
            for (const QString& key : keysOf(run.boards[index], index + 1))
                groups[key].append(run.boards[index]);
    const Table table(title, {"Group", "Boards", "Thefts", "Lives lost", "Points", "Seconds"});
    for (const QString& key : groups.keys()) {
        const QList<BoardReport> boards = groups.value(key);
        const auto mean = [&boards](auto field) {
            return sumOf(boards, field) / static_cast<double>(boards.size());
        };
        table.addRow({key, QString::number(boards.size()), fixed(mean(&BoardReport::wedgesLost), 2),
                      fixed(mean(&BoardReport::livesLost), 2), fixed(mean(&BoardReport::points)),
                      fixed(mean(&BoardReport::ticks) / ticksPerSecond)});
    }
}

void printDetails(const Runs& runs) {
    printLosses("By board", runs, [](const BoardReport&, int number) {
        return QStringList{QString::number(number)};
    });
    printLosses("By twist", runs,
                [](const BoardReport& board, int) { return QStringList{board.twist->name}; });
    printLosses("By charm", runs, [](const BoardReport& board, int) {
        QStringList names;
        for (const HeldCharm& held : board.charms)
            names.append(held.charm->name);
        return names;
    });
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Prints how the bots fare in Night Watch.");
    parser.addHelpOption();
    parser.addOptions({
        {"bots", "The bots that play: " + nightBotNames.join(u','), "names", "pens"},
        {"mode", "night or tonight.", "name", "night"},
        {"tier", "The tier.", "number", "1"},
        {"runs", "Runs for each bot.", "count", "100"},
        {"seed", "The seed of the first run.", "number", "1"},
        {"to", "The last board that is played.", "number", "9"},
        {"well", "Pick charms and boards well, and not at random."},
        {"only", "Take no charms but these.", "names"},
        {"with", "Begin with these charms.", "names"},
        {"details", "Also print the losses by board, twist and charm."},
        {"record", "Stop at the first run that is won, and write it here.", "file"},
    });
    parser.process(application);
    const Picking picking{parser.isSet("well") ? Picking::Way::Well : Picking::Way::AtRandom,
                          parser.value("only").split(u',', Qt::SkipEmptyParts)};
    const Table table("Night Watch", {"Bot", "Won %", "Boards", "Points on 1-3", "Reused pens %",
                                      "Idle %", "Median win, min"});
    for (const QString& name : parser.value("bots").split(u',')) {
        const Style style = nightBotStyles.at(parseChoice("bot", name, nightBotNames));
        Options options{.mode = parseMode(parser.value("mode")),
                        .seed = parseSeed(parser.value("seed")),
                        .tier = parseTier(parser.value("tier"))};
        if (!options.mode->isNightWatch())
            refuseIn(*options.mode);
        Runs runs;
        for (int left = parseInt("runs", parser.value("runs"), 1, limits::counter); left > 0;
             --left, ++options.seed) {
            Game game = gameWith(options, parser.value("with").split(u',', Qt::SkipEmptyParts));
            const QList<BoardReport> boards =
                playNight(game, style, picking, parseLevel(parser.value("to")));
            runs.append({boards, hasWonRun(game)});
            if (parser.isSet("record") && hasWonRun(game)) {
                saveRecording(game.run(), parser.value("record"));
                break;
            }
        }
        table.addRow(QStringList{name} + summaryOf(runs));
        if (parser.isSet("details"))
            printDetails(runs);
    }
    return 0;
} catch (const Error& error) {
    QTextStream(stderr) << "night_balance: " << error.message() << '\n';
    return 2;
}
