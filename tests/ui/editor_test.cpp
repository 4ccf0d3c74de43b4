#include "tests/ui/player.h"

#include "core/formats/map_file.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMessageBox>
#include <QSpinBox>

namespace gridchase::testing {

class EditorTest : public QObject {
    Q_OBJECT

    static Options blank() {
        Options options = seeded(linesMode, 1);
        options.size = Size{14, 10};
        return options;
    }

    static Grid roomWith(const QList<Cell>& walls) {
        Grid grid = Grid::room({14, 10});
        for (const Cell wall : walls)
            grid.set(wall, Tile::Wall);
        return grid;
    }

    static void put(const Player& player, const QString& tool, const QList<Cell>& stroke) {
        player.push(tool);
        player.drag(stroke);
    }

    static void answer(const Player& player, QMessageBox::StandardButton button) {
        auto* question = qobject_cast<QMessageBox*>(player.dialog());
        QVERIFY(question != nullptr);
        player.push(question->button(button)->text().remove(u'&'));
    }

private slots:
    void theKeysDrawALine() {
        const Player player(blank());
        for (int count = 0; count < 14; ++count) {
            player.tap(Qt::Key_Left);
            player.tap(Qt::Key_Up);
        }
        for (const Qt::Key key : {Qt::Key_1, Qt::Key_Down, Qt::Key_Down, Qt::Key_2, Qt::Key_Return})
            player.tap(key);
        QCOMPARE(player.drawing().map.grid, roomWith({{1, 2}, {1, 3}}));
        player.push("Point 1 becomes wall too");
        player.tap(Qt::Key_Return);
        QCOMPARE(player.drawing().map.grid, roomWith({{1, 1}, {1, 2}, {1, 3}}));
    }

    void theMousePlacesAndDragsEitherPoint() {
        const Player player(blank());
        using Points = std::array<Cell, 2>;
        player.window().document().submit(edit::SetPoint{Endpoint::First, Cell{12, 8}});
        player.window().document().submit(edit::SetPoint{Endpoint::Second, Cell{12, 8}});
        player.click({2, 2});
        player.moveTo({5, 5});
        QVERIFY((player.stage().highlights.sketch->points == Points{{{2, 2}, {5, 5}}}));
        player.click({9, 5});
        player.drag({{2, 2}, {3, 1}});
        player.drag({{9, 5}, {10, 4}});
        QVERIFY((player.drawing().sketch.points == Points{{{3, 1}, {10, 4}}}));
        QCOMPARE(player.drawing().map.grid, roomWith({}));
        player.push("Turn the line into wall");
        QCOMPARE(player.drawing().map.grid, roomWith(line({3, 1}, {10, 4})));
    }

    void theSliderWorksTheFormulaOut() {
        const Player player(blank());
        player.window().document().submit(edit::SetPoint{Endpoint::First, Cell{1, 1}});
        player.window().document().submit(edit::SetPoint{Endpoint::Second, Cell{8, 4}});
        QVERIFY(!player.find<QLabel>("formula").isVisible() && !player.stage().highlights.k);
        player.push("How the line is worked out");
        QTest::keyClick(&player.find<QWidget>("k"), Qt::Key_Right);
        QCOMPARE(player.stage().highlights.k.value_or(0), 2);
        const QString formula = player.find<QLabel>("formula").text();
        VERIFY_CONTAINS(formula, "x = 1 + 2·(8 − 1) / 7.62 = 2.84");
        VERIFY_CONTAINS(formula, "y = 1 + 2·(4 − 1) / 7.62 = 1.79");
        VERIFY_CONTAINS(formula, "the cell (3, 2)");
    }

