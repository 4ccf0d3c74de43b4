#include "tests/support/files.h"
#include "tests/ui/player.h"

#include <QAction>
#include <QComboBox>
#include <QDoubleSpinBox>

namespace gridchase::testing {

class SearchingTest : public QObject {
    Q_OBJECT

    // In the search view of a game whose chaser is behind a wall.
    struct Searcher : Player {
        Searcher()
            : Player(optionsOn(ghostMode, {".........", "....#....", ".G..#..C.", "....#...F"})) {
            window().findChild<QAction*>("search")->trigger();
            settle();
        }
        SearchDocument& document() const { return window().searches(); }
        QString table() const { return textOf(find<QWidget>("searchTable")); }
        void pick(int list, int item) const {
            QComboBox* box =
                window().pages().search()->findChild<QScrollArea*>()->findChildren<QComboBox*>().at(
                    list);
            box->setCurrentIndex(item);
            emit box->activated(item);
        }
    };

private slots:
    static void itPlaysPausesStepsAndScrubs() {
        const Searcher searcher;
        searcher.wait(360);
        searcher.tap(Qt::Key_P);
        searcher.wait(500);
        QCOMPARE(searcher.stage().search.moment, 5);
        QVERIFY(!searcher.clock().isTicking());
        for (const Qt::Key key : {Qt::Key_N, Qt::Key_Left, Qt::Key_J, Qt::Key_J, Qt::Key_J})
            searcher.tap(key);
        VERIFY_CONTAINS(searcher.caption(), "A*: Step 2, cell (2, 2) · Of the 8 in the frontier");
        VERIFY_CONTAINS(searcher.table(), "A* ? ?");
        searcher.tap(Qt::Key_Space);
        searcher.wait(3000);
        VERIFY_CONTAINS(searcher.table(), "A* 7.66");
        searcher.moveTo({2, 2});
        VERIFY_CONTAINS(searcher.caption(), "Step 2, cell (2, 2)");
    }

    static void theResultFollowsADragAtOnceAndTheGameStaysAsItWas() {
        const Searcher searcher;
        const State game = searcher.state();
        searcher.wait(3000);
        searcher.drag({{7, 2}, {4, 2}, {3, 2}, {1, 2}}); // not into a wall, nor onto the hound
        VERIFY_CONTAINS(searcher.table(), "A* 2.00 3");
        searcher.drag({{2, 0}, {2, 3}});
        VERIFY_CONTAINS(searcher.table(), "A* no route 8");
        searcher.click({2, 2});
        searcher.tap(Qt::Key_Up, Qt::ShiftModifier);
        VERIFY_CONTAINS(searcher.table(), "A* 3.00");
        for (int step = 0; step < 3; ++step)
            searcher.tap(Qt::Key_Z);
        VERIFY_CONTAINS(searcher.table(), "A* 2.00 3");
        searcher.tap(Qt::Key_Escape);
        QVERIFY(searcher.window().pages().game() != nullptr && searcher.state() == game);
        searcher.window().findChild<QAction*>("search")->trigger();
        QCOMPARE(searcher.document().problem().goal, (Cell{3, 2}));
    }

    static void twoSearchesWaitForAGuessAndShowResultsOnlyAtTheEnd() {
        const Searcher searcher;
        searcher.wait(3000);
        searcher.push("Compare with another");
        searcher.pick(0, 5);
        searcher.wait(500);
        QCOMPARE(searcher.document().playhead().moment(), 0);
        searcher.tap(Qt::Key_Space);
        searcher.wait(1000);
        QVERIFY(searcher.document().moment(0).isOver());
        VERIFY_CONTAINS(searcher.table(), "Jump point search ? ? Dijkstra ? ?");
        searcher.wait(2000);
        VERIFY_CONTAINS(searcher.table(), "Dijkstra 7.66");
    }

    static void theHeuristicFollowsTheNeighboursUnlessItWasChosen() {
        const Searcher searcher;
        searcher.pick(1, 0);
        QCOMPARE(QString(searcher.document().method(0).heuristic->title), "Manhattan");
        searcher.pick(2, 2);
        searcher.pick(0, 5); // jump point search has only 8
        QCOMPARE(searcher.document().method(0).neighbours, Neighbours::Eight);
        QCOMPARE(QString(searcher.document().method(0).heuristic->title), "Euclidean");
    }

    static void aScenarioIsLeafedThroughAndUndoBringsBackWhatWasDrawn() {
        const Searcher searcher;
        searcher.click({0, 0});
        putFile(searcher.file("a.map"), "....\n....\n");
        searcher.drop(
            putFile(searcher.file("a.scen"), "0 a.map 4 2 0 0 1 0 1\n0 a.map 4 2 0 0 3 1 3.414"));
        searcher.wait(1000);
        searcher.tap(Qt::Key_Down);
        VERIFY_CONTAINS(searcher.table(), "A* 3.41 4 Published 3.41");
        searcher.click({2, 0});
        QVERIFY(!searcher.table().contains("Published"));
        searcher.tap(Qt::Key_Z);
        searcher.tap(Qt::Key_Z);
        searcher.tap(Qt::Key_F4);
        QCOMPARE(searcher.drawing().map.grid.rows().first(), "#........");
        QCOMPARE(searcher.drawing().map.cat(), (Cell{7, 2}));
        QVERIFY(searcher.window().document().isUnsaved());
    }

