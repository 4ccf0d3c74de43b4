#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/night/run.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/night_player.h"
#include "tests/ui/virtual_pad.h"
#include "ui/menus/choice_card.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QSpinBox>

namespace gridchase::testing {

// The screens before, between and after the boards of Night Watch.
class NightRunTest : public QObject {
    Q_OBJECT

    static void reachCharms(const Player& player) {
        winBoard(player, nightBoard(seeded(nightMode, 7)));
        player.wait(tallyMs, 100);
        player.tap(Qt::Key_Return);
        player.wait(readyMs, 100);
    }

    static void clickOn(const Player& player, const QString& name) {
        player.settle();
        QTest::mouseClick(&player.find<QAbstractButton>(name), Qt::LeftButton);
    }

    static void endRun(const Player& player, Options options, int score) {
        options.level = options.mode->lastLevel;
        State state = nightBoard(options);
        state.score = score;
        state.night->run.bestPen = 12;
        state.night->run.bestPenBoard = 2;
        winBoard(player, state);
        player.wait(storyMs, 100);
    }

private slots:
    static void theKeysPickACharmAndABoard() {
        const Player player(seeded(nightMode, 7));
        reachCharms(player);
        QCOMPARE(coverTitle(player), "Pick a charm");
        const Charm* last = charmOffers(player.state()).last();
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().night->run.charms.last().charm, last);
        QCOMPARE(coverTitle(player), "Choose board 2 of 9");
        player.wait(readyMs);
        VERIFY_CONTAINS(describedIn(player, "board2"), nextBoards(player.state())[1].twist->about);
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_Return);
        QCOMPARE(coverTitle(player), "");
        QVERIFY(player.state().options.level == 2 && player.state().night->choice == 1);
        player.tap(Qt::Key_Left);
        QVERIFY(player.play().isRunning());
        QCOMPARE(player.window().size(), QSize(800, 600));
    }

    static void strayKeysAndClicksNeitherChooseNorSkip() {
        const Player player(seeded(nightMode, 7));
        winBoard(player, nightBoard(seeded(nightMode, 7)));
        player.tap(Qt::Key_Return);
        QCOMPARE(coverTitle(player), "");
        QCOMPARE(player.stage().banner.text, "Board 1 cleared");
        player.wait(tallyMs, 100);
        for (int press = 0; press < 10; ++press) {
            player.tap(Qt::Key_Return);
            player.tap(Qt::Key_Space);
            player.wait(100);
        }
        QCOMPARE(coverTitle(player), "Pick a charm");

        clickOn(player, QString("offer-") + charmOffers(player.state()).first()->name);
        clickOn(player, "board1"); // the second half of a double click
        QCOMPARE(coverTitle(player), "Choose board 2 of 9");
        player.wait(readyMs);
        clickOn(player, "board1");
        QCOMPARE(player.state().options.level, 2);
    }

    static void eachStepComesBackAfterLeavingQuittingOrLoading() {
        Player player(seeded(nightMode, 7));
        reachCharms(player);
        player.tap(Qt::Key_Escape);
        player.push("Night Watch");
        QCOMPARE(coverTitle(player), "Pick a charm");
        saveGame(player.play().game(), player.file("before.json"));

        player.restart();
        player.push("Continue Night Watch, board 1");
        QCOMPARE(player.stage().banner.text, "Board 1 cleared");
        player.click({1, 1});
        player.wait(readyMs);
        player.tap(Qt::Key_Left);
        player.tap(Qt::Key_Return);
        const State picked = player.state();
        player.restart();
        player.push("Night Watch");
        QCOMPARE(coverTitle(player), "Choose board 2 of 9");
        QVERIFY(player.state().night == picked.night);

        player.drop(player.file("before.json"));
        player.tap(Qt::Key_Return);
        QCOMPARE(coverTitle(player), "Pick a charm");
    }

    static void aReplayLiftsTheOffersAndAWarningShowsOnThem() {
        const Player player(seeded(nightMode, 7));
        reachCharms(player);
        player.tap(Qt::Key_R);
        VERIFY_CONTAINS(player.find<QLabel>("note").text(), "again to give up");
        player.tap(Qt::Key_I);
        QCOMPARE(coverTitle(player), "");
        player.wait(1000, 100);
        QCOMPARE(coverTitle(player), "Pick a charm");
        player.tap(Qt::Key_Up);
        player.tap(Qt::Key_Return);
        QVERIFY(player.state().night->hasPicked);
    }

    static void aProgramPicksForItself() {
        Player player;
        player.launchForProgram(seeded(nightMode, 7));
        State state = nightBoard(seeded(nightMode, 7));
        state.status = Status::Won;
        player.play().start(gameFrom(state));
        player.wait(tallyMs, 100);
        player.tap(Qt::Key_Return);
        QCOMPARE(coverTitle(player), "");
        QCOMPARE(charmOffers(player.state()).size(), charmsOnOffer);
    }

    static void aRecordingIsWatchedThroughItsPicks() {
        const Player player(seeded(nightMode, 7));
        reachCharms(player);
        const Charm* charm = charmOffers(player.state()).first();
        player.play().submit(command::Pick{charm});
        player.play().submit(input::Continue{1});
        player.tap(Qt::Key_Left);
        player.wait(200);
        saveRecording(player.play().game().run(), player.file("run.chase"));
        player.drop(player.file("run.chase"));
        player.awaitSearch();
        player.wait(5000, 100);
        QVERIFY(player.window().pages().replay() != nullptr && coverTitle(player).isEmpty());
        QCOMPARE(player.stage().state.options.level, 2);
        QCOMPARE(describedIn(player, charm->name), charm->about);
        QVERIFY(player.find<QWidget>("call").isHidden());
    }

    static void aGamepadGoesFromTheLobbyToTheSecondBoard() {
        if (!VirtualPad::isAvailable)
            QSKIP("This build has no SDL2");
        Player player;
        player.launch();
        player.push("Night Watch");
        VirtualPad pad(player);
        pad.push(PadButton::A);
        winBoard(player, nightBoard(player.state().options));
        player.wait(tallyMs, 100);
        for (int step = 0; step < 2; ++step) {
            pad.push(PadButton::A);
            pad.wait(readyMs);
            pad.flick(VirtualPad::Stick::Left, Direction::Right);
        }
        pad.push(PadButton::A);
        QVERIFY(player.state().options.level == 2 && player.state().night->choice == 1);
        QCOMPARE(player.state().night->run.charms.size(), 1);
    }

    static void aWonRunTellsItsStoryAndOpensTheNextTier() {
        Player player(seeded(nightMode, 7));
        endRun(player, seeded(nightMode, 7), 90'000);
        QCOMPARE(coverTitle(player), "You kept the watch!");
        VERIFY_CONTAINS(describedIn(player, "ending"), "Tier 2 is open");
        VERIFY_CONTAINS(describedIn(player, "figures"), "12: Best pen, on board 2");
        QCOMPARE(player.focused()->objectName(), "new");
        player.settle();
        player.tap(Qt::Key_Down);
        QCOMPARE(player.focused()->objectName(), "playerName");
        player.tap(Qt::Key_Return);
        player.push("Same seed again");
        QVERIFY(player.state().options == seeded(nightMode, 7));

        player.restart();
        player.push("Night Watch");
        for (const char* card : {"tier2", "tier3", "soot"})
            clickOn(player, card);
        QCOMPARE(describedIn(player, "soot"), "Roundup stars: 0/25");
        player.restart();
        player.push("Night Watch");
        player.tap(Qt::Key_Return);
        QVERIFY(player.state().options.tier == 2 && player.state().options.cat == CatBreed::Ginger);

        player.tap(Qt::Key_F2);
        QCOMPARE(player.find<QSpinBox>("level").maximum(), boardsInRun);
        player.push("Defaults");
        player.push("OK");
        QCOMPARE(player.preferences().newOptions(nightMode).tier, 2);
        player.tap(Qt::Key_F8);
        QCOMPARE(player.dialog()->findChildren<QComboBox*>().at(1)->itemText(0),
                 "Tier 1: Dusk · Ginger");
    }

    static void theCatIsSadOnlyAfterALoss() {
        const Player player(seeded(nightMode, 7));
        // In the cover, because Player::find would give the portrait of the story before.
        const auto mood = [&] {
            const QWidget& cover = *player.window().pages().board()->cover();
            return dynamic_cast<ChoiceCard&>(*cover.findChild<QWidget*>("portrait"))
                .face()
                .fact.icon.mood;
        };
        endRun(player, seeded(nightMode, 7), 0);
        QVERIFY(mood() == Figure::Mood::Plain);
        State robbed = nightBoard(seeded(nightMode, 7));
        robbed.roundup->cheese.clear();
        playOn(player, robbed);
        player.wait(storyMs, 100);
        QVERIFY(mood() == Figure::Mood::Sad);
    }

    static void tonightHasOnlyATallyAndEntersTheCalendar() {
        Player player;
        player.launch();
        player.push("Tonight's Watch");
        clickOn(player, "copy");
        VERIFY_CONTAINS(player.find<QLabel>("note").text(), "no result");
        player.tap(Qt::Key_Left);
        player.tap(Qt::Key_Return);
        const Options day = player.state().options;
        QCOMPARE(day.seed, newSeedFor(tonightMode));
        winBoard(player, nightBoard(day));
        player.wait(tallyMs, 100);
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().options.level, 2);

        endRun(player, day, medalTargets(day).gold);
        const QString date = dateOf(day.seed).toString(Qt::ISODate);
        const QString result =
            QString("Gridchase · Tonight's Watch · %1\nTwist: %2\nScore: %3 · Gold medal\n"
                    "Boards: 3 of 3 · Best pen: 12 · Streak: 1\ntonight-%4-V%5")
                .arg(date, boardPlanOf(player.state()).twist->title)
                .arg(player.state().score)
                .arg(day.seed)
                .arg(newestRevision);
        player.push("Copy result");
        QCOMPARE(QApplication::clipboard()->text(), result);
        QApplication::clipboard()->clear();
        player.restart();
        player.push("Tonight's Watch");
        VERIFY_CONTAINS(describedIn(player, "calendar"), date + " · Gold medal");
        player.push("Copy result");
        QCOMPARE(QApplication::clipboard()->text(), result);
        player.tap(Qt::Key_F8);
        QCOMPARE(player.dialog()->findChildren<QComboBox*>().at(1)->currentText(), date);
    }

    static void theOldDailyBoardCanStillBeContinued() {
        Player player(seeded(dailyMode, 20'260'314));
        player.tap(Qt::Key_Left);
        player.wait(100);
        player.restart();
        player.push("Continue the board of 2026-03-14");
        QCOMPARE(player.state().ticks, 10);
    }
};

const Suite<NightRunTest> nightRunSuite;

} // namespace gridchase::testing

#include "night_run_test.moc"
