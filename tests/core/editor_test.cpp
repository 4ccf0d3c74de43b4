#include "core/formats/map_file.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class EditorTest : public QObject {
    Q_OBJECT

    static Editor editorOn(const Rows& rows) {
        return Editor(onMap({.mode = &linesMode}, mapOf(rows)));
    }
    static Rows drawing(const Editor& editor) { return mapLines(editor.drawing().map); }

    static void moveBrush(Editor& editor, const QString& moves) {
        for (const QChar letter : moves)
            editor.submit(command::Tap{directions.at(QStringView(u"UDLR").indexOf(letter))});
    }

private slots:
    static void theBrushCrossesWallsButNotTheBorder() {
        Editor editor = editorOn({"#####", "#C#.#", "#####"});
        moveBrush(editor, "R");
        QCOMPARE(editor.drawing().sketch.brush, Cell({2, 1}));
        moveBrush(editor, "RRRUD");
        QCOMPARE(editor.drawing().sketch.brush, Cell({3, 1}));
        editor.submit(edit::MoveBrush{{0, 0}});
        QCOMPARE(editor.drawing().sketch.brush, Cell({3, 1}));
        QVERIFY(!editor.canUndo());
    }

    static void aLineLeavesOutItsFirstPointUnlessAsked() {
        Editor editor = editorOn({"....", "...."});
        editor.submit(command::Line{{0, 0}, {2, 0}});
        editor.submit(edit::IncludeFirstPoint{true});
        editor.submit(command::Line{{0, 1}, {2, 1}});
        QCOMPARE(drawing(editor), Rows({".##.", "###."}));
        VERIFY_REFUSED(editor.submit(edit::SetPoint{Endpoint::First, Cell{4, 0}}), "outside");
    }

    static void aWallLeavesNoPieceInsideIt() {
        Editor editor = editorOn({".CRWGFE."});
        editor.submit(command::Line{{0, 0}, {6, 0}});
        QVERIFY(editor.drawing().map.pieces.isEmpty());
        editor.submit(input::Undo{});
        QCOMPARE(drawing(editor), Rows({".CRWGFE."}));
    }

    static void aFastStrokeHasNoGapsAndIsOneStep() {
        Editor editor = editorOn({".....", ".....", "....."});
        editor.submit(edit::Stroke{Tile::Wall, {{0, 0}, {4, 0}, {4, 2}}});
        QCOMPARE(drawing(editor), Rows({"#####", "....#", "....#"}));
        QCOMPARE(editor.lastMoment(), 1);
    }

    static void paintReplacesWhatWasThere_data() {
        QTest::addColumn<Paint>("paint");
        QTest::addColumn<QString>("row");
        QTest::newRow("eraser") << Paint(Tile::Floor) << "C...E";
        QTest::newRow("rats") << Paint(Piece::Rat) << "CRRRE";
        QTest::newRow("wary rats") << Paint(Piece::WaryRat) << "CWWWE";
        QTest::newRow("chasers") << Paint(Piece::Chaser) << "CGGGE";
        QTest::newRow("fish") << Paint(Piece::Fish) << "CFFFE";
        QTest::newRow("the one cat") << Paint(Piece::Cat) << ".#RCE";
        QTest::newRow("the one exit") << Paint(Piece::Exit) << "C#RE.";
    }

    static void paintReplacesWhatWasThere() {
        QFETCH(const Paint, paint);
        QFETCH(const QString, row);
        Editor editor = editorOn({"C#RGE"});
        editor.submit(edit::Stroke{paint, {{1, 0}, {3, 0}}});
        QVERIFY(editor.drawing().map == mapOf({row}));
    }

    static void tooManyPiecesAreRefused() {
        Editor editor = editorOn({QString(limits::chasers + 1, u'.')});
        VERIFY_REFUSED(editor.submit(edit::Stroke{Piece::Chaser, {{0, 0}, {limits::chasers, 0}}}),
                       "at most");
        QVERIFY(editor.drawing().map.pieces.isEmpty());
    }

    static void aClosedBorderMovesWithTheEdge() {
        Editor editor = editorOn({"#####", "#C.R#", "#####"});
        editor.submit(edit::Resize{{6, 4}});
        QCOMPARE(drawing(editor), Rows({"######", "#C.R.#", "#....#", "######"}));
        editor.submit(edit::MoveBrush{{4, 2}});
        editor.submit(edit::Resize{{4, 3}});
        QCOMPARE(drawing(editor), Rows({"####", "#C.#", "####"}));
        QCOMPARE(editor.drawing().sketch.brush, Cell({2, 1}));
        VERIFY_REFUSED(editor.submit(edit::Resize{{limits::side + 1, 5}}), "A side must be");
    }

    static void clearingAndANewBoardCanBeUndone() {
        const Rows rows{"C#R.", "....", "..G."};
        Editor editor = editorOn(rows);
        editor.submit(edit::Clear{});
        QCOMPARE(drawing(editor), Rows({"####", "#..#", "####"}));
        editor.submit(input::NewBoard{});
        QVERIFY(editor.drawing().map.grid.width() >= 9);
        editor.submit(input::Undo{});
        editor.submit(input::Undo{});
        QCOMPARE(drawing(editor), rows);
    }

    static void everyKindInTheTablesIsPaintedSavedAndRead() {
        for (const Paint paint : allPaints()) {
            Editor editor = editorOn({"..."});
            editor.submit(edit::Stroke{paint, {{1, 0}}});
            QCOMPARE(drawing(editor), Rows{QStringLiteral(".%1.").arg(letterOf(paint))});
            QVERIFY(mapOf(drawing(editor)) == editor.drawing().map &&
                    paintOf(letterOf(paint)) == paint);
        }
        for (std::size_t row = 0; row < pieceKinds.size(); ++row)
            QCOMPARE(static_cast<std::size_t>(pieceKinds[row].piece), row);
    }

    static void eachChaserKeepsItsStrategy() {
        Editor editor = editorOn({"chasers: path, axis", "..G.G.G"});
        editor.submit(edit::Stroke{Piece::Chaser, {{0, 0}}, &ambushStrategy});
        QCOMPARE(drawing(editor), Rows({"chasers: ambush,path,axis,path", "G.G.G.G"}));
        editor.submit(edit::Stroke{Tile::Wall, {{2, 0}}});
        QCOMPARE(drawing(editor), Rows({"chasers: ambush,axis,path", "G.#.G.G"}));
        editor.submit(edit::Stroke{Piece::Chaser, {{6, 0}}, &axisStrategy});
        editor.submit(edit::Stroke{Tile::Floor, {{0, 0}}});
        QCOMPARE(drawing(editor), Rows({"chasers: axis", "..#.G.G"}));
        editor.submit(edit::Stroke{Tile::Floor, {{4, 0}, {6, 0}}});
        QCOMPARE(drawing(editor), Rows({"..#...."}));
    }

    static void chasersThatTheOptionsNameGoRoundAsInAGame() {
        Editor editor(optionsOn(linesMode, {".G.G"}, "path,axis"));
        editor.submit(command::Line{{0, 0}, {1, 0}});
        QCOMPARE(boardOf(editor.drawing()).chasers.at(0).strategy, &pathStrategy);
    }

    static void undoAndRedoGiveBackEveryDrawing() {
        Random random{1};
        Editor editor(seeded(linesMode, 1));
        QList<Drawing> drawings{editor.drawing()};
        while (drawings.size() < 150) {
            const Size board = editor.drawing().map.grid.size();
            errorOf([&] {
                editor.submit(random.oneIn(20) ? Input(input::NewBoard{})
                                               : randomEdit(board, random));
            });
            drawings.resize(editor.moment());
            drawings.append(editor.drawing());
        }
        for (int round = 0; round < 60; ++round) {
            const int moment = random.below(drawings.size());
            editor.submit(input::Rewind{moment});
            QVERIFY(editor.drawing() == drawings[moment]);
        }
    }

    static void aStepCostsWhatItChanged() {
        Editor editor(Options{.mode = &linesMode, .size = Size{500, 500}});
        editor.submit(command::Line{{1, 1}, {400, 400}});
        editor.submit(command::Line{{1, 450}, {400, 450}});
        QCOMPARE(editor.undoSteps().at(0).patch.runs.size(), 399);
        QCOMPARE(editor.undoSteps().at(1).patch.runs.size(), 1);
        QCOMPARE(editor.undoSteps().at(0).drawing.map.grid.size(), Size());
    }

    static void piecesOutOfReachArePointedOut() {
        QCOMPARE(outOfReach(mapOf({"CF#..R"})), QList<Cell>({{5, 0}}));
        QCOMPARE(outOfReach(mapOf({".F#..R"})), QList<Cell>({{1, 0}}));
    }
};

const Suite<EditorTest> editorSuite;

} // namespace gridchase::testing

#include "editor_test.moc"
