#include "core/modes/modes.h"
#include "core/packs/level_pack.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/messages/mode_view.h"

#include <QAbstractButton>

namespace gridchase::testing {

class ControlsTest : public QObject {
    Q_OBJECT

    static Options pantry() { return seeded(roundupMode, 1); }

    static Options hall(const QString& waves = "4") {
        return optionsOn(roundupMode, {"waves: " + waves, "############", "#H.......$.#",
                                       "#..........#", "#C.........#", "############"});
    }

    static void start(const Player& player) { player.tap(Qt::Key_Down); }

    static void waitUntil(const Player& player, const std::function<bool(const State&)>& holds) {
        for (int frame = 0; frame < 10'000 && !holds(player.state()); ++frame)
            player.wait(tickMs);
        QVERIFY(holds(player.state()));
    }

    static void waitForTheft(const Player& player) {
        waitUntil(player, [](const State& state) {
            return state.roundup->cheese.size() < state.roundup->cheeseAtStart();
        });
    }

    static void doubleClick(const Player& player, Cell cell) {
        player.click(cell);
        QWidget* board = player.view().viewport();
        const QPoint point = player.view().pointOf(cell);
        QMouseEvent again(QEvent::MouseButtonDblClick, point, board->mapToGlobal(point),
                          Qt::LeftButton, Qt::LeftButton, {});
        QCoreApplication::sendEvent(board, &again);
        player.release(cell);
    }

    static void rightClick(const Player& player, Cell cell) {
        QTest::mouseClick(player.view().viewport(), Qt::RightButton, {},
                          player.view().pointOf(cell));
    }

private slots:
    static void timeSlowsWhileAFenceIsPlacedUntilTheMeterIsEmpty() {
        const Player player(pantry());
        start(player);
        player.click({5, 9});
        player.wait(1000);
        QCOMPARE(player.state().ticks, 25);
        QCOMPARE(player.stage().slowMeter, 0.5);
        player.wait(2000);
        QCOMPARE(player.state().ticks, 150);
        QVERIFY(player.play().game().isRanked());
    }

    static void slowTimeCanBeTurnedOff() {
        Player player(pantry());
        player.tap(Qt::Key_F3);
        player.find<QAbstractButton>("slowsTime").click();
        player.push("OK");
        player.restart();
        player.launch(pantry());
        start(player);
        player.click({5, 9});
        player.wait(1000);
        QVERIFY(player.state().ticks == 100 && !player.stage().slowMeter);
    }

    static void noTapIsDroppedWhileTimeIsSlow() {
        const Player player(pantry());
        start(player);
        player.wait(100);
        const Cell before = player.cat();
        player.click({5, 9});
        for (int tap = 0; tap < 5; ++tap)
            player.tap(Qt::Key_Left);
        player.wait(3000);
        QCOMPARE(player.cat(), before + Cell({-5, 0}));
    }

    static void aCorridorIsPreviewedAndFencedOffByADoubleClick() {
        const Player player(pantry());
        player.moveTo({12, 4});
        QCOMPARE(player.stage().highlights.fence, QList<Cell>({{12, 4}, {12, 5}}));
        QCOMPARE(player.stage().highlights.penLabel, "Empty pen");
        player.moveTo({9, 9}); // open floor
        QVERIFY(player.stage().highlights.fence.isEmpty());
        doubleClick(player, {12, 5});
        QCOMPARE(player.state().roundup->pens.size(), 1);
        player.click({9, 9});
        player.click({9, 9}); // there, two clicks are both ends of one plank
        QCOMPARE(player.state().fences.size(), 3);
    }

    static void aClickAndThenADoubleClickBuildOnlyTheFenceThatWasPreviewed() {
        const Player player(pantry());
        player.click({12, 4});
        QCOMPARE(player.stage().highlights.pointerLabel, "Click again");
        doubleClick(player, {12, 4});
        QCOMPARE(player.state().fences.size(), 2);
        QVERIFY(!player.stage().highlights.fenceStart);
    }

    static void theTitleFollowsTheLevel() {
        const Player player(pantry());
        player.play().submit(input::SetOptions{.level = 2});
        VERIFY_CONTAINS(player.window().windowTitle(), "The Long Hall");
    }

    static void aHeldKeySlidesRoundACornerThatIsMissedByOneCell() {
        const Player player(pantry());
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Left, Qt::Key_Up, Qt::Key_Up, Qt::Key_Up}) {
            player.tap(key);
            player.wait(130);
        }
        player.tap(Qt::Key_Right); // a tap only turns
        player.wait(300);
        QCOMPARE(player.cat(), Cell({10, 6}));
        player.keyDown(Qt::Key_Right);
        player.wait(2000);
        QCOMPARE(player.cat(), Cell({18, 5}));
    }

    static void theMouseAlonePensAndFeasts() {
        const Player player(pantry());
        rightClick(player, {10, 2});
        waitForTheft(player);
        QCOMPARE(player.cat(), Cell({10, 2}));
        doubleClick(player, {11, 4});
        const int ticks = player.state().ticks;
        player.wait(50);
        QCOMPARE(player.state().ticks, ticks); // the freeze
        for (int tries = 0; tries < 20 && !player.state().rats.isEmpty(); ++tries) {
            rightClick(player, player.state().rats.first().cell);
            player.wait(200);
        }
        QCOMPARE(player.state().roundup->biggestPen, 4);
    }