    static void aMapOpensInTheViewAndALargeOneIsSearchedInTheBackground() {
        const Searcher searcher;
        const QByteArray rows = (QByteArray(300, '.') + '\n').repeated(300);
        searcher.window().launcher().open(putFile(searcher.file("wide.grid"), rows), huntMode);
        QVERIFY(searcher.document().isSearching());
        VERIFY_CONTAINS(searcher.caption(), "Searching");
        QTRY_VERIFY(!searcher.document().isSearching());
        QCOMPARE(searcher.stage().search.trace->problem().grid.width(), 300);
    }

    static void aMapWithNoPiecesGetsEndsThatAreJoined() {
        const Searcher searcher;
        searcher.drop(putFile(searcher.file("a.grid"), ".#....#.\n"));
        QCOMPARE(searcher.stage().search.trace->length(), 3.0);
    }

    static void enterInABoxGivesTheKeysBackToTheBoard() {
        const Searcher searcher;
        auto& weight = searcher.find<QDoubleSpinBox>();
        weight.setFocus();
        weight.selectAll();
        QTest::keyClicks(&weight, "2");
        searcher.tap(Qt::Key_Return);
        searcher.settle();
        QCOMPARE(searcher.document().method(0).weightPercent, 200);
        QCOMPARE(searcher.focused(), &searcher.view());
        QVERIFY(searcher.document().playhead().isRunning());
    }

    static void itStillLeadsBackToItsGameInAnotherTheme() {
        const Searcher searcher;
        searcher.tap(Qt::Key_F2);
        QVERIFY(searcher.dialog() == nullptr);
        searcher.tap(Qt::Key_F3);
        searcher.dialog()->accept();
        searcher.settle();
        QVERIFY(searcher.window().pages().search() != nullptr);
        searcher.tap(Qt::Key_Escape);
        QVERIFY(searcher.window().pages().game() != nullptr);
    }

    static void itOpensOnTheBoardInViewAfterAnUndoToAnother() {
        const Searcher searcher;
        searcher.window().launcher().search(stateOn(wallsMode, {"C.F"}), {});
        searcher.tap(Qt::Key_Z);
        searcher.window().launcher().search(stateOn(wallsMode, {"C.F"}), {});
        QCOMPARE(searcher.document().problem().grid.width(), 3);
    }

    static void aPictureHasTheLegendAndTheTable() {
        const Searcher searcher;
        searcher.push("Compare with another");
        searcher.document().playhead().goTo(1000);
        const Picture picture = searcher.window().pages().board()->picture();
        QCOMPARE(picture.table.value(2).mid(0, 2), QStringList({"Dijkstra", "7.66"}));
        VERIFY_CONTAINS(picture.boards[0].caption.text,
                        "Neighbours: 8 · Heuristic: Octile · Weight: 1");
        savePicture(picture, searcher.theme(), searcher.file("all.png"));
        savePicture({picture.boards}, searcher.theme(), searcher.file("boards.png"));
        const QImage all(searcher.file("all.png"));
        QVERIFY(all.width() > 2 * 9 * 48);
        QVERIFY(all.height() > QImage(searcher.file("boards.png")).height() + 6 * 20);
    }

    void aBerkeleyMazeIsSearchedFromPacManToTheDot() {
        const Player player(seeded(huntMode, 1));
        const QString path = putFile(player.file("a.lay"), "%%%%%%\n%G  P%\n%.   %\n%%%%%%\n");
        for (const bool isOpenedInAGame : {true, false}) {
            player.drop(path);
            if (isOpenedInAGame)
                player.window().pages().parts().actions.trigger(Action::Search);
            const SearchDocument& search = player.window().searches();
            QCOMPARE(search.problem().start, Cell({4, 1}));
            QCOMPARE(search.problem().goal, Cell({1, 2}));
            QCOMPARE(search.moment(0).trace->length(), 4);
        }
    }

    static void theMudBrushSparesWallsAndJumpPointSearchSaysWhyNot() {
        const Searcher searcher;
        auto& brush = searcher.find<QComboBox>("brush");
        emit brush.activated(4);
        searcher.drag({{4, 0}, {4, 3}});
        QCOMPARE(searcher.document().problem().grid.rows().mid(0, 2),
                 QByteArrayList({"....5....", "....#...."}));
        searcher.wait(9000);
        VERIFY_CONTAINS(searcher.table(), "A* 11.66");
        searcher.pick(0, 5);
        VERIFY_CONTAINS(searcher.caption(), "needs even ground");
        searcher.click({4, 0});
        searcher.wait(9000);
        VERIFY_CONTAINS(searcher.table(), "7.66");
    }

    static void aStudentsSearchOpensBesideOursAtItsMistake() {
        const Searcher searcher;
        searcher.drop(samplePath("search-v1.search"));
        VERIFY_CONTAINS(searcher.caption(),
                        "Your program: Step 2, cell (1, 0) · <b>(0, 1)</b> was nearer.");
        searcher.tap(Qt::Key_Space);
        searcher.wait(3000);
        VERIFY_CONTAINS(searcher.table(), "Your program 10.00 3");
        VERIFY_CONTAINS(searcher.table(), "Dijkstra 9.00");
        searcher.click({1, 2});
        QVERIFY(!searcher.table().contains("Your program"));
        searcher.tap(Qt::Key_Z);
        VERIFY_CONTAINS(searcher.table(), "Your program 10.00 3");
    }
};

const Suite<SearchingTest> searchingSuite;

} // namespace gridchase::testing

#include "searching_test.moc"
