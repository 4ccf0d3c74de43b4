// The window's frame times, opening time, input delay and memory. Map files may follow as
// arguments. With --frames before them, only the feast and the 10,000 rats are timed.

#include "core/base/error.h"
#include "core/formats/map_file.h"
#include "core/generators/generators.h"
#include "core/grid/walk.h"
#include "core/rules/level.h"
#include "core/strategies/strategy.h"
#include "tests/benchmarks/bench_stalls.h"
#include "tests/benchmarks/scratch_window.h"
#include "ui/settings/appearance.h"

#include <QTextStream>

namespace gridchase::bench {
namespace {

void awaitFrame(const FrameClock& clock) {
    QEventLoop loop;
    QObject::connect(&clock, &FrameClock::frameEnded, &loop, &QEventLoop::quit);
    if (clock.isTicking())
        loop.exec();
    QApplication::sendPostedEvents();
}

// Ten seconds on the real timer, with the cat running to and fro.
QStringList timeFrames(TimedApplication& application, ScratchWindow& window,
                       void (*meddle)(Play&) = nullptr) {
    constexpr int frames = 625;
    constexpr int framesPerRun = 40;
    Samples samples;
    while (window.play().prefetcher().isBusy()) // as someone would who looks before the first key
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    application.takeBusyMs();
    for (int frame = 0; frame < frames && window.play().state().isInPlay(); ++frame) {
        if (frame % framesPerRun == 0) {
            window.key(QEvent::KeyRelease, Qt::Key_Left);
            window.key(QEvent::KeyRelease, Qt::Key_Right);
            window.key(QEvent::KeyPress,
                       frame / framesPerRun % 2 == 0 ? Qt::Key_Right : Qt::Key_Left);
            if (meddle != nullptr)
                meddle(window.play());
        }
        awaitFrame(window.clock());
        samples.add(application.takeBusyMs());
    }
    return {QString::number(window.play().state().moves), fixed(samples.median(), 1),
            fixed(samples.percentile(99), 1), fixed(samples.largest(), 1)};
}

// The cat gets a lane to run in, and four chasers start as far from it as can be.
Options farChase(Map map) {
    constexpr int lane = 8;
    const Cell cat = largestArea(map.grid).front();
    map.grid.fill(cat, {lane, 1}, Tile::Floor);
    const Walk walk(map.grid, cat);
    const QList<Cell> far(walk.cells().rbegin(), walk.cells().rend());
    map.pieces = {{cat, Piece::Cat}, {far.value(4), Piece::Rat}};
    for (const Cell cell : far.mid(0, 4))
        map.pieces.append({cell, Piece::Chaser});
    return {.mode = &huntMode, .seed = 1, .chasers = {&pathStrategy}, .map = map};
}

void benchOpening() {
    constexpr int rounds = 7;
    const Table table("Opening a 1024×1024 map, to its first frame",
                      {"Map", "Median ms", "Peak MiB"});
    const QTemporaryDir folder;
    for (const auto& [name, make] :
         {std::pair(QString("scattered"), &scatteredMap), {"maze", &mazeMap}}) {
        const QString path = folder.filePath("large.grid");
        saveMap(make(1024), path);
        Samples samples;
        for (int round = 0; round < rounds; ++round)
            samples.add(elapsedMs([&] {
                const ScratchWindow window({.mode = &huntMode, .map = loadMap(path)}, benchSize);
            }));
        table.addRow({name, fixed(samples.median()), fixed(peakResidentMiB())});
    }
}

void benchFrames(TimedApplication& application, const QStringList& files, bool withChases) {
    const Table table("Main-thread time for a frame at 1280×800",
                      {"Game", "Cat steps", "Median ms", "99th percentile", "Longest"});
    const auto row = [&](const QString& name, const Options& options, bool showsAll) {
        ScratchWindow window(options, benchSize);
        if (showsAll)
            window.view().board().camera().zoomToWhole();
        table.addRow(QStringList{name} + timeFrames(application, window));
    };
    Options swarm{.mode = &ratsMode, .seed = 1, .rats = limits::rats, .size = Size{256, 256}};
    row("10,000 rats, 256×256, all in view", swarm, true);
    for (const int side : withChases ? QList{512, 1024, 2048} : QList<int>())
        row(QStringLiteral("Four far path chasers, %1×%1").arg(side), farChase(scatteredMap(side)),
            false);
    for (const QString& file : files) {
        const Map map = swarm.map.emplace(loadMap(file));
        row("10,000 rats, all in view, " + map.name, swarm, true);
        if (withChases)
            row("Four far path chasers, " + map.name, farChase(map), false);
    }
}

// Twenty rats run into a blind alley. The chasers pace behind a wall, and a second wave keeps the
// level from ending.
Options feastOfTwenty() {
    QStringList rows(17, "#.........................#");
    rows[0] = rows[4] = rows[16] = QString(27, u'#');
    rows[2] = "#.G...........G.........G.#";
    rows[7] = rows[11] = "#...........###############";
    rows[9] = "#H.......................$#";
    rows[13] = "#.........C...............#";
    return {.mode = &roundupMode,
            .seed = 1,
            .chasers = {&axisStrategy},
            .map = parseMap("place: kitchen\nwaves: 20, 3\n" + rows.join(u'\n'), "feast.grid")};
}

// Up to the row of the hole, and along it until that rat is within reach.
void stepTowardNearestRat(Play& play) {
    const State& state = play.state();
    if (!state.keys.taps.isEmpty() || state.rats.isEmpty())
        return;
    const auto ahead = [&](const Rat& rat) { return rat.cell.x - state.cat.cell.x; };
    const int nearest = ahead(
        std::ranges::min(state.rats, {}, [&](const Rat& rat) { return std::abs(ahead(rat)); }));
    if (state.cat.cell.y > state.roundup->holes.first().y)
        play.submit(command::Tap{Direction::Up});
    else if (std::abs(nearest) > 1 || isFence(state.grid.at(state.cat.cell)))
        play.submit(command::Tap{nearest > 0 ? Direction::Right : Direction::Left});
}

// From the fence going up until the burst for the last gulp has faded.
void benchFeast(TimedApplication& application) {
    constexpr int rats = 20;
    constexpr int alleyX = 12;
    constexpr int mostFrames = 1000;
    ScratchWindow window(feastOfTwenty(), {1920, 1080});
    Play& play = window.play();
    const auto isInAlley = [](const Rat& rat) { return rat.cell.x > alleyX; };
    play.submit(command::Tap{Direction::Right});
    while (play.isRunning() && std::ranges::count_if(play.state().rats, isInAlley) < rats) {
        window.clock().advance(tickMs * 5);
        QApplication::sendPostedEvents();
    }
    awaitFrame(window.clock());
    application.takeBusyMs();
    double buildMs = elapsedMs([&] { play.submit(command::Line{{alleyX, 8}, {alleyX, 10}}); });
    Samples samples;
    int frames = 0;
    const Feast& feast = window.view().board().feast();
    for (; frames < mostFrames && (feast.rats() < rats || feast.showsCounter()); ++frames) {
        if (feast.rats() < rats)
            stepTowardNearestRat(play);
        awaitFrame(window.clock());
        samples.add(application.takeBusyMs() + std::exchange(buildMs, 0));
    }
    Table("Main-thread time for a frame of a feast at 1920×1080",
          {"Rats gulped", "Frames", "Median ms", "99th percentile", "Longest"})
        .addRow({QString::number(feast.rats()), QString::number(frames), fixed(samples.median(), 1),
                 fixed(samples.percentile(99), 1), fixed(samples.largest(), 1)});
}

// Evenly along the two edges that are furthest from the cat.
Options chaseFromEdges(const Map& map, const Strategy& strategy, int chasers) {
    Options options = farChase(map);
    options.chasers = {&strategy};
    QList<MapPiece>& pieces = options.map->pieces;
    pieces.removeIf([](const MapPiece& piece) { return piece.role() == Role::Chaser; });
    const std::vector<Cell> floor = largestArea(map.grid);
    const int side = map.grid.width();
    for (int index = 0; index < chasers; ++index) {
        const int along = (2 * index + 1) * side / chasers;
        const Cell wanted = along < side ? Cell{side, along} : Cell{along - side, side};
        pieces.append(
            {std::ranges::min(floor, {}, [&](Cell cell) { return squaredDistance(cell, wanted); }),
             Piece::Chaser});
    }
    return options;
}

// All the planks there are, across the way of the first chaser.
void fenceOffChaser(Play& play) {
    constexpr Cell ahead{-4, 0};
    constexpr Cell along{0, 6};
    const Cell middle = play.state().chasers.first().cell + ahead;
    if (play.state().fences.isEmpty())
        play.submit(command::Line{middle - along, middle + along});
}

void benchHardChases(TimedApplication& application) {
    const Table table("The same for other chases, from the far edges",
                      {"Game", "Cat steps", "Median ms", "99th percentile", "Longest"});
    for (const int side : {1024, 2048}) {
        const auto row = [&](const char* name, const Options& options,
                             void (*meddle)(Play&) = nullptr) {
            ScratchWindow window(options, benchSize);
            table.addRow(QStringList{QStringLiteral("%1, %2×%2").arg(name).arg(side)} +
                         timeFrames(application, window, meddle));
        };
        const Map scattered = scatteredMap(side);
        Random random;
        const Map tree{.grid = makeMaze({side, side}, 2, 0, random)};
        row("Four path", chaseFromEdges(scattered, pathStrategy, 4));
        row("Four path, streets", chaseFromEdges(streetMap(side), pathStrategy, 4));
        row("Four path, maze", chaseFromEdges(mazeMap(side), pathStrategy, 4));
        row("Four ambush", chaseFromEdges(scattered, ambushStrategy, 4));
        row("Eight pack", chaseFromEdges(scattered, packStrategy, 8));
        row("Four path, a fence beside one", chaseFromEdges(scattered, pathStrategy, 4),
            fenceOffChaser);
        row("Four path, maze without loops", chaseFromEdges(tree, pathStrategy, 4));
        row("100 path", chaseFromEdges(scattered, pathStrategy, limits::chasers));
    }
}

void benchKeyDelay() {
    constexpr int presses = 40;
    constexpr int framesBetween = 15;
    ScratchWindow window(farChase(scatteredMap(64)), benchSize);
    const auto catSprite = [&] {
        return *std::ranges::find(
            window.view().board().pieces().placed(), Figure::Kind::Cat,
            [](const PieceLayer::Placed& piece) { return piece.figure.kind; });
    };
    Samples frames;
    Samples delays;
    for (int press = 0; press < presses; ++press) {
        const Qt::Key key = press % 2 == 0 ? Qt::Key_Right : Qt::Key_Left;
        const PieceLayer::Placed before = catSprite();
        int count = 0;
        delays.add(elapsedMs([&] {
            window.key(QEvent::KeyPress, key);
            window.key(QEvent::KeyRelease, key);
            for (; catSprite() == before && window.play().isRunning(); ++count)
                awaitFrame(window.clock());
        }));
        frames.add(count);
        for (int frame = 0; frame < framesBetween; ++frame)
            awaitFrame(window.clock());
    }
    Table("Key press to the frame that shows it, for a standing cat",
          {"Most frames", "Median ms", "Longest ms"})
        .addRow({fixed(frames.largest()), fixed(delays.median(), 1), fixed(delays.largest(), 1)});
}

void benchHour() {
    constexpr int frameMs = 100;
    constexpr int framesPerReading = 10 * 60 * 1000 / frameMs;
    ScratchWindow window({.mode = &huntMode, .seed = 1, .rats = 20}, benchSize);
    Random random;
    QStringList readings;
    for (int frame = 1; frame <= 6 * framesPerReading; ++frame) {
        if (runHasEnded(window.play().state()))
            window.play().submit(input::NewBoard{});
        window.play().keys().press(random.pick(directions), false);
        if (random.oneIn(20))
            window.key(QEvent::KeyPress, Qt::Key_Space);
        window.clock().advance(frameMs);
        QApplication::sendPostedEvents();
        if (frame % framesPerReading == 0)
            readings.append(fixed(residentMiB(), 1));
    }
    Table("Resident MiB over an hour of Hunt in the window",
          {"10 min", "20", "30", "40", "50", "60"})
        .addRow(readings);
}

} // namespace
} // namespace gridchase::bench

int main(int argc, char** argv) try {
    using namespace gridchase::bench;
    TimedApplication application(argc, argv);
    gridchase::applyStyle();
    QStringList files = QApplication::arguments().mid(1);
    if (files.removeOne("--frames")) {
        benchFeast(application);
        benchFrames(application, files, false);
        return 0;
    }
    benchOpening(); // first, since it reports the peak of the whole process
    benchHour();
    benchKeyDelay();
    benchFeast(application);
    benchFrames(application, files, true);
    benchHardChases(application);
    benchStalls(application);
} catch (const gridchase::Error& error) {
    QTextStream(stderr) << error.message() << '\n';
    return 2;
}
