#include "tests/ui/player.h"

#include "ui/settings/appearance.h"

#include <QListWidget>
#include <QPushButton>

namespace gridchase::testing {

class MenusTest : public QObject {
    Q_OBJECT

    // The buttons in view that no run of arrow keys leads to.
    static QStringList outOfReach(const Player& player) {
        QList<QWidget*> reached{player.focused()};
        for (qsizetype index = 0; index < reached.size(); ++index)
            for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Down, Qt::Key_Left, Qt::Key_Right}) {
                reached[index]->setFocus();
                player.tap(key);
                if (!reached.contains(player.focused()))
                    reached.append(player.focused());
            }
        QStringList missed;
        const QWidget* page = player.window().pages().currentWidget();
        for (QAbstractButton* button : page->findChildren<QAbstractButton*>())
            if (button->isVisible() && button->isEnabled() && !reached.contains(button))
                missed.append(button->text());
        return missed;
    }

    static QString makeFolder(const Player& player, int levels) {
        QDir().mkpath(player.file("many"));
        for (int level = 0; level < levels; ++level)
            putFile(player.file(QString("many/%1.grid").arg(100 + level)), "C..E\n");
        return player.file("many");
    }

    // So that Continue, New and a level pack are all on offer.
    static void leaveGames(Player& player) {
        for (const Mode* mode : {&roundupMode, &huntMode, &ratsMode, &ghostMode}) {
            player.launch(seeded(*mode, 1));
            player.tap(Qt::Key_Left);
            player.wait(200);
            player.restart();
        }
        player.drop(makeFolder(player, 1));
        player.restart();
    }

private slots:
    void cleanup() { applyLanguage("en"); }

    void theSmallModesAreOneClickAwayAndEscapeComesBack() {
        Player player;
        player.launch();
        const auto shown = [&] {
            QStringList names;
            for (const ModeCard* card : player.window().pages().start()->cards())
                if (card->isVisible())
                    names.append(card->objectName());
            return names.join(u' ');
        };
        const QString front = shown();
        QVERIFY(front.startsWith("roundup book night tonight") && front.endsWith("lines"));
        QCOMPARE(player.find<ModeCard>("lines").accessibleName(), "Make a level (Lines)");
        player.push("More games");
        QCOMPARE(shown(), "hunt rats ghost pursuit walls");
        QCOMPARE(player.focused()->objectName(), "hunt");
        player.tap(Qt::Key_Escape);
        QCOMPARE(shown(), front);
        QCOMPARE(player.focused()->objectName(), "more");
    }

    void theArrowsReachEveryButton_data() {
        QTest::addColumn<QSize>("size");
        QTest::newRow("small") << QSize(800, 600);
        QTest::newRow("large") << QSize(1920, 1080);
    }
    void theArrowsReachEveryButton() {
        QFETCH(const QSize, size);
        Player player;
        leaveGames(player);
        player.window().resize(size);
        player.settle();
        QCOMPARE(outOfReach(player).join(u','), "");
        player.push("More games");
        QCOMPARE(outOfReach(player).join(u','), "");
        player.tap(Qt::Key_Escape);
        player.push("All levels");
        QCOMPARE(outOfReach(player).join(u','), "");
    }

    void noButtonIsCutShortInASmallWindow_data() {
        QTest::addColumn<QString>("language");
        for (const Choice& choice : std::span(languageChoices).subspan(1))
            QTest::newRow(choice.name) << choice.name;
    }
    void noButtonIsCutShortInASmallWindow() {
        QFETCH(const QString, language);
        Player player;
        player.launch();
        player.preferences().language = language;
        player.restart();
        leaveGames(player);
        for (const char* action : {"leave", "book"}) {
            player.window().resize(1920, 1080); // the lettering must shrink again
            player.settle();
            player.window().resize(800, 600);
            player.window().findChild<QAction*>(action)->trigger();
            player.settle();
            QCOMPARE(player.window().size(), QSize(800, 600));
            const QWidget* page = player.window().pages().currentWidget();
            for (const QAbstractButton* button : page->findChildren<QAbstractButton*>())
                if (button->isVisible())
                    QVERIFY2(button->width() >= button->sizeHint().width(),
                             qPrintable(button->text()));
        }
    }

    void aLongPackWindsDownTheMapWithTheCatAtItsNextLevel() {
        Player player;
        player.launch();
        player.drop(makeFolder(player, 200));
        QVERIFY(player.find<LevelTile>("level1").hasCat());
        QVERIFY(!player.find<LevelTile>("level2").hasCat());
        QCOMPARE(player.find<LevelTile>("level6").x(), player.find<LevelTile>("level5").x());
        for (int row = 1; row < 40; ++row)
            player.tap(Qt::Key_Down);
        QCOMPARE(player.focused()->objectName(), "level200");
        QCOMPARE(player.focused()->visibleRegion().boundingRect(), player.focused()->rect());
    }

    void aTallyKeepsItsPlaceWhileItIsCountedIn() {
        const Player player(seeded(roundupMode, 1));
        Stage stage = player.stage();
        stage.banner = {"Won",
                        {},
                        Message::Tone::Good,
                        QList<Figure>(3, starFigure(false)),
                        QList<Message::Row>(6, {starFigure(false), "Catches", {}})};
        player.view().present(stage);
        const QRect place = player.view().board().messages().bannerRect();
        const QPoint corner = player.view().pointOf({0, 0});
        const QImage before = player.view().grab().toImage();
        QVERIFY(!place.isEmpty());
        stage.banner.parade[0] = starFigure(true);
        stage.banner.rows[0].value = "+1234567";
        player.view().present(stage);
        QCOMPARE(player.view().board().messages().bannerRect(), place);
        QCOMPARE(player.view().pointOf({0, 0}), corner);
        QVERIFY(player.view().grab().toImage() != before);
    }

    void aScoreIsChosenWithArrowsAlone() {
        Player player;
        ScoreBook book;
        for (const int seed : {1, 2})
            book.add({"hunt", QString("hunt-%1").arg(seed), "Ada", {2026, 3, 14}, 1, 900 / seed});
        putFile(player.file("scores.json"), scoreBookBytes(book));
        player.launch(seeded(huntMode, 9));
        player.tap(Qt::Key_F8);
        QCOMPARE(player.find<QListWidget>().item(1)->text(),
                 "2. Ada, 450, Level 1 · 2026-03-14 · hunt-2");
        for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Right})
            player.tap(key);
        QVERIFY(qobject_cast<QPushButton*>(player.focused()) != nullptr);
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().options.seed, 2U);
    }
};

const Suite<MenusTest> menusSuite;

} // namespace gridchase::testing

#include "menus_test.moc"
