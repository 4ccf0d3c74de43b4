#include "tests/benchmarks/bench_stalls.h"

#include "core/grid/walk.h"
#include "core/strategies/strategy.h"
#include "tests/benchmarks/scratch_window.h"

namespace gridchase::bench {
namespace {

constexpr Cell middle{limits::side / 2, limits::side / 2};
constexpr int yardReach = 6;

// The cat has an empty yard in the middle, and all the pieces that a map can hold lie around it,
// in a square of this side.
Map crowdedMap(Tile rimOfYard, int side = limits::side) {
    Map map = scatteredMap(limits::side);
    const auto fillAround = [&](int reach, Tile tile) {
        map.grid.fill(middle - Cell{reach, reach}, {2 * reach + 1, 2 * reach + 1}, tile);
    };
    fillAround(yardReach + 1, rimOfYard);
    fillAround(yardReach, Tile::Floor);
    Letters letters = map.grid.rows();
    letters[middle.y][middle.x] = letterOf(Piece::Cat);
    Random random;
    constexpr int headStart = 100;
    for (auto [piece, count] : {std::pair(Piece::Chaser, limits::chasers),
                                {Piece::Rat, limits::rats},
                                {Piece::Fish, limits::fish}})
        while (count > 0) {
            const Cell cell =
                middle + Cell{random.below(side) - side / 2, random.below(side) - side / 2};
            char& letter = letters[cell.y][cell.x];
            if (letter == letterOf(Tile::Floor) &&
                axisDistance(cell, middle) > (piece == Piece::Chaser ? headStart : yardReach)) {
                letter = letterOf(piece);
                --count;
            }
        }
    setLetters(map, letters);
    return map;
}

// Someone at the window, who notes the longest frame.
class Sitting {
public:
    Sitting(TimedApplication& application, const Options& options, bool showsAll)
        : application_(application), window_(options, benchSize) {
        if (showsAll)
            window_.view().toggleWholeBoard();
        wait();
        worstMs_ = 0;
    }

    double worstMs() const { return worstMs_; }
    Play& play() { return window_.play(); }
    MainWindow& window() { return window_.widget(); }

    // Long enough for what is done in the background to be shown.
    void wait() {
        constexpr int frames = 60;
        for (int count = 0; count < frames; ++count)
            passFrame();
    }

    // What has been done since the last frame is not counted.
    void skipFrame() {
        QApplication::processEvents();
        application_.takeBusyMs();
    }

    void hold(Qt::Key key) { window_.key(QEvent::KeyPress, key); }

    void tap(Qt::Key key) {
        window_.key(QEvent::KeyPress, key);
        window_.key(QEvent::KeyRelease, key);
        passFrame();
    }

    void mouse(QEvent::Type type, Cell cell) {
        const QPointF point = window_.view().pointOf(cell);
        QMouseEvent event(type, point, point,
                          type == QEvent::MouseMove ? Qt::NoButton : Qt::LeftButton, {}, {});
        QApplication::sendEvent(window_.view().viewport(), &event);
        passFrame();
    }

    // A cell of the map that is in view, `share` of the way from the cat to a corner.
    Cell towardCorner(double share) {
        const Camera& camera = window_.view().board().camera();
        const QLineF way(camera.centreOf(middle), (camera.area() & camera.boardRect()).topLeft());
        Cell cell = camera.cellAt(way.pointAt(share));
        const auto pointed = [&] { return camera.cellAt(window_.view().pointOf(cell)); };
        while (!window_.view().board().scenery().state().grid.isFloor(pointed()))
            cell = cell + Direction::Right;
        return cell;
    }

private:
    void passFrame() {
        constexpr int frameMs = 16;
        QThread::msleep(frameMs);
        QApplication::processEvents();
        QApplication::sendPostedEvents();
        worstMs_ = std::max(worstMs_, application_.takeBusyMs());
    }