    void aFastStrokeHasNoGapsAndIsOneUndoStep() {
        const Player player(blank());
        player.push("Pencil");
        player.press({2, 2});
        player.moveTo({11, 6}, Qt::LeftButton);
        const Grid stroke = roomWith(QList<Cell>{{2, 2}} + line({2, 2}, {11, 6}));
        QCOMPARE(player.stage().state.grid, stroke);
        player.release({11, 6});
        QCOMPARE(player.drawing().map.grid, stroke);
        player.tap(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(player.drawing().map.grid, roomWith({}));
        player.tap(Qt::Key_Y);
        put(player, "Eraser", {{2, 2}, {11, 6}});
        QCOMPARE(player.drawing().map.grid, roomWith({}));
    }

    void newBoardClearAndResizeCanBeUndone() {
        const Player player(blank());
        put(player, "Pencil", {{3, 3}});
        player.push("Resize");
        player.find<QSpinBox>("width").setValue(20);
        player.push("OK");
        QCOMPARE(player.drawing().map.grid.size(), (Size{20, 10}));
        player.push("Clear");
        QCOMPARE(player.drawing().map.grid, Grid::room({20, 10}));
        player.tap(Qt::Key_R);
        for (int count = 0; count < 3; ++count)
            player.tap(Qt::Key_Z);
        QCOMPARE(player.drawing().map.grid, roomWith({{3, 3}}));
    }

    void itJudgesThePuzzleAndPointsOutWhatIsOutOfReach() {
        const Player player(blank());
        put(player, "Cat", {{1, 1}});
        put(player, "Exit", {{4, 1}});
        put(player, "Chaser", {{12, 8}});
        player.awaitSearch();
        QCOMPARE(player.find<QLabel>("verdict").text(), "The puzzle can be solved. Par: 3");
        put(player, "Pencil", {{3, 1}, {3, 2}, {5, 2}, {5, 1}});
        player.awaitSearch();
        VERIFY_CONTAINS(player.find<QLabel>("verdict").text(), "cannot be solved");
        QCOMPARE(player.stage().highlights.outOfReach, (QList<Cell>{{4, 1}}));
    }

    void aMapIsDrawnSavedReopenedPlayedAndReturnedTo() {
        const Player player(blank());
        put(player, "Cat", {{1, 1}});
        put(player, "Wary rat", {{9, 2}});
        put(player, "Fish", {{5, 5}});
        player.tap(Qt::Key_S, Qt::ControlModifier);
        player.chooseFile(player.file("den"));
        QCOMPARE(mapLines(loadMap(player.file("den.grid"))),
                 QStringList{"mode: hunt"} + mapLines(player.drawing().map));

        player.tap(Qt::Key_R);
        player.tap(Qt::Key_O, Qt::ControlModifier);
        player.chooseFile(player.file("den.grid"));
        put(player, "Pencil", {{3, 3}});
        player.push("Ghost");
        QCOMPARE(player.state().fish, (QList<Cell>{{5, 5}}));
        QCOMPARE(player.state().grid, roomWith({{3, 3}}));
        player.push("Back to the drawing");
        player.tap(Qt::Key_Z);
        QCOMPARE(player.drawing().map.grid, roomWith({}));
        QCOMPARE(player.stage().state.rats.at(0).kind, Piece::WaryRat);
    }

    void aFailedSaveSaysWhyAndKeepsTheDrawing() {
        const Player player(blank());
        QVERIFY(QDir().mkdir(player.file("maps")));
        player.tap(Qt::Key_S, Qt::ControlModifier);
        player.chooseFile(player.file("maps/a.grid"));
        QVERIFY(QDir(player.file("maps")).removeRecursively());
        put(player, "Pencil", {{3, 3}});
        player.tap(Qt::Key_S, Qt::ControlModifier);
        VERIFY_CONTAINS(player.notices(), "a.grid: cannot be saved: ");
        VERIFY_CONTAINS(player.window().windowTitle(), "unsaved");
        QCOMPARE(player.drawing().map.grid, roomWith({{3, 3}}));
    }

    void unsavedWorkIsNeverDroppedWithoutAsking() {
        const Player player(blank());
        put(player, "Pencil", {{3, 3}});
        player.drop(putFile(player.file("other.grid"), "C..\n"));
        answer(player, QMessageBox::Cancel);
        QCOMPARE(player.drawing().map.grid, roomWith({{3, 3}}));

        player.push("Hunt");
        player.window().close();
        answer(player, QMessageBox::Save);
        player.chooseFile(player.file("kept.grid"));
        QCOMPARE(loadMap(player.file("kept.grid")).grid, roomWith({{3, 3}}));
        QVERIFY(!player.window().isVisible());
    }

    void unsavedWorkComesBackAfterACrashButNotAfterDiscarding() {
        Player player(blank());
        put(player, "Pencil", {{3, 3}});
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(player.file("drawing-1.json")), 60'000);
        player.launch();
        VERIFY_CONTAINS(player.notices(), "recovered");
        player.push("Lines");
        QCOMPARE(player.drawing().map.grid, roomWith({{3, 3}}));

        player.window().close();
        answer(player, QMessageBox::Discard);
        player.launch();
        QCOMPARE(player.notices(), "");
    }

    void noKeyOrSettingQuietlyWipesTheDrawing() {
        const Player player(blank());
        put(player, "Pencil", {{3, 3}});
        put(player, "Chaser", {{5, 5}});
        player.tap(Qt::Key_Backspace);
        player.tap(Qt::Key_F2);
        player.find<QAbstractButton>("choosesChasers").click();
        player.find<QSpinBox>("sight").setValue(0);
        player.find<QSpinBox>("path").setValue(1);
        player.push("OK");
        QCOMPARE(player.drawing().map.grid, roomWith({{3, 3}}));
        QCOMPARE(player.stage().state.chasers.at(0).strategy->name, "path");
        player.tap(Qt::Key_R); // the same size, so just like the board it began with
        VERIFY_CONTAINS(player.window().windowTitle(), "unsaved");
    }

    void enterDrawsOnlyALineInViewAndOnlyOnce() {
        const Player player(blank());
        player.drag({{2, 2}, {6, 2}});
        player.push("Pencil");
        player.tap(Qt::Key_Return);
        QCOMPARE(player.drawing().map.grid, roomWith({}));
        player.tap(Qt::Key_Return);
        player.tap(Qt::Key_Return);
        QCOMPARE(player.window().document().editor().moment(), 1);
    }

    void editingAMapLeavesItsGameToContinue() {
        const Player player(longRun(huntMode));
        player.tap(Qt::Key_Right);
        player.wait(200);
        player.tap(Qt::Key_F4);
        player.tap(Qt::Key_E);
        player.settle();
        QCOMPARE(player.window().width(), 800);
        player.tap(Qt::Key_Escape);
        player.find<QAbstractButton>("continue").click();
        QCOMPARE(player.state().ticks, 20);
    }

    void theHeatMapAndTheRaceAreAboutTheCatNotTheBrush() {
        const Player player(blank());
        const auto tint = [&](Cell cell) {
            return player.view().grab().toImage().pixelColor(player.view().pointOf(cell));
        };
        player.push("Cat");
        for (const Edit& edit :
             {Edit(edit::MoveBrush{{12, 8}}), Edit(edit::SetPoint{Endpoint::First}),
              Edit(edit::SetPoint{Endpoint::Second})})
            player.window().document().submit(edit);
        const QColor bare = tint({2, 2});
        player.tap(Qt::Key_G);
        QCOMPARE(tint({2, 2}), bare);
        player.tap(Qt::Key_X);
        VERIFY_CONTAINS(player.notices(), "Put a cat on the map first");
        player.click({1, 1});
        QVERIFY(tint({2, 2}).red() > tint({11, 7}).red());
        player.tap(Qt::Key_X);
        QCOMPARE(player.stage().race.runners.last().route.last(), (Cell{1, 1}));
    }

    void theMinimapShowsTheCatWhileTheViewFollowsTheBrush() {
        Options options = blank();
        options.size = Size{300, 300};
        const Player player(options);
        const auto catPixels = [&] {
            const QImage corner =
                player.view().grab({player.view().width() - 170, 0, 170, 170}).toImage();
            const auto* pixels = reinterpret_cast<const QRgb*>(corner.constBits());
            return std::count(pixels, pixels + corner.sizeInBytes() / 4, player.theme().cat.rgb());
        };
        player.window().document().submit(edit::MoveBrush{{150, 150}});
        QVERIFY(player.view().rect().contains(player.view().pointOf({150, 150})));
        QCOMPARE(catPixels(), 0);
        player.window().document().submit(edit::Stroke{Piece::Cat, {{40, 40}}});
        QCOMPARE(catPixels(), 25);
    }

    void aDrawingThatWasAllWallIsRecovered() {
        Player player(blank());
        for (int y = 1; y < 9; ++y)
            put(player, "Pencil", {{1, y}, {12, y}});
        player.tap(Qt::Key_F2);
        player.find<QAbstractButton>("choosesChasers").click();
        player.find<QSpinBox>("path").setValue(1);
        player.push("OK");
        put(player, "Eraser", {{3, 3}});
        const Editor before = player.window().document().editor();
        player.tap(Qt::Key_Escape); // which saves
        player.launch();
        VERIFY_CONTAINS(player.notices(), "recovered");
        QVERIFY(player.window().document().editor() == before);
    }

    void theHeaderIsSetSavedAndPlayed() {
        const Player player(blank());
        put(player, "Cat", {{1, 1}});
        put(player, "Exit", {{4, 1}});
        put(player, "Chaser", {{12, 8}, {11, 8}});
        put(player, "ambush", {{12, 8}});
        player.push("Properties");
        player.find<QLineEdit>("title").setText("<b>Den");
        player.find<QLineEdit>("about").setText("Run for it.");
        player.find<QComboBox>("mode").setCurrentText("Pursuit");
        player.find<QAbstractButton>("hints").click();
        player.push("OK");
        player.tap(Qt::Key_S, Qt::ControlModifier);
        player.chooseFile(player.file("den"));
        QVERIFY(bytesIn(player.file("den.grid"))
                    .startsWith("title: <b>Den\nabout: Run for it.\nmode: pursuit\nchasers: "
                                "sight,ambush\nhints: off\n#"));

        player.push("Hunt");
        player.drop(player.file("den.grid"));
        QCOMPARE(player.window().windowTitle(), "<b>Den — Pursuit — Gridchase");
        QCOMPARE(player.state().chasers.at(1).strategy, &ambushStrategy);
        VERIFY_CONTAINS(player.caption(), "Run for it.");
        player.tap(Qt::Key_H);
        VERIFY_CONTAINS(player.caption(), "without hints");
        QVERIFY(!player.play().game().isAssisted());
    }

    void aPictureIsExported() {
        const Player player(blank());
        player.tap(Qt::Key_E, Qt::ControlModifier);
        player.chooseFile(player.file("board.png"));
        const QImage picture(player.file("board.png"));
        QCOMPARE(picture.size(), QSize(14, 10) * 48);
        QCOMPARE(picture.pixelColor(24, 200), player.theme().wallTop);
    }
};

const Suite<EditorTest> editorSuite;

} // namespace gridchase::testing

#include "editor_test.moc"
