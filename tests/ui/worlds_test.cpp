#include "tests/ui/player.h"

#include "core/packs/level_pack.h"
#include "core/rules/level.h"
#include "ui/scene/terrain_layer.h"

#include <set>

namespace gridchase::testing {

class WorldsTest : public QObject {
    Q_OBJECT

    static constexpr std::array worlds{World::Kitchen, World::Cellar, World::Garden, World::Docks,
                                       World::Rooftops};

    // No border, and all shapes of wall, some of them across the edges of sectors.
    static Grid awkwardGrid() {
        Grid grid({44, 40}, Tile::Floor);
        for (int y = 0; y < grid.height(); ++y)
            for (int x = 0; x < grid.width(); ++x)
                if (scatterOf({x, y}, 3) == 0)
                    grid.set({x, y}, Tile::Wall);
        grid.fill({24, 22}, {17, 15}, Tile::Wall);
        grid.fill({2, 30}, {12, 4}, Tile::Water);
        grid.fill({3, 9}, {14, 1}, Tile::Prop);
        grid.set({32, 22}, Tile::Flap);
        return grid;
    }

    static QRect cellsOf(const Grid& grid) { return {0, 0, grid.width(), grid.height()}; }

    static QImage paintWhole(const Grid& grid, World world, int cell, const char* theme = "light") {
        return TerrainPainter(themeNamed(theme), cell, world)
            .paint(grid, {{}, cellsOf(grid).size() * cell});
    }

    // Smoothed edges may come out a shade apart.
    static int pixelsApart(const QImage& a, const QImage& b) {
        int count = 0;
        for (int y = 0; y < a.height(); ++y)
            for (int x = 0; x < a.width(); ++x)
                count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 12 ? 1 : 0;
        return count;
    }

    static QImage pictureOf(BoardScene& scene) {
        QImage image(scene.scenery().view.size(), QImage::Format_RGB32);
        QPainter painter(&image);
        scene.render(&painter);
        return image;
    }

private slots:
    void furnitureSpansCellsAndStandsOnlyOnWhatBlocks() {
        const Grid grid = awkwardGrid();
        for (const World world : worlds) {
            const WallPlan plan(grid, world, cellsOf(grid));
            QRegion covered;
            int largest = 0;
            for (const Plot& plot : plan.plots()) {
                QVERIFY(!covered.intersects(plot.cells));
                covered += plot.cells;
                largest = std::max(largest, plot.cells.width() * plot.cells.height());
            }
            QVERIFY(largest >= 9);
            for (int y = 0; y < grid.height(); ++y)
                for (int x = 0; x < grid.width(); ++x)
                    QVERIFY(!grid.admits({x, y}, Mover::Cat) || !covered.contains(QPoint(x, y)));
        }
    }

    void aPartOfTheMapIsDividedAsTheWholeIs() {
        const Grid grid = awkwardGrid();
        const WallPlan whole(grid, World::Kitchen, cellsOf(grid));
        const WallPlan part(grid, World::Kitchen, {35, 35, 1, 1});
        QVERIFY(!part.plots().isEmpty() && part.plots().size() < whole.plots().size() / 4);
        for (const Plot& plot : part.plots())
            QVERIFY(whole.plots().contains(plot));
    }

    void noDrawingReachesTheMiddleOfTheCellBehindIt() {
        constexpr int cell = 20;
        const Grid grid = awkwardGrid();
        for (const World world : worlds) {
            PlotSet set(themeNamed("light"), world, Hour::Day, cell);
            const WallPlan plan(grid, world, cellsOf(grid));
            for (const Plot& plot : plan.plots()) {
                const PlotPicture picture = set.at(plot);
                const QRect room(QPoint(0, 1 - cell / 2),
                                 plot.cells.size() * cell + QSize(0, cell / 2 - 1));
                QVERIFY(room.contains(QRect(picture.offset, picture.image.size())));
            }
        }
    }

    void chunksMeetWithoutSeams() {
        constexpr int cell = 17;
        constexpr int chunk = 150;
        const Grid grid = awkwardGrid();
        for (const World world : worlds) {
            const QImage whole = paintWhole(grid, world, cell);
            TerrainPainter painter(themeNamed("light"), cell, world);
            for (int y = 0; y < whole.height(); y += chunk)
                for (int x = 0; x < whole.width(); x += chunk) {
                    const QRect part = QRect(x, y, chunk, chunk) & whole.rect();
                    QCOMPARE(pixelsApart(painter.paint(grid, part), whole.copy(part)), 0);
                }
        }
    }

