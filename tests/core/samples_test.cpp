#include "core/formats/map_file.h"
#include "core/formats/saved_game.h"
#include "core/rules/drawing.h"
#include "core/storage/score_file.h"
#include "tests/core/rows.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class SamplesTest : public QObject {
    Q_OBJECT

    static Game sampleGame(const Mode& mode) {
        return Game(loadGame(samplePath(QStringLiteral("game-%1-v1.json").arg(mode.name))));
    }

private slots:
    // The samples stand for files that players already have. Never write them anew to mend a test.
    static void map() {
        const Map map = loadMap(samplePath("yard-v1.grid"));
        QCOMPARE(map.grid,
                 gridOf({"##########", "#......#.#", "#..##....#", "#..#.....#", "##########"}));
        QCOMPARE(map.cat.value(), Cell({1, 1}));
        QCOMPARE(map.exit.value(), Cell({8, 1}));
        QCOMPARE(map.fish, QList<Cell>({{3, 1}}));
        QCOMPARE(map.chasers, QList<Cell>({{8, 3}}));
        QVERIFY(map.rats == QList<MapRat>({{{7, 2}, true}, {{1, 3}, false}}));
        QCOMPARE(map.comments, QStringList("; A yard with one of everything."));
    }

    static void everyModeHasAGame_data() { addModeRows(); }

    static void everyModeHasAGame() {
        const State state = sampleGame(modeOfRow()).state();
        QVERIFY(state.options.mode == &modeOfRow() &&
                state.options.map == loadMap(samplePath("yard-v1.grid")));
        QCOMPARE(state.options.seed, 7U);
        QCOMPARE(state.options.level, 2);
        QCOMPARE(state.status, Status::Playing);
    }

    static void hunt() {
        const Game game = sampleGame(huntMode);
        const State& state = game.state();
        QVERIFY(state.cat == Cat({{{2, 2}, {2, 1}, 324}, Direction::Down, {1, 1}}));
        QVERIFY(state.rats == QList<Rat>({{{{7, 3}, {7, 2}, 70}, 0, Direction::Down, true},
                                          {{{1, 3}, {1, 3}, 753}, 1, Direction::Left, false}}));
        QVERIFY(state.chasers == QList({Chaser{{{8, 3}, {8, 3}, 620}, &pathStrategy, {8, 3}, {}}}));
        QVERIFY(state.fences == QList<Plank>({{{6, 1}, 615}, {{6, 2}, 615}, {{6, 3}, 615}}));
        QCOMPARE(state.grid.rows()[2], "#..##.=..#");
        QVERIFY(state.speeds == Speeds({81, 34, 31}) && state.keys.held == Direction::Down);
        QCOMPARE(state.random.bits, std::uint64_t{0xa80bfec8a69e88f6});
        QCOMPARE(state.ticks * tickMs + game.progress().spareMs, 205);
        QCOMPARE(state.lives, 3);
    }

    static void rats() {
        const State state = sampleGame(ratsMode).state();
        QCOMPARE(state.deadline, 5100);
        QCOMPARE(state.rats.at(1).cell, Cell({1, 2}));
    }

    static void ghost() {
        const State state = sampleGame(ghostMode).state();
        QCOMPARE(state.fish, QList<Cell>({{3, 1}}));
        QCOMPARE(state.chasers.at(0).cell, Cell({7, 3}));
        QCOMPARE(state.chasers.at(0).strategy, &axisStrategy);
    }

    static void pursuit() {
        Game game = sampleGame(pursuitMode);
        QCOMPARE(game.state().cat.cell, Cell({3, 1}));
        QCOMPARE(game.state().exit.value(), Cell({8, 1}));
        game.redo();
        QCOMPARE(game.state().chasers.at(0).trail, QList<Cell>({{8, 3}, {7, 3}, {6, 3}}));
    }

    static void walls() {
        const Game game = sampleGame(wallsMode);
        QCOMPARE(game.state().cat.cell, Cell({1, 2}));
        QCOMPARE(game.state().par, 2);
        QVERIFY(game.isAssisted() && game.canUndo() && game.canRedo());
    }

    static void lines() {
        Game game = sampleGame(linesMode);
        QCOMPARE(mapLines(drawnMap(game.state())).mid(2, 3),
                 Rows({"#C.F...#E#", "#.###..W.#", "#R##....G#"}));
        QCOMPARE(game.state().sketch.points[1], Cell({2, 3}));
        game.undo();
        QVERIFY(drawnMap(game.state()) == game.state().options.map);
    }

    static void scores() {
        const ScoreBook expected{{{"hunt", "hunt-4821", "Ζωή", {2026, 3, 14}, 4, 5200, 0, 0},
                                  {"pursuit", "pursuit-7-L2", "João", {2026, 3, 15}, 2, 0, 14, 12}},
                                 {{"hunt", 4}, {"pursuit", 2}}};
        QVERIFY(parseScoreBook(bytesIn(samplePath("scores-v1.json")), "scores") == expected);
    }
};

const Suite<SamplesTest> samplesSuite;

} // namespace gridchase::testing

#include "samples_test.moc"
