#include "core/formats/map_file.h"
#include "core/rules/drawing.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class EditorTest : public QObject {
    Q_OBJECT

    static Rows drawing(const Game& game) { return mapLines(drawnMap(game.state())); }

private slots:
    static void theBrushCrossesWallsButNotTheBorder() {
        Game game = gameOn(linesMode, {"#####", "#C#.#", "#####"});
        play(game, "R");
        QCOMPARE(game.state().cat.cell, Cell({2, 1}));
        play(game, "RRRUD");
        QCOMPARE(game.state().cat.cell, Cell({3, 1}));
        game.apply(command::MoveBrush{{0, 0}});
        QCOMPARE(game.state().cat.cell, Cell({3, 1}));
        QVERIFY(!game.canUndo());
    }

    static void aLineLeavesOutItsFirstPointUnlessAsked() {
        Game game = gameOn(linesMode, {"....", "...."});
        game.apply(command::Line{{0, 0}, {2, 0}});
        game.apply(command::IncludeFirstPoint{true});
        game.apply(command::Line{{0, 1}, {2, 1}});
        QCOMPARE(drawing(game), Rows({".##.", "###."}));
        VERIFY_REFUSED(game.apply(command::SetPoint{Endpoint::First, {4, 0}}), "outside");
    }

    static void aWallLeavesNoPieceInsideIt() {
        Game game = gameOn(linesMode, {".CRWGFE."});
        game.apply(command::Line{{0, 0}, {6, 0}});
        const Map map = drawnMap(game.state());
        QVERIFY(!map.cat && pieceCells(map).isEmpty());
        game.undo();
        QCOMPARE(drawing(game), Rows({".CRWGFE."}));
    }

    static void aFastStrokeHasNoGapsAndIsOneStep() {
        Game game = gameOn(linesMode, {".....", ".....", "....."});
        game.apply(command::Stroke{Paint::Wall, {{0, 0}, {4, 0}, {4, 2}}});
        QCOMPARE(drawing(game), Rows({"#####", "....#", "....#"}));
        QCOMPARE(game.lastMoment(), 1);
    }

    static void paintReplacesWhatWasThere_data() {
        QTest::addColumn<Paint>("paint");
        QTest::addColumn<QString>("row");
        QTest::newRow("eraser") << Paint::Floor << "C...E";
        QTest::newRow("rats") << Paint::Rat << "CRRRE";
        QTest::newRow("wary rats") << Paint::WaryRat << "CWWWE";
        QTest::newRow("chasers") << Paint::Chaser << "CGGGE";
        QTest::newRow("fish") << Paint::Fish << "CFFFE";
        QTest::newRow("the one cat") << Paint::Cat << ".#RCE";
        QTest::newRow("the one exit") << Paint::Exit << "C#RE.";
    }

    static void paintReplacesWhatWasThere() {
        QFETCH(const Paint, paint);
        QFETCH(const QString, row);
        Game game = gameOn(linesMode, {"C#RGE"});
        game.apply(command::Stroke{paint, {{1, 0}, {3, 0}}});
        QVERIFY(drawnMap(game.state()) == mapOf({row}));
    }

    static void tooManyPiecesAreRefused() {
        Game game = gameOn(linesMode, {QString(limits::chasers + 1, u'.')});
        VERIFY_REFUSED(game.apply(command::Stroke{Paint::Chaser, {{0, 0}, {limits::chasers, 0}}}),
                       "at most");
        QVERIFY(game.state().chasers.isEmpty());
    }

    static void aClosedBorderMovesWithTheEdge() {
        Game game = gameOn(linesMode, {"#####", "#C.R#", "#####"});
        game.apply(command::Resize{{6, 4}});
        QCOMPARE(drawing(game), Rows({"######", "#C.R.#", "#....#", "######"}));
        game.apply(command::MoveBrush{{4, 2}});
        game.apply(command::Resize{{4, 3}});
        QCOMPARE(drawing(game), Rows({"####", "#C.#", "####"}));
        QCOMPARE(game.state().cat.cell, Cell({2, 1}));
        VERIFY_REFUSED(game.apply(command::Resize{{limits::side + 1, 5}}), "A side must be");
    }

    static void clearingAndANewBoardCanBeUndone() {
        const Rows rows{"C#R.", "....", "..G."};
        Game game = gameOn(linesMode, rows);
        game.apply(command::Clear{});
        QCOMPARE(drawing(game), Rows({"####", "#..#", "####"}));
        game.newBoard();
        QVERIFY(game.state().grid.width() >= 9);
        game.undo();
        game.undo();
        QCOMPARE(drawing(game), rows);
    }

    static void piecesOutOfReachArePointedOut() {
        QCOMPARE(outOfReach(mapOf({"CF#..R"})), QList<Cell>({{5, 0}}));
        QCOMPARE(outOfReach(mapOf({".F#..R"})), QList<Cell>({{1, 0}}));
    }
};

const Suite<EditorTest> editorSuite;

} // namespace gridchase::testing

#include "editor_test.moc"