    void anEditChangesNothingBeyondTheCellsThatArePaintedAgain() {
        constexpr int cell = 8;
        const Grid before = awkwardGrid();
        for (const World world : worlds)
            for (const Cell edited : {Cell{27, 26}, {32, 22}, {36, 35}}) {
                Grid after = before;
                after.set(edited, Tile::Floor);
                const QRect stale = TerrainPainter(themeNamed("light"), cell, world)
                                        .affectedBy({edited.x, edited.y, 1, 1});
                const QRect pixels(stale.topLeft() * cell, stale.size() * cell);
                const QImage fresh = paintWhole(after, world, cell);
                QImage patched = paintWhole(before, world, cell);
                QVERIFY(patched != fresh);
                QPainter(&patched).drawImage(pixels.topLeft(), fresh.copy(pixels));
                QCOMPARE(pixelsApart(patched, fresh), 0);
            }
    }

    void aFenceLeavesTheTerrainAlone() {
        Scenery scenery{{startLevel({.mode = &roundupMode, .level = 1})}, {&themeNamed("light")}};
        scenery.view = {0, 0, 630, 390};
        scenery.camera.frame(scenery.view, scenery.state().grid.size(), 1);
        TerrainLayer layer(scenery);
        layer.refresh();
        Grid& grid = scenery.stage.state.grid;
        const QImage bare = paintWhole(grid, World::Kitchen, 20);
        QVERIFY(grid.isFloor({2, 5}));
        grid.set({2, 5}, Tile::LowFence);
        QVERIFY(layer.refresh().isEmpty());
        QCOMPARE(paintWhole(grid, World::Kitchen, 20), bare);
        grid.set({2, 5}, Tile::Wall);
        QVERIFY(!layer.refresh().isEmpty());
    }

    void aCellarHasPoolsOfLightAndNoFloorIsTooDimForThePieces() {
        constexpr int cell = 16;
        const Grid grid = Grid::room({27, 17});
        for (const World world : worlds) {
            const QImage image = paintWhole(grid, world, cell);
            QList<int> greys;
            for (int y = 1; y < grid.height() - 1; ++y)
                for (int x = 1; x < grid.width() - 1; ++x)
                    greys.append(qGray(image.pixel(x * cell + cell / 2, y * cell + cell / 2)));
            const auto [dimmest, brightest] = std::ranges::minmax(greys);
            QVERIFY2(dimmest > 130, nameOf(world));
            QVERIFY(world != World::Cellar || brightest - dimmest > 50);
        }
    }

    void highContrastAndRetroStayPlain() {
        for (const char* theme : {"contrast", "retro"})
            QCOMPARE(paintWhole(awkwardGrid(), World::Cellar, 10, theme),
                     paintWhole(awkwardGrid(), World::None, 10, theme));
    }

    void eachChapterOfTheBookHasAWorld() {
        std::set<World> used;
        const PackLevel* previous = nullptr;
        for (const PackLevel& level : puzzleBook().levels) {
            const World world = bookWorldOf(level.options);
            QVERIFY(world != World::None);
            QCOMPARE(startLevel(level.options).world, World::None);
            if (previous)
                QCOMPARE(world == bookWorldOf(previous->options),
                         level.section == previous->section);
            used.insert(world);
            previous = &level;
        }
        QCOMPARE(used.size(), worlds.size());
        QCOMPARE(bookWorldOf(optionsOn(wallsMode, {"C.F"})), World::None);
    }

    void theRooftopsHaveANightSkyAroundThem() {
        const Theme& theme = themeNamed("light");
        BoardScene scene({startLevel({.mode = &roundupMode, .level = 23})}, {&theme});
        scene.setView({1200, 400}, {}, 1);
        scene.refresh();
        const QColor sky = pictureOf(scene).pixelColor(2, 100);
        QVERIFY(sky.lightness() < 100 && sky.blue() > sky.red());
    }
};

const Suite<WorldsTest> worldsSuite;

} // namespace gridchase::testing

#include "worlds_test.moc"
