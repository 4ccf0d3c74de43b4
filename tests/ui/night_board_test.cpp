#include "core/night/run.h"
#include "core/night/waves.h"
#include "core/roundup/rats.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/night_player.h"
#include "ui/messages/night_words.h"
#include "ui/tools/fence_preview.h"

#include <QToolButton>

namespace gridchase::testing {

// What the window says and offers while a board of Night Watch is played.
class NightBoardTest : public QObject {
    Q_OBJECT

    // A fence at x = 8 shuts a pen of 12 cells, with the plate in it.
    static State larder() {
        return nightBoard(
            optionsOn(nightMode, {"##############", "#H...........#", "#.C.......$..#",
                                  "#G...........#", "##############"}));
    }

    static void waitUntilWaveCanBeCalled(const Player& player) {
        player.tap(Qt::Key_Left);
        while (!callBonus(player.state()) && player.state().isInPlay())
            player.wait(100, 100);
    }

private slots:
    static void aBossBoardStatesItsTwistAndRule() {
        const Player player(seeded(nightMode, 4, 3));
        const BoardPlan plan = boardPlanOf(player.state());
        VERIFY_CONTAINS(describedIn(player, "status"), "Board 3 of 9");
        VERIFY_CONTAINS(player.caption(), plan.twist->about);
        VERIFY_CONTAINS(player.caption(), plan.boss->stages.front());
        const Charm& held = *player.state().night->run.charms.first().charm;
        VERIFY_CONTAINS(player.find<QWidget>(held.name).toolTip(), held.about);

        State state = nightBoard(player.state().options);
        state.roundup->wavesBegun = 2;
        state.night->boss->hits = 1;
        playOn(player, state);
        QVERIFY(player.find<QWidget>("entrance").isVisible());
        QCOMPARE(describedIn(player, "boss"),
                 QString("Hits left: %1 of %2").arg(plan.boss->hits - 1).arg(plan.boss->hits));
        player.wait(entranceTicks * tickMs, 100);
        QVERIFY(!player.find<QWidget>("entrance").isVisible());
        QCOMPARE(player.caption(), plan.boss->stages[stageOf(*player.state().night->boss)]);
    }

    static void aWaveIsCalledByKeyOrButtonAndTheBoardStaysPut() {
        for (const bool usesMouse : {false, true}) {
            const Player player(seeded(nightMode, 1));
            const QRect board = player.view().geometry();
            auto& button = player.find<QToolButton>("call");
            QVERIFY(!button.isEnabled());
            waitUntilWaveCanBeCalled(player);
            const int bonus = callBonus(player.state()).value();
            const int score = player.state().score;
            VERIFY_CONTAINS(button.text(), QString("+%1").arg(bonus));
            if (usesMouse)
                QTest::mouseClick(&button, Qt::LeftButton);
            else
                player.tap(Qt::Key_B);
            QCOMPARE(player.state().roundup->wavesBegun, 2);
            QCOMPARE(player.state().score, score + bonus);
            QVERIFY(player.play().isRunning());
            player.window().centralWidget()->layout()->activate();
            QCOMPARE(player.view().geometry(), board);
        }
    }

    static void theNewKeyGivesWayToAStoredOne() {
        Player player;
        putFile(player.file("settings.ini"), "version=1\n[keys]\nmute=B\nhint=U\n");
        player.launch();
        const Keymap& keys = player.preferences().keymap;
        QCOMPARE(player.notices(), "");
        QCOMPARE(keys.labels(Action::Mute), QStringList{"B"});
        QCOMPARE(keys.labels(Action::Hint), QStringList{"U"});
        QVERIFY(keys.labels(Action::CallWave).isEmpty());
    }

    static void thePreviewNamesALostWedgeAndAKingThatItCannotHold() {
        const command::Line line{{8, 1}, {8, 3}};
        State state = larder();
        addRat(state, Piece::Rat, {11, 1});
        addRat(state, Piece::King, {12, 3});
        Highlights both;
        QCOMPARE(previewFence(both, state, line), 3);
        QCOMPARE(both.penLabel, "Pen of 2: +400 · Costs a wedge");
        state.roundup->rules.mostKingPenCells = 5;
        Highlights one;
        previewFence(one, state, line);
        QCOMPARE(one.penLabel, "Pen of 1: +100 · Too large to hold the King · Costs a wedge");
    }

