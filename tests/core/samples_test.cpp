#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/roundup/feeding.h"
#include "core/storage/scores.h"
#include "tests/core/rows.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class SamplesTest : public QObject {
    Q_OBJECT

    static Session sample(const Mode& mode, int version = 1) {
        return loadGame(samplePath(QStringLiteral("game-%1-v%2.json").arg(mode.name).arg(version)));
    }
    static Game sampleGame(const Mode& mode) {
        return std::get<Game>(loadGame(oldestSampleOf(mode)));
    }

private slots:
    // The samples stand for files that players already have. Never write them anew to mend a test.
    static void map() {
        const Map map = loadMap(samplePath("yard-v1.grid"));
        QCOMPARE(map.grid,
                 gridOf({"##########", "#......#.#", "#..##....#", "#..#.....#", "##########"}));
        QCOMPARE(map.cat().value(), Cell({1, 1}));
        QCOMPARE(map.exit().value(), Cell({8, 1}));
        QCOMPARE(map.cellsOf(Role::Fish), QList<Cell>({{3, 1}}));
        QCOMPARE(map.cellsOf(Role::Chaser), QList<Cell>({{8, 3}}));
        QVERIFY(map.pieces.contains(MapPiece{{7, 2}, Piece::WaryRat}) &&
                map.pieces.contains(MapPiece{{1, 3}, Piece::Rat}));
        QCOMPARE(map.comments, QStringList("; A yard with one of everything."));
    }

    static void everyModeHasAGame_data() { addGameRows(); }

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
        QVERIFY(state.rats ==
                QList<Rat>({{{{7, 3}, {7, 2}, 70}, 0, Direction::Down, Piece::WaryRat},
                            {{{1, 3}, {1, 3}, 753}, 1, Direction::Left, Piece::Rat}}));
        QVERIFY(state.chasers == QList({Chaser{{{8, 3}, {8, 3}, 620}, &pathStrategy, {8, 3}, {}}}));
        QVERIFY(state.fences == QList<Plank>({{{6, 1}, 615}, {{6, 2}, 615}, {{6, 3}, 615}}));
        QCOMPARE(state.grid.rows()[2], "#..##.=..#");
        QVERIFY(state.speeds == Speeds({81, 34, 31}) && state.keys.held == Direction::Down);
        QCOMPARE(state.random.bits, std::uint64_t{0xa80bfec8a69e88f6});
        QCOMPARE(state.ticks * tickMs + game.attempt().spareMs, 205);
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
        game.submit(input::Redo{});
        QCOMPARE(game.state().chasers.at(0).trail, QList<Cell>({{8, 3}, {7, 3}, {6, 3}}));
    }

    static void walls() {
        const Game game = sampleGame(wallsMode);
        QCOMPARE(game.state().cat.cell, Cell({1, 2}));
        QCOMPARE(game.state().par, 2);
        QVERIFY(game.isAssisted() && game.canUndo() && game.canRedo());
    }

    static void lines() {
        Editor editor = std::get<Editor>(sample(linesMode));
        const Drawing& drawing = editor.drawing();
        QCOMPARE(mapLines(drawing.map).mid(2, 3), Rows({"#C.F...#E#", "#.###..W.#", "#R##....G#"}));
        QCOMPARE(drawing.sketch.points[1], Cell({2, 3}));
        QCOMPARE(drawing.sketch.brush, Cell({2, 3}));
        editor.submit(input::Undo{});
        QVERIFY(drawing.map == drawing.options.map);
    }

    static void mapWithAHeader() {
        const MapHeader expected{
            "The Yard", "One of everything.", &pursuitMode, {&pathStrategy}, false};
        QVERIFY(loadMap(samplePath("yard-v2.grid")).header == expected);
    }

    static void huntOfVersion2() {
        const Game game = std::get<Game>(sample(huntMode, 2));
        QCOMPARE(game.state().ticks * tickMs + game.attempt().spareMs, 1505);
        QCOMPARE(game.state().fences.size(), 3);
        QCOMPARE(game.state().rats.at(0).kind, Piece::WaryRat);
        QCOMPARE(game.stateAt(5).cat.cell, Cell({1, 2}));
        QCOMPARE(game.run().inputs.text(), "line 6 1 6 3\ndown\nwait 200\nright\nwait 1305\n");
    }

    static void pursuitOfVersion2() {
        Game game = std::get<Game>(sample(pursuitMode, 2));
        QCOMPARE(game.state().cat.cell, Cell({2, 1}));
        game.submit(input::Redo{});
        QCOMPARE(game.state().cat.cell, Cell({3, 1}));
        QCOMPARE(game.stateAt(0).chasers.at(0).cell, Cell({8, 3}));
    }

    static void linesOfVersion2() {
        Editor editor = std::get<Editor>(sample(linesMode, 2));
        QCOMPARE(rowLines(editor.drawing().map).at(2), "#.###..W.#");
        editor.submit(input::Redo{});
        QCOMPARE(describe(editor.drawing().map.header.chasers), "axis,path");
        editor.submit(input::Rewind{0});
        QVERIFY(editor.drawing().map == loadMap(samplePath("yard-v2.grid")));
    }

    static void roundupWithAPen() {
        const State state = std::get<Game>(loadGame(samplePath("game-pantry-v2.json"))).state();
        QCOMPARE(state.world, World::Kitchen);
        QCOMPARE(describe(state.roundup->waves), "4@1, 5@1, 6@1");
        QCOMPARE(state.roundup->pens.at(0).cells.size(), 32);
        QCOMPARE(state.grid.at({12, 4}), Tile::LowFence);
        QCOMPARE(state.roundup->rats.at(state.rats.at(0).id).load, 1);
        QCOMPARE(cheeseLeft(state), 16);
    }

    static void recording() {
        const Game game = std::get<Game>(RecordingFile::load(samplePath("hunt-v1.chase")).play());
        QVERIFY(game.attempt() == std::get<Game>(sample(huntMode, 2)).attempt());
    }

    static void scores() {
        const ScoreBook expected{{{"hunt", "hunt-4821", "Ζωή", {2026, 3, 14}, 4, 5200, 0, 0},
                                  {"pursuit", "pursuit-7-L2", "João", {2026, 3, 15}, 2, 0, 14, 12}},
                                 {{"hunt", 4}, {"pursuit", 2}}};
        QVERIFY(parseScoreBook(bytesIn(samplePath("scores-v1.json")), "scores") == expected);
    }

    static void aProgramsGameOpensAsItWasSavedAndRecorded() {
        const State saved = std::get<Game>(loadGame(samplePath("game-remote-v2.json"))).state();
        QCOMPARE(saved.awaited, 1);
        QCOMPARE(saved.chasers.at(0).sentTo, Cell({3, 2}));
        QCOMPARE(saved.notes.caption, "to the fish");
        QCOMPARE(saved.notes.marks.size(), 2);
        const Session recorded = RecordingFile::load(samplePath("remote-v1.chase")).play();
        QVERIFY(std::get<Game>(recorded).state() == saved);
    }
};

const Suite<SamplesTest> samplesSuite;

} // namespace gridchase::testing

#include "samples_test.moc"
