#include "core/modes/modes.h"
#include "core/roundup/pens.h"
#include "core/strategies/strategy.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/art/tile_spec.h"
#include "ui/pages/status_display.h"
#include "ui/scene/props.h"

#include <QLabel>
#include <QLineEdit>

namespace gridchase::testing {

class RoundupTest : public QObject {
    Q_OBJECT

    // One wave of three, which is in the pantry from 5.5 to 7 seconds.
    static Options pantry() {
        return optionsOn(roundupMode, {"waves: 3", "###########", "#H.#......#", "#........$#",
                                       "#..#......#", "#C.########", "###########"});
    }

    static void letThemIn(const Player& player) {
        player.tap(Qt::Key_Down);
        player.wait(6000);
    }

private slots:
    void itIsFirstOnTheStartPage() {
        Player player;
        player.launch();
        player.tap(Qt::Key_Return);
        QCOMPARE(&player.play().mode(), &roundupMode);
        VERIFY_CONTAINS(player.caption(), "The Pantry");
    }

    void theStatusShrinksToFitANarrowWindow() {
        const Player player(pantry());
        StatusDisplay status(player.theme());
        status.present(QList<StatusReading>(8, {"Score", "888888"}));
        status.resize(400, status.height());
        status.grab(); // measures
        const QImage picture = status.grab().toImage();
        int lastInked = picture.width() - 1;
        const auto column = [&](int x) { return picture.copy(x, 0, 1, picture.height()); };
        while (lastInked > 0 && column(lastInked) == column(0))
            --lastInked;
        QVERIFY(lastInked > 380 && lastInked < 398);

        status.present(QList<StatusReading>(7, {"Score", "888888"}) +
                       QList<StatusReading>{{"Score", "111111"}});
        QVERIFY(status.grab().toImage() != picture);
    }

    void aDragShowsThePenAndTheTallyWaitsToBeRead() {
        const Player player(pantry());
        letThemIn(player);
        player.press({3, 1});
        player.moveTo({3, 3}, Qt::LeftButton);
        const Highlights preview = player.stage().highlights;
        QCOMPARE(preview.penLabel, "Pen of 3: +900");
        player.release({3, 3});
        QCOMPARE(player.state().roundup->pens.first().cells, preview.pen);

        player.tap(Qt::Key_Up);
        player.tap(Qt::Key_Up);
        player.wait(300);
        player.keyDown(Qt::Key_Right);
        player.wait(6000);
        QCOMPARE(player.state().status, Status::Won);
        QList<int> stars;
        for (const Figure& star : player.stage().banner.parade)
            stars.append(star.pose);
        QCOMPARE(stars, QList<int>({1, 1, 0}));
        VERIFY_CONTAINS(player.caption(), "Enter");
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().options.level, 2);
    }

    void theKeysAlonePlaceBothEnds() {
        const Player player(pantry());
        letThemIn(player);
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Up})
            player.tap(key, Qt::ShiftModifier);
        player.tap(Qt::Key_1);
        player.tap(Qt::Key_W, Qt::ShiftModifier);
        QCOMPARE(player.stage().highlights.fence, QList<Cell>({{3, 2}}));
        player.tap(Qt::Key_2);
        QCOMPARE(ratsIn(player.state(), player.state().roundup->pens.first()), 3);
        QCOMPARE(player.cat(), Cell({1, 4}));
    }

    void nothingIsBuiltWhilePaused() {
        const Player player(pantry());
        letThemIn(player);
        player.tap(Qt::Key_1);
        player.tap(Qt::Key_P);
        player.tap(Qt::Key_2);
        player.tap(Qt::Key_Space);
        player.drag({{3, 1}, {3, 3}});
        QVERIFY(player.state().fences.isEmpty());
    }

    void aNewChaserIsIntroduced() {
        const Player player(seeded(roundupMode, 1, 4));
        QCOMPARE(player.stage().highlights.tags.last().cell, player.state().chasers.first().cell);
        VERIFY_CONTAINS(player.stage().highlights.tags.last().text, "Bruno");
    }

    void planksJoinIntoOneLineThatMeetsTheWalls() {
        const Grid grid({".#..", ".+..", ".+..", "..+#"});
        const auto joins = [&](Cell cell) { return neighboursIn(plankFigure(grid, cell).links); };
        QCOMPARE(joins({1, 1}), QList<Cell>({{0, -1}, {0, 1}}));
        QCOMPARE(joins({1, 2}), QList<Cell>({{0, -1}, {1, 1}}));
        QCOMPARE(joins({2, 3}), QList<Cell>({{-1, -1}, {1, 0}, {0, 1}}));
    }
};

const Suite<RoundupTest> roundupSuite;

} // namespace gridchase::testing

#include "roundup_test.moc"
