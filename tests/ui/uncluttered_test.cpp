#include "tests/ui/player.h"

#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"

#include <QAbstractButton>

namespace gridchase::testing {

class UnclutteredTest : public QObject {
    Q_OBJECT

    static const Camera& cameraOf(const Player& player) {
        return player.view().board().scenery().camera;
    }

    static QRect bannerOf(const Player& player) {
        return player.view().board().messages().bannerRect();
    }

    static void verifyNoPieceIsCovered(const Player& player) {
        const State& state = player.state();
        QList<Cell> cells = state.fish + state.roundup.value_or(RoundupState{}).cheese;
        cells << state.cat.cell << state.exit.value_or(state.cat.cell);
        for (const Chaser& chaser : state.chasers)
            cells.append(chaser.cell);
        for (const Rat& rat : state.rats)
            cells.append(rat.cell);
        for (const Cell cell : std::as_const(cells))
            QVERIFY(!cameraOf(player).rectOf(cell).intersects(bannerOf(player)));
    }

private slots:
    void theTimelineComesWhenPausedOrAskedForAndMovesNothing() {
        const Player player(longRun(huntMode));
        const auto& timeline = player.find<QWidget>("timeline");
        player.tap(Qt::Key_Right);
        player.wait(100);
        player.settle();
        const QRect board = cameraOf(player).boardRect();
        QVERIFY(!timeline.isVisible());
        player.tap(Qt::Key_P);
        QVERIFY(timeline.isVisible());
        QCOMPARE(cameraOf(player).boardRect(), board);
        player.tap(Qt::Key_P);
        QVERIFY(!timeline.isVisible());
        player.window().findChild<QAction*>("controls")->trigger();
        QVERIFY(timeline.isVisible() && player.play().isRunning());
    }

    void aBannerCoversNoPiece() {
        for (const int rats : {5, 40, 3000}) {
            Options options = seeded(huntMode, 3, 6);
            options.rats = rats;
            options.size = Size{31, 21};
            const Player player(options);
            player.tap(Qt::Key_Left);
            player.tap(Qt::Key_P);
            for (int step = 0; step < 5; ++step) {
                player.window().findChild<QAction*>("step")->trigger();
                verifyNoPieceIsCovered(player);
            }
            QVERIFY(rats != 5 || !bannerOf(player).isEmpty());
        }
    }

    void aBoardMakesRoomForATallyAndTakesItBack() {
        const Player player(puzzleBook().levels.back().options);
        const QRect board = cameraOf(player).boardRect();
        for (const Move move : pursuitMode.solve(player.state(), {}).moves)
            player.play().moves().make(move);
        QVERIFY(!bannerOf(player).isEmpty());
        verifyNoPieceIsCovered(player);
        player.tap(Qt::Key_Z);
        QCOMPARE(cameraOf(player).boardRect(), board);
    }

    void huntNamesItsFencesAndANewChaser() {
        const Player player(seeded(huntMode, 1, 3));
        VERIFY_CONTAINS(player.caption(), "Drag the mouse to build a fence, or press Space");
        QCOMPARE(player.stage().highlights.tags.size(), 1);
        QCOMPARE(player.stage().highlights.tags[0].cell, player.state().chasers[1].cell);
    }

    void theRoutesThatThePanelBroughtGoWithIt() {
        Player player(seeded(huntMode, 1));
        player.tap(Qt::Key_E);
        QVERIFY(player.stage().overlays == Overlays(Overlay::Routes));
        player.tap(Qt::Key_T);
        player.tap(Qt::Key_E);
        QVERIFY(player.stage().overlays == Overlays(Overlay::Trails));
        player.tap(Qt::Key_T);
        player.tap(Qt::Key_E);
        player.restart();
        QVERIFY(!player.preferences().timedOverlays);
    }

    void theEditorOpensWithRoomToDraw() {
        Player player;
        player.launch();
        player.push("Lines");
        QCOMPARE(player.drawing().map.grid.size(), Size({25, 19}));
    }

    void aLongCodeTakesTheRoomThatThereIs() {
        const QString code = "ghost-4294967295-L12-31x21-sight.ambush";
        const Player player(parseGameCode(code));
        QCOMPARE(player.find<QAbstractButton>("code").text(), code);
        player.window().resize(480, 600);
        player.settle();
        QVERIFY(player.find<QAbstractButton>("code").text().endsWith(u'…'));
    }
};

const Suite<UnclutteredTest> unclutteredSuite;

} // namespace gridchase::testing

#include "uncluttered_test.moc"
