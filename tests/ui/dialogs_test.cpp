#include "core/strategies/strategy.h"
#include "tests/ui/player.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QKeySequenceEdit>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTextBrowser>
#include <QTreeWidget>

namespace gridchase::testing {

class DialogsTest : public QObject {
    Q_OBJECT

    static void type(const Player& player, const QString& field, const QString& text) {
        auto& widget = player.find<QWidget>(field);
        QTest::keyClick(&widget, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(&widget, text);
    }

    static void bind(const Player& player, Action action, Qt::Key key) {
        player.find<QTabWidget>().setCurrentIndex(1);
        auto& list = player.find<QTreeWidget>();
        list.setCurrentItem(list.topLevelItem(static_cast<int>(action)));
        player.find<QKeySequenceEdit>().setFocus();
        QTest::keyClick(&player.find<QKeySequenceEdit>(), key);
    }

private slots:
    void settingsPauseTheGameAndCancelChangesNothing() {
        const Player player(longRun());
        player.tap(Qt::Key_Right);
        player.wait(200);
        const Attempt before = player.play().game().attempt();
        const Preferences preferences = player.preferences();
        player.tap(Qt::Key_F2);
        player.wait(1000);
        type(player, "level", "30");
        player.push("Cancel");
        QVERIFY(player.play().game().attempt() == before);
        QVERIFY(player.preferences() == preferences);
    }

    void settingsInMidGameStartThatLevelAssisted() {
        const Player player(seeded(ratsMode, 1));
        player.tap(Qt::Key_Right);
        player.wait(200);
        player.tap(Qt::Key_F2);
        type(player, "level", "10");
        type(player, "rats", "300");
        player.push("OK");
        QCOMPARE(player.state().rats.size(), 300);
        QCOMPARE(player.state().options.level, 10);
        QCOMPARE(player.state().status, Status::Ready);
        QVERIFY(player.play().game().isAssisted());
    }

    void settingsBeforeAGameAreUsedAndRemembered() {
        Player player;
        player.launch();
        player.push("More games");
        player.tap(Qt::Key_F2);
        for (const char* box : {"choosesChasers", "choosesSize", "keepsSeed"})
            player.find<QCheckBox>(box).click();
        for (const auto& [field, text] : {std::pair("level", "4"),
                                          {"rats", "9"},
                                          {"sight", "0"},
                                          {"path", "2"},
                                          {"width", "41"},
                                          {"height", "25"},
                                          {"seed", "77"}})
            type(player, field, text);
        player.push("OK");
        const Options chosen{&huntMode, 77, 4, 9, Size{41, 25}, {&pathStrategy, &pathStrategy}};
        QVERIFY(player.state().options == chosen);
        QVERIFY(!player.play().game().isAssisted());

        player.restart();
        player.push("Hunt");
        QVERIFY(player.state().options == chosen);
    }

    void onlyWhatIsChangedIsRemembered() {
        Options pasted = seeded(ratsMode, 1, 7);
        pasted.size = Size{41, 25};
        const Player player(pasted);
        player.tap(Qt::Key_F2);
        type(player, "rats", "9");
        player.push("OK");
        const Options next = player.preferences().newOptions(ratsMode);
        QVERIFY((next == Options{&ratsMode, next.seed, 1, 9}));
    }

    void settingsThatAllowNoBoardAreExplained() {
        const Player player(seeded(pursuitMode, 1));
        player.tap(Qt::Key_F2);
        player.find<QCheckBox>("choosesSize").click();
        type(player, "width", "500");
        player.push("OK");
        VERIFY_CONTAINS(player.find<QLabel>("problem").text(), "cells a side");
    }

    void aKeyCanBeReboundAndIsRemembered() {
        Player player(longRun());
        player.tap(Qt::Key_F3);
        bind(player, Action::Right, Qt::Key_U);
        player.push("OK");
        player.window().close();
        player.launch(longRun());
        player.tap(Qt::Key_Right);
        QCOMPARE(player.state().status, Status::Ready);
        player.tap(Qt::Key_U);
        player.wait(200);
        QCOMPARE(player.cat(), (Cell{2, 1}));
    }

    void aConflictIsReportedAndCannotBeKept() {
        const Player player(longRun());
        player.tap(Qt::Key_F3);
        bind(player, Action::Up, Qt::Key_P);
        QCOMPARE(player.find<QLabel>("conflict").text(),
                 "P is the key for both “Move up” and “Pause”");
        QVERIFY(!player.find<QDialogButtonBox>().button(QDialogButtonBox::Ok)->isEnabled());
    }

    void themeAndMotionApplyAtOnceAndKeepTheGame() {
        const Player player(longRun());
        player.tap(Qt::Key_Right);
        player.wait(200);
        player.tap(Qt::Key_F3);
        auto& theme = player.find<QComboBox>("theme");
        theme.setCurrentIndex(theme.findData("retro"));
        player.find<QCheckBox>("reducedMotion").click();
        player.push("OK");
        const Look look = player.view().board().scenery().look;
        QCOMPARE(look.theme, &themeNamed("retro"));
        QVERIFY(look.reducedMotion);
        QCOMPARE(player.state().ticks, 20);
        QCOMPARE(player.focused(), &player.view());
    }

    void helpShowsThisModesRulesFirstAndTheKeys() {
        const Player player(seeded(ghostMode, 1));
        player.tap(Qt::Key_F1);
        const QList<QTextBrowser*> pages = player.dialog()->findChildren<QTextBrowser*>();
        QVERIFY(pages.at(0)->toPlainText().startsWith(QString("Ghost\n") + ghostMode.rules));
        VERIFY_CONTAINS(pages.at(1)->toPlainText(), "Up / W");
    }
};

const Suite<DialogsTest> dialogsSuite;

} // namespace gridchase::testing

#include "dialogs_test.moc"
