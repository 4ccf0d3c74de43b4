#include "core/formats/game_code.h"
#include "tests/ui/player.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QClipboard>
#include <QMenu>

namespace gridchase::testing {

class FirstLaunchTest : public QObject {
    Q_OBJECT

    static void verifyNamed(const QWidget& top) {
        for (QWidget* widget : top.findChildren<QWidget*>()) {
            const bool isPartOfAnother =
                widget->focusProxy() != nullptr || widget->inherits("QTabBar");
            if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                !isPartOfAnother)
                QVERIFY2(!QAccessible::queryAccessibleInterface(widget)
                              ->text(QAccessible::Name)
                              .isEmpty(),
                         widget->metaObject()->className());
        }
    }

private slots:
    void enterPlaysAndEscapeKeepsItAndNeverQuits() {
        Player player;
        player.launch();
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().options.mode, &roundupMode);
        player.tap(Qt::Key_Left);
        player.wait(200);
        const State left = player.state();

        player.tap(Qt::Key_Escape);
        QCOMPARE(player.stage().banner.text, "Paused");
        player.tap(Qt::Key_Escape);
        QVERIFY(player.window().pages().board() == nullptr);
        player.wait(1000);
        player.tap(Qt::Key_Return);
        QVERIFY(player.stage().state == left);
        QCOMPARE(player.stage().banner.text, "Paused");

        player.tap(Qt::Key_Escape);
        player.tap(Qt::Key_Escape);
        QVERIFY(player.window().isVisible());
        player.tap(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!player.window().isVisible());
    }

    void withoutAMapNoneCanBePlayed() {
        Player player;
        player.launch();
        const QList<QMenu*> menus = player.window().findChildren<QMenu*>();
        const QMenu* playIn = *std::ranges::find(menus, QString("Play this map in"), &QMenu::title);
        QVERIFY(!playIn->isEnabled());
        player.push("Lines");
        QVERIFY(playIn->isEnabled());
    }

    void arrowsChooseAMode() {
        Player player;
        player.launch();
        for (const Qt::Key key :
             {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return, Qt::Key_Right, Qt::Key_Return})
            player.tap(key);
        QCOMPARE(player.state().options.mode, &ratsMode);
    }

    void aLessonComesWhenNeededAndOnlyOnce() {
        const Options options =
            optionsOn(huntMode, {"##############", "#C........G#R#", "##############"});
        Player player;
        for (const bool isFirstTime : {true, false}) {
            player.launch(options);
            player.tap(Qt::Key_Left);
            QCOMPARE(player.caption(), "");
            while (player.state().chasers.first().cell.x > 6)
                player.wait(10);
            QCOMPARE(player.caption().contains("build a fence"), isFirstTime);
            player.window().close();
        }
    }

    void aCodeIsShownCopiedAndPasted() {
        const Player player(seeded(ghostMode, 4821, 3));
        const State board = player.state();
        QCOMPARE(player.find<QAbstractButton>("code").text(), "ghost-4821-L3");
        player.tap(Qt::Key_C, Qt::ControlModifier);
        player.tap(Qt::Key_R);
        player.tap(Qt::Key_V, Qt::ControlModifier);
        QVERIFY(player.state() == board);

        QApplication::clipboard()->setText("<b>hello</b>");
        player.tap(Qt::Key_V, Qt::ControlModifier);
        VERIFY_CONTAINS(player.notices(), "“<b>hello</b>” is not a game code");
    }

    void aDroppedMapOpensAndABadOneLeavesTheGameAlone() {
        const Player player(seeded(huntMode, 1));
        const State before = player.state();
        player.drop(putFile(player.file("bad.grid"), "####\n#C?#\n"));
        VERIFY_CONTAINS(player.notices(), "bad.grid:2:3: unknown character");
        QVERIFY(player.state() == before);
        player.drop(putFile(player.file("good.lay"), "%%%%%\n%P .%\n%%%%%\n"));
        QCOMPARE(player.state().grid.size(), (Size{5, 3}));
        QCOMPARE(player.notices(), "");
    }

    void everyControlHasAnAccessibleName() {
        Player player;
        player.launch();
        verifyNamed(player.window());
        for (const Mode* mode : modes()) {
            player.launch(seeded(*mode, 1));
            verifyNamed(player.window());
            player.tap(Qt::Key_E);
            verifyNamed(player.window());
        }
        for (const Qt::Key key : {Qt::Key_F1, Qt::Key_F2, Qt::Key_F3, Qt::Key_F8}) {
            player.tap(key);
            verifyNamed(*player.dialog());
            player.dialog()->reject();
            player.settle();
        }
    }

    void everyActionHasAKeyOrAMenuItem() {
        Player player;
        player.launch();
        const Keymap keymap;
        QVERIFY(!keymap.findConflict());
        for (const ActionInfo& info : actionTable()) {
            QCOMPARE(&actionTable()[static_cast<std::size_t>(info.action)], &info);
            const QObjectList places =
                player.window().findChild<QAction*>(info.name)->associatedObjects();
            const bool isInMenu = std::ranges::any_of(
                places, [](QObject* place) { return place->inherits("QMenu"); });
            QVERIFY2(isInMenu || !keymap.labels(info.action).isEmpty(), info.name);
        }
    }
};

const Suite<FirstLaunchTest> firstLaunchSuite;

} // namespace gridchase::testing

#include "first_launch_test.moc"
