#include "core/modes/modes.h"
#include "core/rules/level.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/messages/mode_view.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace gridchase::testing {

class LevelPacksTest : public QObject {
    Q_OBJECT

#ifdef Q_OS_WIN
    static constexpr QLatin1String markup{"[b]"}; // a name cannot have angle brackets
#else
    static constexpr QLatin1String markup{"<b>"};
#endif

    static QString makePack(const Player& player) {
        const QString folder = player.file("R&D " + markup);
        QDir().mkpath(folder);
        putFile(folder + "/1.grid", "title: <i>One\nmode: walls\nC.F\n");
        putFile(folder + "/2.grid", "mode: ghost\n########\n#C.F#.G#\n########\n");
        putFile(folder + "/3.grid", "?");
        return folder;
    }

    static void walkRight(const Player& player, int steps) {
        for (; steps > 0; --steps) {
            player.tap(Qt::Key_Right);
            player.wait(200);
        }
    }

    static QString tile(const Player& player, const char* name) {
        return player.find<LevelTile>(name).accessibleDescription();
    }

    static State playCampaign(Player& player) {
        player.launch(seeded(roundupMode, 1, 3));
        walkRight(player, 2);
        player.play().interrupt(Pause::Asked);
        return player.state();
    }

private slots:
    static void everyGameHasAView() {
        for (const Mode* mode : modes())
            if (mode->isGame())
                QVERIFY(!viewOf(*mode).readings(startLevel(seeded(*mode, 1))).isEmpty());
    }

    static void aFolderIsPlayedThroughAndStaysOnOffer() {
        Player player;
        player.launch();
        player.drop(makePack(player));
        VERIFY_CONTAINS(player.find<QLabel>("problems").text(), "3.grid:1:1");
        VERIFY_CONTAINS(player.find<LevelTile>("level1").toolTip(), "&lt;i&gt;One");
        player.tap(Qt::Key_Return);
        walkRight(player, 2);
        QCOMPARE(player.stage().banner.text, "Perfect!");
        player.tap(Qt::Key_Return);
        walkRight(player, 2);
        player.wait(3000); // and it does not go on by itself
        QCOMPARE(player.stage().banner.text, "The End");
        player.tap(Qt::Key_Return);
        QCOMPARE(tile(player, "level1"), "Solved in par\nBest 2, par 2");
        QCOMPARE(tile(player, "level2"), "Won without help\nBest 150");

        player.restart();
        QVERIFY(player.window().progress().read().packs.value("roundup").isEmpty());
        player.push("Level pack: RD " + markup);
        QCOMPARE(player.find<QLabel>("progress").text(), "2 of 2 solved · 2 gold");
        player.push("Remove from list");
        QVERIFY(player.window().pages().start() != nullptr && player.preferences().packs.isEmpty());
    }

    static void aPackHasItsOwnContinue() {
        Player player;
        const State campaign = playCampaign(player);
        const QString folder = makePack(player);
        player.drop(folder);
        player.tap(Qt::Key_Return);
        walkRight(player, 1);
        player.restart();
        player.push("Roundup");
        QVERIFY(player.state() == campaign);
        player.drop(folder);
        player.push("Continue level 1");
        QCOMPARE(player.state().moves, 1);
    }

    static void aLevelIsEditedInPlaceAndEscapeGoesBackScreenByScreen() {
        Player player;
        player.launch();
        const QString folder = makePack(player);
        player.drop(folder);
        player.tap(Qt::Key_Return);
        player.tap(Qt::Key_F4);
        player.window().document().submit(edit::Resize{{4, 1}});
        player.window().document().submit(edit::Stroke{Tile::Floor, {{2, 0}}});
        player.window().document().submit(edit::Stroke{Piece::Fish, {{3, 0}}});
        player.tap(Qt::Key_S, Qt::ControlModifier);
        player.tap(Qt::Key_F5);
        player.tap(Qt::Key_Escape);
        QVERIFY(player.window().pages().editor() != nullptr);
        player.tap(Qt::Key_Escape);
        QCOMPARE(tile(player, "level1"), "Still to solve\nPar 3");

        player.tap(Qt::Key_Return);
        QDir(folder).removeRecursively();
        player.tap(Qt::Key_Escape);
        QVERIFY(player.window().pages().start() != nullptr);
        VERIFY_CONTAINS(player.notices(), "no such folder");
    }

    static void aMapOfOnesOwnLeavesTheCampaignAlone() {
        Player player;
        const State campaign = playCampaign(player);
        player.restart();
        const QString path = putFile(player.file("mine.grid"), "mode: roundup\nH...$.C...\n");
        player.drop(path);
        walkRight(player, 1);
        player.tap(Qt::Key_F4);
        player.push("Roundup"); // the editor's button
        walkRight(player, 2);
        const Cell cat = player.cat();
        player.restart();
        player.push("Roundup");
        QVERIFY(player.state() == campaign);
        player.tap(Qt::Key_Escape);
        QAction* other = player.find<QMenu>().actions().first();
        QCOMPARE(other->text(), "Continue “mine”");
        other->trigger();
        QCOMPARE(player.cat(), cat);
    }

    static void aSolutionSeenFromTheEditorCostsTheMedalToo() {
        Player player;
        player.launch();
        player.drop(makePack(player));
        for (const Qt::Key key : {Qt::Key_Return, Qt::Key_F4})
            player.tap(key);
        player.push("Walls");
        player.play().takeHelp();
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Return})
            player.tap(key);
        QVERIFY(!player.state().options.pack.isEmpty() && player.play().game().isAssisted());
    }
};

const Suite<LevelPacksTest> levelPacksSuite;

} // namespace gridchase::testing

#include "level_packs_test.moc"
