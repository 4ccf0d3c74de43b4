#include "core/grid/walk.h"
#include "core/rules/level.h"
#include "core/rules/placement.h"
#include "tests/core/rows.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class PlacementTest : public QObject {
    Q_OBJECT

private slots:
    static void piecesStartWithinReach_data() { addGameRows(); }

    static void piecesStartWithinReach() {
        for (int seed = 0; seed < 40; ++seed) {
            Options options = seeded(modeOfRow(), seed);
            options.map = mapOf({".#......#..", "##..##..#..", ".#......###"});
            const State state = startLevel(options);
            QVERIFY(!state.exit);
            const Walk largest(state.grid, {2, 0});
            QList<Cell> cells = state.fish;
            for (const Rat& rat : state.rats)
                cells.append(rat.cell);
            for (const Chaser& chaser : state.chasers)
                cells.append(chaser.cell);
            QVERIFY(!cells.isEmpty() && !cells.contains(state.cat.cell));
            for (const Cell cell : cells << state.cat.cell)
                QVERIFY(largest.stepsTo(cell));
        }
    }

    static void aModeTakesItsKindsOfPiece_data() { addGameRows(); }

    static void aModeTakesItsKindsOfPiece() {
        const Mode& mode = modeOfRow();
        const State state = stateOn(mode, {"C.RWFGE"});
        QCOMPARE(state.cat.cell, Cell({0, 0}));
        QCOMPARE(state.rats.size(), mode.hasRats ? 2 : 0);
        QCOMPARE(state.fish.size(), mode.hasFish ? 1 : 0);
        QCOMPARE(state.chasers.size(), mode.hasChasers ? 1 : 0);
        QCOMPARE(state.exit.has_value(), &mode == &pursuitMode);
    }

    static void namesGoRoundAMapsChasers() {
        StrategyList pack;
        for (const Chaser& chaser : stateOn(huntMode, {"G.C.G", "G...."}, "path,axis").chasers)
            pack.append(chaser.strategy);
        QCOMPARE(describe(pack), "path,axis,path");
    }

    static void anIdleCatLivesThroughTheStart() {
        for (int seed = 0; seed < 1000; ++seed) {
            Game game(seeded(seed % 2 == 0 ? huntMode : ghostMode, seed, 1 + seed % limits::level));
            State state = game.state();
            for (const Chaser& chaser : state.chasers)
                QVERIFY(axisDistance(chaser.cell, state.cat.cell) >= 10);
            state.status = Status::Playing;
            game = gameFrom(state);
            game.submit(input::Advance{900});
            QVERIFY2(game.state().status == Status::Playing, qPrintable(QString::number(seed)));
        }
    }

    static void onASmallBoardAChaserStartsAsFarAsCanBe() {
        QCOMPARE(stateOn(ghostMode, {"..C...."}).chasers[0].cell, Cell({6, 0}));
    }

    static void aMissingCatKeepsOutOfTheChasersDen() {
        const Rows fullOfFish{"FFFFFFFFFFFFFF.G."};
        for (const Mode* mode : {&huntMode, &ghostMode, &pursuitMode})
            QVERIFY(stateOn(*mode, fullOfFish).cat.cell.x <= 15 - chaserHeadStart);
    }

    static void aMissingCatStandsOnNoPiece() {
        QCOMPARE(stateOn(pursuitMode, {"E...G"}).cat.cell, Cell({1, 0}));
        QCOMPARE(stateOn(wallsMode, {"FF.FF"}).cat.cell, Cell({2, 0}));
    }

    static void aMapWithNoRoomIsRefused_data() { addGameRows(); }

    static void aMapWithNoRoomIsRefused() {
        Options options = optionsOn(modeOfRow(), {"C#.."});
        VERIFY_REFUSED(startLevel(options), modeOfRow().roundupRules != nullptr
                                                ? "test.grid: there is no room"
                                                : "test.grid: the cat is walled in");
        // No file can hold this, but the editor can.
        options.map = Map{.grid = Grid({3, 3}, Tile::Wall)};
        VERIFY_REFUSED(startLevel(options), "no room");
    }

    static void theMostRatsFitAnyBoard() {
        Options options = seeded(ratsMode, 1);
        options.rats = limits::rats;
        QCOMPARE(startLevel(options).rats.size(), limits::rats);
        options.size = {limits::smallestSide, limits::smallestSide};
        QCOMPARE(startLevel(options).rats.size(), limits::rats);
    }
};

const Suite<PlacementTest> placementSuite;

} // namespace gridchase::testing

#include "placement_test.moc"
