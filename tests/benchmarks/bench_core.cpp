// The benchmarks that need no window. Map files given as arguments join the distance fields.

#include "core/base/error.h"
#include "core/formats/bundled_maps.h"
#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/game/session.h"
#include "core/grid/distance_field.h"
#include "core/grid/walk.h"
#include "core/modes/modes.h"
#include "core/packs/level_pack.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"
#include "core/rules/real_time.h"
#include "tests/benchmarks/harness.h"

#include <QCommandLineParser>
#include <QTextStream>

#ifdef GRIDCHASE_HAS_LIBTCOD
#include <libtcod/path.hpp>

#include <numbers>
#endif

using namespace gridchase;
using namespace gridchase::bench;

namespace {

constexpr int repeats = 21;
constexpr int msPerSecond = 1000;
constexpr int secondsPerMinute = 60;

// The processor time of one second of Rats, with the cat running about.
double secondOfRulesMs(State& state, Random& player) {
    Events events;
    RouteCache routes;
    state.mode().apply(state, command::Hold{player.pick(directions)}, events, routes);
    return cpuMs([&] {
        for (int count = 0; count < ticksPerSecond; ++count)
            state.mode().tick(state, events, routes);
    });
}

void benchRules() {
    const Table table("Rules alone on 256x256, ms for a second of play",
                      {"Level", "1,000 rats", "10,000 rats", "Ratio", "Times real time"});
    for (const int level : {1, 20, limits::level}) {
        const auto start = [&](int rats) {
            return startLevel(
                {.mode = &ratsMode, .level = level, .rats = rats, .size = Size{256, 256}});
        };
        State few = start(limits::rats / 10);
        State many = start(limits::rats);
        Samples fewMs;
        Samples manyMs;
        Random player;
        for (int run = 0; run < repeats; ++run) {
            fewMs.add(secondOfRulesMs(few, player));
            manyMs.add(secondOfRulesMs(many, player));
        }
        table.addRow({fixed(level), fixed(fewMs.median(), 2), fixed(manyMs.median(), 2),
                      fixed(manyMs.median() / fewMs.median(), 1),
                      fixed(msPerSecond / manyMs.median())});
    }
}

#ifdef GRIDCHASE_HAS_LIBTCOD
// It lets a diagonal step cut a corner, so its routes can be shorter than ours.
class LibtcodField {
public:
    explicit LibtcodField(const Grid& grid)
        : map_(grid.width(), grid.height()), search_(&map_, std::numbers::sqrt2_v<float>) {
        for (int y = 0; y < grid.height(); ++y)
            for (int x = 0; x < grid.width(); ++x)
                map_.setProperties(x, y, true, grid.isFloor({x, y}));
    }