    static void thePreviewHalvesAPenOnAnOldFeastSite() {
        const command::Line line{{8, 1}, {8, 3}};
        State state = larder();
        addRat(state, Piece::Rat, {11, 1});
        Highlights fresh;
        previewFence(fresh, state, line);
        state.night->feastSites = {fresh.pen};
        Highlights stale;
        previewFence(stale, state, line);
        VERIFY_CONTAINS(stale.penLabel, "Pen of 1: +50 · Old feast site: half points");
    }

    static void thePreviewCountsOnlyPaidPlanks() {
        State state = larder();
        state.night->run.charms = {{parseCharm("ivy")}};
        Highlights highlights;
        QCOMPARE(previewFence(highlights, state, {{6, 1}, {6, 2}}), 2);
        QCOMPARE(highlights.fence.size(), 3);
    }

    static void aPennedPlateIsTaughtAndNamedAsTheCause() {
        for (const int wedges : {2, 1}) {
            const Player player(seeded(nightMode, 1));
            State state = larder();
            state.roundup->cheese.resize(wedges);
            addRat(state, Piece::Rat, {12, 1});
            playOn(player, state);
            player.drag({{8, 1}, {8, 3}});
            player.wait(50);
            if (wedges > 1)
                VERIFY_CONTAINS(player.caption(), "penned in with a plate eat a wedge");
            else
                VERIFY_CONTAINS(player.stage().banner.detail, "ate the last wedge");
        }
    }

    static void theCongaIsNamedIfItEatsTheLastWedge() {
        const Player player(seeded(nightMode, 1));
        State state = nightBoard(seeded(nightMode, 1, 6));
        state.roundup->cheese.resize(1);
        state.night->boss->phase = Boss::Phase::Roaming;
        state.night->boss->standAt(state.roundup->cheese.first());
        state.night->boss->energy = stepEnergy;
        playOn(player, state);
        player.wait(100);
        VERIFY_CONTAINS(player.stage().banner.detail, "The Conga ate the last wedge");
    }

    static void theRatsWaysAreTaughtWhenTheyShow() {
        const auto lessonsOf = [](const State& state, const Events& events) {
            QStringList names;
            for (const Lesson& lesson : nightView.lessons(state, events, {}))
                names.append(lesson.name);
            return names.join(u' ');
        };
        State state = nightBoard(seeded(nightMode, 1));
        QCOMPARE(lessonsOf(state, {}), "");
        QCOMPARE(lessonsOf(state, {{Event::Kind::WaveDiverted}}), "diverted");
        state.night->feastSites = {{state.cat.cell}};
        QCOMPARE(lessonsOf(state, {}), "sites");
        state.roundup->wavesBegun = 2;
        state.roundup->nextWaveAt = 10 * ticksPerSecond;
        QCOMPARE(lessonsOf(state, {}), "call");
    }

    static void theRamIsNamedWhenItRunsTheCatDown() {
        const Player player(seeded(nightMode, 1));
        State state = nightBoard(seeded(nightMode, 1, 3));
        Boss& ram = *state.night->boss;
        ram.standAt(state.cat.cell);
        ram.phase = Boss::Phase::Aiming;
        playOn(player, state);
        QCOMPARE(player.stage().banner.text, "The Ram ran you down!");
    }

    static void storedSettingsNeverMakeAModeUnstartable() {
        Player player;
        putFile(player.file("settings.ini"), "version=1\n[games]\nnight=night-5-L40-T2-V99\n"
                                             "tonight=tonight-5-L7-T3-soot-V1!\n");
        player.launch();
        QCOMPARE(player.notices(), "");
        const Options night = Game(player.preferences().newOptions(nightMode)).state().options;
        QVERIFY(night.level == boardsInRun && night.tier == 2 && night.revision == newestRevision);
        QCOMPARE(Game(player.preferences().newOptions(tonightMode)).state().options.seed,
                 newSeedFor(tonightMode));
    }
};

const Suite<NightBoardTest> nightBoardSuite;

} // namespace gridchase::testing

#include "night_board_test.moc"