    static void theKeysAimAtACorridorAndAFeastRefillsTheMeter() {
        const Player player(hall());
        start(player);
        waitForTheft(player);
        for (int step = 0; step < 3; ++step)
            player.tap(Qt::Key_Right, Qt::ShiftModifier);
        player.wait(500);
        player.tap(Qt::Key_Space);
        QCOMPARE(player.state().fences.size(), 3);
        QCOMPARE(player.stage().slowMeter, 0.75);
        player.tap(Qt::Key_Up);
        player.keyDown(Qt::Key_Right);
        waitUntil(player, [](const State& state) { return state.roundup->biggestPen == 1; });
        QCOMPARE(player.play().slowMotion().meter(), 0.875);
    }

    static void theFirstLevelShowsTheDragUntilAFenceStands() {
        const Player player(pantry());
        QCOMPARE(player.stage().highlights.gesture->from, Cell({11, 4}));
        QCOMPARE(player.stage().highlights.gesture->to, Cell({11, 5}));
        player.drag({{11, 4}, {11, 5}});
        QVERIFY(!player.stage().highlights.gesture);
    }

    static void anAreaThatIsTooLargeSaysSo() {
        const QString floor(20, u'.');
        const Player player(
            optionsOn(roundupMode, {"waves: 1", "H" + floor + "$", "C" + floor + "."}));
        player.press({1, 0});
        player.moveTo({1, 1}, Qt::LeftButton);
        QCOMPARE(player.stage().highlights.pen.size(), 40);
        player.tap(Qt::Key_Escape);

        const Player other(
            optionsOn(roundupMode, {"waves: 1", "H" + floor + ".$", "C" + floor + ".."}));
        start(other);
        other.wait(5500);
        other.press({1, 0});
        other.moveTo({1, 1}, Qt::LeftButton);
        const QString text = "Too large for a pen: 42 cells, and the limit is 40";
        QCOMPARE(other.stage().highlights.penLabel, text);
        other.release({1, 1});
        QCOMPARE(other.caption(), text);
    }

    static void aWavesTagShowsItsKindsAndALossItsCause() {
        const Player player(hall("5+2N"));
        const Tag tag = player.stage().highlights.tags.first();
        QCOMPARE(tag.text, "×5 ×2");
        QCOMPARE(tag.figures.last().kind, Figure::Kind::Gnawer);
        start(player);
        waitForTheft(player);
        QCOMPARE(viewOf(roundupMode).readings(player.state())[4].label, "1 carried off");
        waitUntil(player, [](const State& state) { return state.roundup->cheese.isEmpty(); });
        const int lastTheft = player.state().ticks;
        player.wait(10'000);
        VERIFY_CONTAINS(player.stage().banner.detail, "last wedge home in wave 1");
        VERIFY_CONTAINS(player.caption(), "I: watch the moment");
        player.tap(Qt::Key_I);
        QCOMPARE(player.play().shownMoment(), lastTheft - ticksPerSecond);
    }

    static void theStarsAreCountedIn() {
        const Player player(hall("1"));
        start(player);
        waitUntil(player, [](const State& state) { return state.status == Status::Won; });
        const Message first = player.stage().banner;
        QCOMPARE(first.rows[4].value, "+0");
        player.wait(2000);
        QCOMPARE(player.stage().banner.rows[4].value, "+300");
    }

    static void theBookKeepsItsTricksUntilAskedAtNoCost() {
        const Options nook = puzzleBook().levels.first().options;
        const Player player(nook);
        QVERIFY(!player.caption().contains(nook.map->header.about));
        player.tap(Qt::Key_H);
        VERIFY_CONTAINS(player.caption(), nook.map->header.about);
        QVERIFY(player.play().game().isRanked());

        // The first move after which it is lost.
        for (const Direction way : directions) {
            player.play().moves().make(way);
            player.awaitSearch();
            if (player.state().isInPlay() && pursuitMode.solve(player.state(), {}).moves.isEmpty())
                break;
            player.tap(Qt::Key_Z);
        }
        QVERIFY(!player.caption().contains("no longer"));
        player.tap(Qt::Key_H);
        VERIFY_CONTAINS(player.caption(), "This can no longer be won: undo 1 move.");
        QVERIFY(player.play().game().isRanked());
    }

    static void aScreenReaderIsToldOfThePuzzleAndOfEachMove() {
        const Player player(optionsOn(pursuitMode, {"C..E", "####", "...G"}, "sight"));
        VERIFY_CONTAINS(player.view().accessibleDescription(),
                        "4 columns and 3 rows. You are in column 1, row 1. Open: right. Blink the "
                        "eye: 3 right, 2 down. Exit: 3 right.");
        player.tap(Qt::Key_Right);
        VERIFY_CONTAINS(player.view().accessibleDescription(), "You moved 1 right. Blink the eye ");
        VERIFY_CONTAINS(player.view().accessibleDescription(), "Exit: 2 right.");
        player.tap(Qt::Key_Z);
        VERIFY_CONTAINS(player.view().accessibleDescription(), "Back to move 0.");
    }

    static void neitherAnOldAimNorLeavingTheGameChangesTheMeter() {
        Player player(optionsOn(roundupMode, {"H..$#", "CG..#"}, "path"));
        start(player);
        player.wait(3900);
        player.tap(Qt::Key_Right, Qt::ShiftModifier);
        waitUntil(player, [](const State& state) { return state.status == Status::Ready; });
        start(player);
        player.wait(500);
        QVERIFY(!player.stage().slowMeter);
        player.restart();
        player.tap(Qt::Key_Return);
        QCOMPARE(player.stage().slowMeter, 0);
    }
};

const Suite<ControlsTest> controlsSuite;

} // namespace gridchase::testing

#include "controls_test.moc"