    void cover(Cell goal) { search_.compute(goal.x, goal.y); }

private:
    TCODMap map_;
    TCODDijkstra search_;
};
#endif

// Both searches keep their memory from one goal to the next, and take the same goals in turn.
QStringList distanceFieldRow(const Map& map) {
    const std::vector<Cell> floor = largestArea(map.grid);
    Random random;
    DistanceField ours;
    Samples ourMs;
#ifdef GRIDCHASE_HAS_LIBTCOD
    LibtcodField theirs(map.grid);
    Samples theirMs;
#endif
    for (int run = 0; run < repeats; ++run) {
        const Cell goal = random.pick(floor);
        ourMs.add(cpuMs([&] {
            ours.aimAt(map.grid, goal);
            ours.coverWholeMap();
        }));
#ifdef GRIDCHASE_HAS_LIBTCOD
        theirMs.add(cpuMs([&] { theirs.cover(goal); }));
#endif
    }
    QStringList row{map.name, describe(map.grid.size()), fixed(ourMs.median(), 2)};
#ifdef GRIDCHASE_HAS_LIBTCOD
    row << fixed(theirMs.median(), 2) << fixed(theirMs.median() / ourMs.median(), 1);
#endif
    return row;
}

void benchDistanceFields(const QList<Map>& givenMaps) {
    const Table table("A whole-map distance field",
                      {"Map", "Size", "Ours, ms", "libtcod, ms", "Times as fast"});
    for (const int side : {256, 512})
        for (const auto make : {scatteredMap, mazeMap, streetMap})
            table.addRow(distanceFieldRow(make(side)));
    for (const Map& map : givenMaps)
        table.addRow(distanceFieldRow(map));
}

void benchPuzzles() {
    const Table table("Making a Pursuit puzzle",
                      {"Level", "Size", "Chasers", "Median par", "Median, ms", "Slowest, ms"});
    for (const int level : {1, 3, 5, 7, 9, 12, 15, 20, 30, limits::level}) {
        Samples ms;
        Samples pars;
        State state;
        for (std::uint32_t seed = 0; seed < repeats; ++seed) {
            ms.add(cpuMs(
                [&] { state = startLevel({.mode = &pursuitMode, .seed = seed, .level = level}); }));
            pars.add(state.par.value_or(0));
        }
        table.addRow({fixed(level), describe(state.grid.size()),
                      QString::number(state.chasers.size()), fixed(pars.median()),
                      fixed(ms.median()), fixed(ms.largest())});
    }
}

void benchSolving() {
    const Table table("Solving a puzzle", {"Puzzle", "Verdict", "Moves", "ms"});
    const auto timeOf = [](const Options& options) {
        const State state = startLevel(options);
        Plan plan;
        const double ms = cpuMs([&] { plan = pursuitMode.solve(state, {}); });
        return std::pair(ms, plan);
    };
    const auto addRow = [&](const QString& name, const Options& options) {
        constexpr std::array verdicts{"par", "some win", "no win", "unknown"};
        const auto [ms, plan] = timeOf(options);
        table.addRow({name, verdicts[static_cast<std::size_t>(plan.verdict)],
                      QString::number(plan.moves.size()), fixed(ms)});
    };
    const Options slowest = std::ranges::max(puzzleBook().levels, {}, [&](const PackLevel& puzzle) {
                                return timeOf(puzzle.options).first;
                            }).options;
    addRow("The slowest of the book, " + slowest.map->header.title, slowest);
    for (const int planks : {1, 2, 3})
        addRow(QStringLiteral("Level 12, seed 1, %1 planks").arg(planks),
               {.mode = &pursuitMode, .seed = 1, .level = 12, .planks = planks});

    Map larder = mapOfPieces(startLevel({.mode = &pursuitMode, .seed = 1, .level = 7}));
    Letters letters = lettersOf(larder);
    for (QByteArray& row : letters)
        row.replace(letterOf(Tile::Floor), letterOf(Piece::Fish));
    setLetters(larder, letters);
    addRow(QStringLiteral("Level 7, seed 1, with %1 fish").arg(larder.cellsOf(Role::Fish).size()),
           {.mode = &pursuitMode, .map = larder, .goal = Goal::Fish});
}

// A player who mashes keys and goes on for ever, with the timeline recording.
void playOneMinute(Game& game, Random& player) {
    constexpr int keysPerSecond = 4;
    for (int key = 0; key < keysPerSecond * secondsPerMinute; ++key) {
        if (runHasEnded(game.state()))
            game.submit(input::NewBoard{});
        else if (!game.state().isInPlay())
            game.submit(input::Continue{});
        game.submit(command::Hold{player.pick(directions)});
        game.submit(input::Advance{msPerSecond / keysPerSecond});
    }
}

// Random keys, so games are short and many boards are made.
void benchReplay() {
    constexpr int minutes = 10;
    const Table table("Checking a recording of ten minutes of Hunt",
                      {"Level", "Inputs", "Median, ms"});
    for (const int level : {1, 12}) {
        Game game(Options{.mode = &huntMode, .level = level});
        Recording recording = game.run();
        Random player;
        const auto take = [&](const Input& input) {
            recording.inputs.add(game.submit(input).taken);
        };
        for (int ticks = 0; ticks < minutes * secondsPerMinute * ticksPerSecond;) {
            if (!game.state().isInPlay())
                take(runHasEnded(game.state()) ? Input(input::NewBoard{}) : input::Continue{});
            const int before = game.moment();
            take(command::Hold{player.pick(directions)});
            take(input::Advance{200});
            ticks += game.moment() - before;
        }
        const QString text = recordingHead(recording.start) + recording.inputs.text();
        Samples samples;
        for (int round = 0; round < repeats; ++round)
            samples.add(cpuMs([&] { RecordingFile(text, "bench").play(); }));
        table.addRow({fixed(level), QString::number(recording.inputs.text().count('\n')),
                      fixed(samples.median())});
    }
}

void benchLongPlay() {
    constexpr int minutesPerColumn = 10;
    constexpr int minutesPerHour = 60;
    QStringList headings{"Mode", "Rats"};
    for (int minute = 0; minute <= minutesPerHour; minute += minutesPerColumn)
        headings.append(QString("%1 min").arg(minute));
    const Table table("Resident MiB over an hour of play", headings);

    // Hunt goes through many short games, and Rats stays in one level for the whole hour.
    for (const Options& options :
         {Options{.mode = &huntMode}, Options{.mode = &ratsMode, .rats = limits::rats}}) {
        Game game(options);
        Random player;
        QStringList row{options.mode->title, fixed(options.rats), fixed(residentMiB(), 1)};
        for (int minute = 1; minute <= minutesPerHour; ++minute) {
            playOneMinute(game, player);
            if (minute % minutesPerColumn == 0)
                row.append(fixed(residentMiB(), 1));
        }
        table.addRow(row);
    }
}

} // namespace

int main(int argc, char** argv) try {
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.setApplicationDescription("Prints medians of processor time, and memory use.");
    parser.addHelpOption();
    parser.addPositionalArgument("maps", "More maps for the distance fields.", "[maps...]");
    parser.process(application);
    QList<Map> maps;
    for (const QString& path : parser.positionalArguments())
        maps.append(loadMap(path));

    benchLongPlay(); // first, so that memory freed by the others cannot hide any growth
    benchRules();
    benchDistanceFields(maps);
    benchPuzzles();
    benchSolving();
    benchReplay();
    return 0;
} catch (const Error& error) {
    QTextStream(stderr) << "bench_core: " << error.message() << '\n';
    return 2;
}
