#include "core/formats/map_file.h"
#include "core/formats/saved_game.h"
#include "core/storage/autosave.h"
#include "tests/support/errors.h"
#include "tests/ui/player.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace gridchase::testing {

class LosingNothingTest : public QObject {
    Q_OBJECT

    static void runALittle(const Player& player) {
        player.tap(Qt::Key_Right);
        player.wait(300);
    }

private slots:
    void noSingleKeyCostsARunOrItsRank() {
        QApplication::clipboard()->setText("walls-1");
        for (const ActionInfo& info : actionTable())
            for (const QKeyCombination key : info.keys) {
                if (key.key() == Qt::Key_unknown || info.action == Action::Quit)
                    continue;
                const Player player(longRun(huntMode));
                runALittle(player);
                for (const bool isAutoRepeat : {false, true, true}) {
                    QKeyEvent press(QEvent::KeyPress, key.key(), key.keyboardModifiers(), {},
                                    isAutoRepeat);
                    QApplication::sendEvent(player.focused(), &press);
                }
                QVERIFY2(player.state().ticks == 30 && player.play().game().isRanked(), info.name);
            }
    }

    void aSecondPressGoesThroughAndAnythingElseCallsItOff() {
        const Player player(longRun(huntMode));
        runALittle(player);
        player.tap(Qt::Key_R);
        QCOMPARE(player.caption(), "Press R again to give up this game.");
        QVERIFY(!player.play().isRunning());
        runALittle(player);
        player.tap(Qt::Key_R);
        QCOMPARE(player.state().ticks, 60);
        player.tap(Qt::Key_R);
        QCOMPARE(player.state().options.seed, seedAfter(1));
    }

    void aWarningIsGoneAfterAVisitToTheStartPage() {
        const Player player(longRun(huntMode));
        runALittle(player);
        player.tap(Qt::Key_R);
        VERIFY_CONTAINS(player.caption(), "Press R again");
        player.tap(Qt::Key_Escape);
        player.find<QPushButton>("continue").click();
        VERIFY_CONTAINS(player.caption(), "P or a move key: go on");
    }

    void playingOnAfterAStrayEscapeKeepsTheRun() {
        const Player player(longRun(huntMode));
        runALittle(player);
        for (const Qt::Key key :
             {Qt::Key_Escape, Qt::Key_Left, Qt::Key_Space, Qt::Key_Up, Qt::Key_F4, Qt::Key_F5})
            player.tap(key);
        VERIFY_CONTAINS(player.caption(), "gives up the game that you left");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Escape})
            player.tap(key);
        player.find<QPushButton>("continue").click();
        QVERIFY(player.state().ticks == 30 && !player.state().fences.isEmpty());
    }

    void aRecoveredDrawingThatIsKeptCanBePlayed() {
        Player player(seeded(linesMode, 1));
        player.tap(Qt::Key_Return);
        player.window().saveEverything();
        const Grid drawn = player.drawing().map.grid;
        player.launch(seeded(linesMode, 2));
        player.push("Cancel");
        player.push("Hunt");
        QCOMPARE(player.state().grid, drawn);
    }

    void whatAShutdownSavesComesBack() {
        const Player player(seeded(linesMode, 1));
        player.push("Pencil");
        player.click({3, 3});
        player.push("Rats");
        runALittle(player);
        player.tap(Qt::Key_M);
        player.window().saveEverything();
        QCOMPARE(std::get<Game>(loadGame(player.file("autosave-1.json"))).state().ticks, 30);
        QCOMPARE(gridchase::gridOf(loadGame(player.file("drawing-1.json"))).at({3, 3}), Tile::Wall);
        VERIFY_CONTAINS(bytesIn(player.file("settings.ini")), "muted=true");
        QVERIFY(player.window().close()); // with no question to hold up a logout
    }

    void theGamesOfOtherCopiesAreOfferedAndNoneIsLost() {
        const Player player(seeded(huntMode, 1));
        runALittle(player);
        {
            Autosave second(player.file({}), [](const QString&) {});
            player.window().saveEverything();
            Game theirs(seeded(huntMode, 3, 4));
            play(theirs, "U");
            second.store(Autosave::Kind::Game, theirs);
        }
        const auto takeTheOtherGame = [&](const QString& text) {
            player.play().interrupt(Pause::Asked);
            player.tap(Qt::Key_Escape);
            const QList<QPushButton*> buttons = player.window().findChildren<QPushButton*>();
            const QPushButton* others =
                *std::ranges::find(buttons, QString("Other games"), &QPushButton::text);
            QVERIFY(others->isVisible());
            QCOMPARE(others->menu()->actions().size(), 1);
            QCOMPARE(others->menu()->actions().first()->text(), text);
            others->menu()->actions().first()->trigger();
        };
        takeTheOtherGame("Continue Hunt, level 4");
        QCOMPARE(player.state().options.seed, 3U);
        takeTheOtherGame("Continue Hunt, level 1");
        QCOMPARE(player.state().ticks, 30);
        QVERIFY(player.window().scores().book().scores.isEmpty());
    }

    void aNameWithoutItsSuffixReplacesNothingUnasked() {
        const Player player(seeded(linesMode, 1));
        const QString path = putFile(player.file("yard.grid"), "C.\n");
        for (const char* answer : {"Cancel", "Save"}) {
            QCOMPARE(bytesIn(path), "C.\n");
            player.tap(Qt::Key_S, Qt::ControlModifier);
            player.chooseFile(player.file("yard"));
            QCOMPARE(qobject_cast<QMessageBox*>(player.dialog())->text(),
                     "yard.grid already exists. Replace it?");
            player.push(answer);
        }
        QCOMPARE(loadMap(path).grid, player.drawing().map.grid);
    }
};

const Suite<LosingNothingTest> losingNothingSuite;

} // namespace gridchase::testing

#include "losing_nothing_test.moc"
