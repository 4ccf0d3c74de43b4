#include "core/formats/map_file.h"
#include "core/game/map_header.h"
#include "core/solver/solver.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class MapHeaderTest : public QObject {
    Q_OBJECT

private slots:
    static void readsInAnyCaseAndSpacing() {
        const Map clean = mapOf({"title: Two: A Tale", "about: Mind the gap.", "mode: pursuit",
                                 "chasers: path,axis", "hints: off", "CG.GE"});
        QVERIFY(clean.header == MapHeader({"Two: A Tale",
                                           "Mind the gap.",
                                           &pursuitMode,
                                           {&pathStrategy, &axisStrategy},
                                           false}));
        QVERIFY(mapOf({"", "  HINTS:Off", "", "Chasers\t: Path, AXIS ", "MODE :pursuit\r",
                       "About:  Mind  the gap.", "Title:Two: A Tale", "", "CG.GE"}) == clean);
        QVERIFY(mapOf(mapLines(clean)) == clean);
    }

    static void aCommentStaysAComment() {
        const Map map = mapOf({"; mode: pursuit", "title: A", "; hints: off", "C."});
        QVERIFY(map.header == MapHeader{"A"});
        QCOMPARE(mapLines(map), Rows({"; mode: pursuit", "; hints: off", "title: A", "C."}));
    }

    static void aMistakeNamesItsLine() {
        VERIFY_REFUSED(mapOf({"; a", "chasres: path", "C."}),
                       "test.grid:2:1: the key must be one of title, about, mode, chasers, planks, "
                       "goal, hints, "
                       "place, waves, pen, "
                       "not “chasres”");
        VERIFY_REFUSED(mapOf({"type: maze", "C."}), "not “type”");
        VERIFY_REFUSED(mapOf({"mode: golf", "C."}), "test.grid:1:1: mode must be one of");
        VERIFY_REFUSED(mapOf({"chasers:", "C."}), "test.grid:1:1: chaser must be one of");
        VERIFY_REFUSED(mapOf({"hints: maybe", "C."}), "hints must be one of on, off");
        VERIFY_REFUSED(mapOf({"mode: hunt", "Mode: rats", "C."}),
                       "test.grid:2:1: “mode” is given twice");
        VERIFY_REFUSED(mapOf({"C.", "mode: hunt"}),
                       "test.grid:2:5: a “key: value” line belongs above");
        VERIFY_REFUSED(mapOf({"mode: hunt"}), "test.grid:1:1: there is no map");
        VERIFY_REFUSED(mapOf({"title: " + QString(longestTitle + 1, u'x'), "C."}), "at most 60");
    }

    static void aSavedPuzzleComesBackWithItsChasersAndPar() {
        const Rows rows{"C.....", ".#G##.", "E#..G."};
        const Editor editor(optionsOn(linesMode, rows, "path,axis"));
        const Options reopened =
            onMap({.mode = &pursuitMode}, mapOf(mapLines(editor.drawing().map)));
        const State state = Game(reopened).state();
        QVERIFY(state.chasers == stateOn(pursuitMode, rows, "path,axis").chasers);
        QCOMPARE(solveChase(state).moves.size(), 2);
    }

    static void aMapSuitsItsOwnModeOrItsPieces() {
        QCOMPARE(&modeThatSuits(mapOf({"mode: walls", "C.FE"})), &wallsMode);
        QCOMPARE(&modeThatSuits(mapOf({"C.FE"})), &pursuitMode);
        QCOMPARE(&modeThatSuits(mapOf({"C.F"})), &ghostMode);
        QCOMPARE(&modeThatSuits(mapOf({"mode: lines", "CRF"})), &huntMode);
    }
};

const Suite<MapHeaderTest> mapHeaderSuite;

} // namespace gridchase::testing

#include "map_header_test.moc"
