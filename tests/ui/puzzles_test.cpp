#include "tests/ui/player.h"

#include "core/formats/bundled_maps.h"

#include <QAbstractButton>
#include <QLabel>

namespace gridchase::testing {

class PuzzlesTest : public QObject {
    Q_OBJECT

    static Options race() {
        return optionsOn(pursuitMode, {"##########", "#E..C...G#", "##########"});
    }

private slots:
    void aClickWalksTheCatThere() {
        const Player player(optionsOn(wallsMode, {"#######", "#C#..F#", "#...###", "#######"}));
        player.click({2, 1});
        VERIFY_CONTAINS(player.caption(), "cannot get there");
        player.click({5, 1});
        player.wait(1000);
        QCOMPARE(player.stage().banner.text, "Perfect!");
        QVERIFY(player.play().game().isAssisted()); // the game found the way round three corners
        QCOMPARE(player.stage().banner.detail, "Moves: 6 · Fewest possible: 6");
    }

    void withChasersAClickIsOneMoveAndOnTheCatItWaits() {
        const Player player(race());
        player.click({1, 1});
        player.wait(1000);
        player.click(player.cat());
        QCOMPARE(player.cat(), (Cell{3, 1}));
        QCOMPARE(player.state().chasers.first().trail, (QList<Cell>{{8, 1}, {7, 1}}));
        QVERIFY(player.stage().overlays.testFlag(Overlay::Trails));
        player.tap(Qt::Key_T);
        QVERIFY(!player.stage().overlays);
    }

    void aHintIsAnArrowUntilTheNextMove() {
        const Player player(race());
        player.tap(Qt::Key_H);
        player.awaitSearch();
        QVERIFY(player.stage().highlights.hint == std::optional(Move(Direction::Left)));
        QCOMPARE(player.state().par.value_or(0), 3);
        QVERIFY(player.play().game().isAssisted());
        player.tap(Qt::Key_Left);
        QVERIFY(!player.stage().highlights.hint);
    }

    void aLostPuzzleSaysHowFarToUndo() {
        const Player player(optionsOn(pursuitMode, {"########", "#C.E..G#", "########"}));
        for (int turn = 0; turn < 3; ++turn)
            player.tap(Qt::Key_Space);
        player.awaitSearch();
        QCOMPARE(player.caption(), "This can no longer be won: undo 2 moves.");
        player.tap(Qt::Key_Right);
        QCOMPARE(player.stage().banner.text, "Caught by Blink the eye!");
        for (int turn = 0; turn < 3; ++turn)
            player.tap(Qt::Key_Z);
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Right);
        QCOMPARE(player.state().status, Status::Won);
    }

    void theSolutionPlaysItselfInPar() {
        const Player player(seeded(pursuitMode, 5, 3));
        player.tap(Qt::Key_H, Qt::ShiftModifier);
        player.awaitSearch();
        player.wait(20'000);
        QCOMPARE(player.state().status, Status::Won);
        QCOMPARE(player.state().moves, player.state().par.value_or(0));
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().options.level, 4);
    }

    void aSearchCanBeCancelledAndAtItsCapSaysUnknown() {
        Rows rows(400, QString(400, u'.'));
        rows[200].replace(200, 1, u'C').replace(100, 1, u'G').replace(0, 1, u'E');
        const Player player(optionsOn(pursuitMode, rows, "path"));
        player.tap(Qt::Key_Left);
        player.tap(Qt::Key_H);
        VERIFY_CONTAINS(player.caption(), "Searching");
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.caption(), "Unknown: the search was cancelled");
        player.tap(Qt::Key_H);
        player.awaitSearch();
        QCOMPARE(player.caption(), "Unknown: the search reached its cap");
        QVERIFY(!player.play().game().isAssisted());
    }

    static Options corridor() {
        return onMap({}, mapOf({"mode: pursuit", "planks: 1", "########", "#E.C..G#", "###.####",
                                "########"}));
    }

    void aPlankIsLaidByKeyClickOrButton() {
        const std::array<std::function<void(const Player&)>, 4> ways{
            [](const Player& player) { player.tap(Qt::Key_Right, Qt::ShiftModifier); },
            [](const Player& player) {
                player.press({4, 1}, Qt::RightButton);
            },
            [](const Player& player) {
                player.push("Plank");
                player.click({4, 1});
            },
            [](const Player& player) {
                player.push("Plank");
                player.tap(Qt::Key_D);
            }};
        for (const auto& lay : ways) {
            const Player player(corridor());
            lay(player);
            QCOMPARE(player.state().grid.rows()[1], "#...=..#");
            QCOMPARE(player.state().moves, 1);
            QVERIFY(!player.caption().contains("crumbles")); // that lesson is Hunt's
            player.tap(Qt::Key_Down, Qt::ShiftModifier);
            VERIFY_CONTAINS(player.caption(), "No planks left");
            player.tap(Qt::Key_Left);
            QCOMPARE(player.cat(), Cell({2, 1}));
        }
    }

    void pointingAtAMoveShowsTheAnswerThatComes() {
        const Player player(optionsOn(pursuitMode, {"C....G", "......", "E..G.."}, "axis,path"));
        for (const Cell cell : {Cell{1, 0}, {1, 0}, {5, 1}}) {
            player.moveTo(cell);
            const Answer answer = player.stage().highlights.answer.value();
            player.click(cell);
            QVERIFY(answer.chasers == player.state().chasers && answer.cat == player.state().cat);
            QCOMPARE(answer.isFatal, player.state().status == Status::Over);
            if (answer.isFatal)
                break;
        }
        QCOMPARE(player.state().status, Status::Over);
        player.tap(Qt::Key_Z);
        player.tap(Qt::Key_Z);
        player.tap(Qt::Key_Up);
        QVERIFY(player.state().isInPlay() &&
                !player.stage().highlights.answer); // the mouse is at rest
    }

    void theEditorJudgesAndKeepsPlanksAndFish() {
        Options options = corridor();
        options.planks = 3;
        const Player player(options);
        player.tap(Qt::Key_F4);
        QCOMPARE(player.drawing().map.header.planks, 3);
        player.window().document().submit(edit::Stroke{Piece::Fish, {{3, 2}}});
        player.push("Properties");
        player.find<QAbstractButton>("wantsFish").click();
        player.push("OK");
        QTRY_COMPARE(player.find<QLabel>("verdict").text(), "The puzzle can be solved. Par: 4");
        player.tap(Qt::Key_F5);
        QCOMPARE(player.state().options.planks, 3);
        QCOMPARE(player.state().fish, QList<Cell>({{3, 2}}));
    }
};

const Suite<PuzzlesTest> puzzlesSuite;

} // namespace gridchase::testing

#include "puzzles_test.moc"