    TimedApplication& application_;
    ScratchWindow window_;
    double worstMs_ = 0;
};

using Script = std::function<void(Sitting&)>;

Script tapping(const QList<Qt::Key>& keys) {
    return [keys](Sitting& sitting) {
        for (const Qt::Key key : keys)
            sitting.tap(key);
        sitting.wait();
    };
}

// The chasers have left whole trails, and the cat runs.
Script runningWith(const QList<Qt::Key>& keys) {
    return [keys](Sitting& sitting) {
        constexpr int trailMs = 20'000;
        sitting.tap(Qt::Key_Left);
        sitting.play().submit(input::Advance{trailMs});
        sitting.skipFrame();
        sitting.hold(Qt::Key_Right);
        tapping(keys)(sitting);
    };
}

void sweep(Sitting& sitting) {
    for (const double share : {0.1, 0.3, 0.5, 0.7, 0.9})
        sitting.mouse(QEvent::MouseMove, sitting.towardCorner(share));
}

void point(Sitting& sitting) {
    sweep(sitting);
    sitting.mouse(QEvent::MouseMove, middle + Direction::Left);
    sitting.wait();
}

void drag(Sitting& sitting) {
    sitting.mouse(QEvent::MouseButtonPress, middle + Cell{-2, -2});
    sweep(sitting);
    sitting.mouse(QEvent::MouseButtonRelease, sitting.towardCorner(0.9));
    sitting.wait();
}

void clickFarOff(Sitting& sitting) {
    for (const QEvent::Type type : {QEvent::MouseButtonPress, QEvent::MouseButtonRelease})
        sitting.mouse(type, sitting.towardCorner(0.9));
    sitting.wait();
}

// From corner to corner, so that nearly every cell is expanded.
Script searching(const Algorithm& algorithm, int zoomSteps) {
    return [&algorithm, zoomSteps](Sitting& sitting) {
        SearchDocument& document = sitting.window().searches();
        const auto awaitTraces = [&] {
            while (document.isSearching())
                sitting.wait();
        };
        document.open(sitting.play().state(), {});
        document.setMethod(0, {&algorithm});
        document.setComparing(true);
        sitting.window().launcher().returnToSearch();
        const std::vector<Cell> floor = largestArea(document.problem().grid);
        document.change({document.problem().grid, floor.front(), floor.back()},
                        SearchDocument::Step::New);
        sitting.skipFrame();
        awaitTraces();
        document.playhead().goTo(document.playhead().last() / 2);
        for (int step = 0; step < zoomSteps; ++step)
            sitting.tap(Qt::Key_Plus);
        sitting.tap(Qt::Key_Space);
        sitting.wait();
        document.playhead().goTo(document.playhead().last());
        drag(sitting);
        awaitTraces();
    };
}

Script inTurn(const QList<Script>& scripts) {
    return [scripts](Sitting& sitting) {
        for (const Script& script : scripts)
            script(sitting);
    };
}

} // namespace

void benchStalls(TimedApplication& application) {
    const Table table("The worst frame on 2048×2048 with 100 chasers, 10,000 rats and 100,000 fish",
                      {"Overlay or tool", "Close up, ms", "Whole map, ms"});
    const auto row = [&](const char* name, const Options& options, const Script& script) {
        QStringList cells{name};
        for (const bool showsAll : {false, true}) {
            Sitting sitting(application, options, showsAll);
            script(sitting);
            cells.append(fixed(sitting.worstMs()));
        }
        table.addRow(cells);
    };
    const Map map = crowdedMap(Tile::Floor);
    // Those that run go by sight, so that the rules' own searches hide nothing.
    const Options running{.mode = &huntMode, .chasers = {&sightStrategy}, .map = map};
    const Options standing{.mode = &huntMode, .chasers = {&pathStrategy}, .map = map};
    const Options puzzle{.mode = &pursuitMode, .chasers = {&pathStrategy}, .map = map};
    const Options walledIn{.mode = &linesMode, .map = crowdedMap(Tile::Wall)};
    const Qt::Key zoomIn = Qt::Key_Plus;

    row("None", running, runningWith({}));
    row("Trails", running, runningWith({Qt::Key_T}));
    row("Lines of sight", running, runningWith({Qt::Key_L}));
    row("Routes", running, runningWith({Qt::Key_O}));
    row("Heat map", running, runningWith({Qt::Key_G}));
    row("Heat map, zooming in to numbers", running, runningWith({Qt::Key_G, zoomIn}));
    row("Alarm zone", running, runningWith({Qt::Key_V}));
    row("All five", running, runningWith({Qt::Key_T, Qt::Key_L, Qt::Key_O, Qt::Key_G, Qt::Key_V}));
    row("Routes of path chasers", standing, tapping({Qt::Key_O}));
    row("Why this step", standing, tapping({Qt::Key_C}));
    row("Race", standing, tapping({Qt::Key_X}));
    row("Fence", running, inTurn({runningWith({}), drag}));
    row("Preview of a turn", puzzle, point);
    row("Click to walk", {.mode = &wallsMode, .map = map}, clickFarOff);
    row("Editor: brush", walledIn, tapping({Qt::Key_Left, Qt::Key_Up, Qt::Key_Right}));
    constexpr int tightestSide = 360;
    constexpr int stepsToTinyCells = 10;
    row("Editor: zooming out from packed pieces",
        {.mode = &linesMode, .map = crowdedMap(Tile::Wall, tightestSide)},
        tapping(QList<Qt::Key>(stepsToTinyCells, Qt::Key_Minus)));
    row("Editor: line", walledIn, inTurn({drag, tapping({Qt::Key_Return})}));
    row("Editor: pencil, undo and redo", walledIn,
        inTurn({tapping({Qt::Key_Q}), drag, tapping({Qt::Key_Z, Qt::Key_Y})}));
    for (const Algorithm* algorithm : {&aStar, &depthFirst}) {
        constexpr int stepsToNumbers = 26;
        QStringList cells{QStringLiteral("Search view: %1 beside Dijkstra").arg(algorithm->title)};
        for (const int zoomSteps : {stepsToNumbers, 0}) {
            Sitting sitting(application, running, false);
            searching(*algorithm, zoomSteps)(sitting);
            cells.append(fixed(sitting.worstMs()));
        }
        table.addRow(cells);
    }
}

} // namespace gridchase::bench
