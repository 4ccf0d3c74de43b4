#include "tests/ui/player.h"

#include "core/rules/fences.h"

namespace gridchase::testing {

class FencingTest : public QObject {
    Q_OBJECT

    static QList<Cell> fenceOf(const Player& player) {
        QList<Cell> cells;
        for (const Plank& plank : player.state().fences)
            cells.append(plank.cell);
        return cells;
    }

private slots:
    void aDragBuildsAFence() {
        const Player player(longRun(huntMode));
        player.drag({{5, 1}, {5, 3}});
        QCOMPARE(fenceOf(player), (QList<Cell>{{5, 1}, {5, 2}, {5, 3}}));
    }

    void theFirstFenceStartsTheClock() {
        const Player dragging(longRun(huntMode));
        dragging.drag({{0, 0}, {3, 0}}); // all wall
        QCOMPARE(dragging.state().status, Status::Ready);
        dragging.drag({{5, 1}, {5, 3}});
        dragging.wait(500);
        QVERIFY(dragging.state().ticks == 50 && dragging.state().moves == 0);
    }

    void twoClicksBuildExactlyThePreview() {
        const Player player(longRun(huntMode));
        player.click({1, 1});
        player.moveTo({26, 3});
        const Highlights preview = player.stage().highlights;
        QCOMPARE(preview.fence.size(), plankSupply);
        QVERIFY(!preview.fence.contains(player.cat()));
        QCOMPARE(preview.pointerLabel, QString("Costs %1 of %1 planks").arg(plankSupply));
        player.click({26, 3});
        QCOMPARE(fenceOf(player), preview.fence);

        player.drag({{3, 3}, {4, 3}});
        VERIFY_CONTAINS(player.caption(), "No planks left");
    }

    void aRightClickOrEscapeCancels() {
        const Player player(longRun(huntMode));
        player.click({5, 1});
        player.press({6, 1}, Qt::RightButton);
        QVERIFY(!player.stage().highlights.fenceStart);
        player.click({5, 1});
        player.tap(Qt::Key_Escape);
        QVERIFY(player.window().pages().board() != nullptr);
        player.click({7, 1});
        QVERIFY(fenceOf(player).isEmpty());
    }

    void noneIsBuiltWhilePaused() {
        const Player player(longRun(huntMode));
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_P);
        player.drag({{5, 1}, {5, 3}});
        player.tap(Qt::Key_Space);
        QVERIFY(fenceOf(player).isEmpty());
        VERIFY_CONTAINS(player.caption(), "paused");
    }

    void spaceDropsOneBehindTheCat() {
        const Player player(longRun(huntMode));
        player.tap(Qt::Key_Right);
        player.wait(200);
        player.tap(Qt::Key_Space);
        QCOMPARE(fenceOf(player), (QList<Cell>{{1, 1}, {1, 2}}));
    }
};

const Suite<FencingTest> fencingSuite;

} // namespace gridchase::testing

#include "fencing_test.moc"
