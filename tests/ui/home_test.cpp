#include "tests/ui/player.h"

#include "core/formats/bundled_maps.h"
#include "core/formats/recording_file.h"
#include "core/game/input_text.h"

#include <QComboBox>
#include <QMenu>
#include <QScopeGuard>
#include <QScreen>
#include <QToolButton>

namespace gridchase::testing {

class HomeTest : public QObject {
    Q_OBJECT

    static QString card(const Player& player, const char* name) {
        return player.find<ModeCard>(name).accessibleDescription();
    }

    static void solve(const Player& player) {
        for (const Move move : pursuitMode.solve(player.state(), {}).moves)
            player.play().moves().make(move);
    }

    static LevelInPack inBook(int index) { return {puzzleBook(), index}; }
    static Options puzzle(int index) { return inBook(index).level().options; }

    static void putProgress(const Player& player, const Progress& progress) {
        putFile(player.file("progress.json"), progressBytes(progress));
    }

    static Progress allSolvedBut(int open) {
        Progress progress;
        for (int index = 0; index < puzzleBook().levels.size(); ++index)
            if (index != open)
                progress.recordFor(inBook(index)).addSolution(inBook(index).level().par);
        return progress;
    }

private slots:
    void theBookOpensAtItsFirstPuzzleAndRemembersTheMedal() {
        Player player;
        player.launch();
        player.push("Puzzle book");
        QVERIFY(player.state().options == puzzle(0));
        solve(player);
        QCOMPARE(player.stage().banner.text, "Perfect!");
        player.tap(Qt::Key_Return);
        QCOMPARE(builtInLevelOf(player.state().options)->index, 1);

        player.restart();
        VERIFY_CONTAINS(card(player, "book"),
                        QString("1 of %1 solved · 1 gold").arg(puzzleBook().levels.size()));
        player.tap(Qt::Key_Return);
        QCOMPARE(builtInLevelOf(player.state().options)->index, 1);
    }

    void starsAreKeptAndTheCardGoesOnWithTheNextLevel() {
        const Recording run =
            recordingOf(RecordingFile::load(samplePath("roundup/01.chase")).play());
        Player player(std::get<Options>(run.start));
        for (const QByteArray& line : run.inputs.text().trimmed().split('\n'))
            player.play().submit(parseInput(line));
        QCOMPARE(player.state().status, Status::Won);
        player.restart();
        VERIFY_CONTAINS(card(player, "roundup"), "3 of 75 stars");
        QFile::remove(player.file("autosave-1.json"));
        player.launch();
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().options.level, 2);
    }

    void theMapLeadsToAnyLevelAndBack() {
        Player player;
        Progress progress;
        progress.packs["roundup"]["1"] = {true, Stars("011"), 4200};
        putProgress(player, progress);
        player.launch();
        VERIFY_CONTAINS(card(player, "roundup"), "Next: level 2\n2 of 75 stars");
        player.push("All levels");
        QCOMPARE(player.window().size(), QSize(800, 600));
        QCOMPARE(player.find<LevelTile>("level1").accessibleDescription(),
                 "2 of 3 stars\nBest 4200");
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Down, Qt::Key_Down,
                                  Qt::Key_Up, Qt::Key_Right, Qt::Key_Return})
            player.tap(key);
        QCOMPARE(player.state().options.level, 18);
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.focused()->objectName(), "level18");
        player.push("Next unsolved");
        QCOMPARE(player.state().options.level, 2);
        player.tap(Qt::Key_Escape);
        player.tap(Qt::Key_Escape);
        QCOMPARE(player.focused()->objectName(), "roundup");
    }

    void theBookEndsWithWhicheverPuzzleIsSolvedLast() {
        for (const int last : {0, 41}) {
            Player player;
            putProgress(player, allSolvedBut(last));
            player.launch(puzzle(last));
            solve(player);
            QCOMPARE(player.stage().banner.text, "The End");
            player.tap(Qt::Key_Return);
            QVERIFY(player.window().pages().levels() != nullptr);
        }
    }

    void theLastPuzzleAloneIsNotTheEnd() {
        const Player player(puzzleBook().levels.back().options);
        solve(player);
        QCOMPARE(player.stage().banner.text, "The last level");
        player.tap(Qt::Key_Return);
        QCOMPARE(player.focused()->objectName(), "level1");
    }

    void helpCostsTheMedalForThatDayOnly() {
        Player player(puzzle(0));
        player.tap(Qt::Key_H); // the free clue
        player.tap(Qt::Key_H);
        VERIFY_CONTAINS(player.caption(), "only bronze");
        QVERIFY(player.play().game().isRanked());
        player.tap(Qt::Key_H);
        player.awaitSearch();
        QVERIFY(player.stage().highlights.hint && !player.caption().contains("again"));
        player.restart();
        player.launch(puzzle(0));
        solve(player);
        Progress progress = player.window().progress().read();
        QCOMPARE(progress.medalOf(inBook(0)), Medal::Bronze);

        player.tap(Qt::Key_Z); // and so it is saved, as assisted
        player.window().close();
        progress.recordFor(inBook(0)).helpedOn = QDate::currentDate().addDays(-1);
        putProgress(player, progress);
        player.launch();
        player.tap(Qt::Key_Return);
        QVERIFY(player.play().game().isAssisted());
        player.tap(Qt::Key_Backspace);
        solve(player);
        QCOMPARE(player.window().progress().read().medalOf(inBook(0)), Medal::Gold);
    }

    void helpUnderOtherRulesOrInAnotherCopyCountsToo() {
        Options withPlank = puzzle(0);
        withPlank.planks = 1;
        Player player(withPlank);
        player.push("Hint");
        player.awaitSearch();
        player.launch(puzzle(0));
        QVERIFY(player.play().game().isAssisted());

        player.launch(puzzle(1));
        Progress progress;
        progress.recordFor(inBook(1)).helpedOn = QDate::currentDate();
        putProgress(player, progress);
        solve(player);
        QCOMPARE(player.window().progress().read().medalOf(inBook(1)), Medal::Bronze);
    }

    void theMapContinuesARunAndWarnsBeforeAnotherReplacesIt() {
        Player player;
        player.launch();
        player.push("All levels");
        player.tap(Qt::Key_Return);
        player.tap(Qt::Key_Left);
        player.wait(300);
        const State run = player.state();
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Escape, Qt::Key_Right, Qt::Key_Return})
            player.tap(key);
        VERIFY_CONTAINS(player.caption(), "gives up the game that you left");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Left, Qt::Key_Return})
            player.tap(key);
        QVERIFY(player.state() == run);
    }

    void settingsOnAPuzzleAreNotPursuits() {
        const Player player(puzzle(0));
        player.tap(Qt::Key_F2);
        player.find<QAbstractButton>("wantsFish").click();
        player.push("OK");
        QCOMPARE(player.state().options.goal, Goal::Fish);
        QCOMPARE(player.preferences().newOptions(pursuitMode).goal, Goal::Exit);
    }

    void eachCardContinuesItsOwnGame() {
        Player player;
        player.launch();
        QMap<QString, State> left;
        QList<Card> games = startPageCards();
        games.removeIf([](Card game) { return !game.mode->isGame(); });
        const auto titleOf = [](Card game) {
            return game.pack != nullptr ? game.pack->title() : game.mode->title;
        };
        for (const Card game : std::as_const(games)) {
            player.push(titleOf(game));
            if (game.mode->isNightWatch())
                player.tap(Qt::Key_Return); // in its lobby
            if (game.mode->isPuzzle())
                player.play().moves().make(game.mode->solve(player.state(), {}).moves.first());
            else
                player.tap(Qt::Key_Left);
            player.wait(100);
            player.play().interrupt(Pause::Asked);
            left.insert(titleOf(game), player.state());
            player.tap(Qt::Key_Escape);
        }
        player.restart();
        for (const Card game : std::as_const(games)) {
            player.push(titleOf(game));
            QVERIFY2(player.state().position() == left[titleOf(game)].position() &&
                         player.state().options == left[titleOf(game)].options &&
                         player.state().status == Status::Playing,
                     qPrintable(titleOf(game)));
            player.tap(Qt::Key_Escape);
        }
        QCOMPARE(QDir(player.file({})).entryList({"autosave-*.json"}).size(), games.size());

        player.find<ModeCard>("hunt").newGameButton()->click();
        QCOMPARE(player.state().status, Status::Ready);
        player.tap(Qt::Key_Escape); // only looked at
        player.push("Hunt");
        QCOMPARE(player.state().ticks, left["Hunt"].ticks);
    }

    void aCardShowsUnusualSettingsAndDefaultsClearsThem() {
        Player player;
        putFile(player.file("settings.ini"), "version=1\n[games]\nrats=rats-5-L5-R10000-41x25!\n");
        putFile(player.file("scores.json"), bytesIn(samplePath("scores-v1.json")));
        player.launch();
        VERIFY_CONTAINS(card(player, "hunt"), "Best 5200 · level 4");
        VERIFY_CONTAINS(card(player, "rats"), "Rats: 10000 · From level 5 · 41x25 · Seed 5");
        // From a game that has none of them, so that the fields do not change.
        player.launch(seeded(ratsMode, 1));
        player.tap(Qt::Key_F2);
        player.push("Defaults");
        player.push("OK");
        player.restart();
        QCOMPARE(card(player, "rats"), ratsMode.tagline);
    }

    void aHighScoreCanBeWatched() {
        Player player(optionsOn(ghostMode, {"##########", "#CF...G.F#", "##########"}));
        player.tap(Qt::Key_Right);
        player.wait(5000);
        const State end = player.state();
        player.restart();
        player.launch(end.options);
        player.tap(Qt::Key_F8);
        player.push("Watch");
        QTRY_VERIFY(player.window().pages().replay() != nullptr);
        player.wait(10'000);
        QVERIFY(player.stage().state == end);
    }

    void aDailyTableIsNamedByItsDateOrElseItsCode() {
        Player player;
        ScoreBook book;
        for (const char* code : {"daily-20260314", "daily-5"})
            book.add({.variant = "daily", .code = code, .date = {2026, 3, 14}, .points = 1});
        putFile(player.file("scores.json"), scoreBookBytes(book));
        player.launch(seeded(dailyMode, 5));
        player.tap(Qt::Key_F8);
        const auto* tables = player.dialog()->findChildren<QComboBox*>().at(1);
        QCOMPARE(tables->itemText(0), "2026-03-14");
        QCOMPARE(tables->itemText(1), "daily-5");
    }

    void recentFilesAreListedAsText() {
        Player player(seeded(huntMode, 1));
        const QString path = putFile(player.file("R&D, 100%.grid"), "C..R\n");
        player.drop(path);
        player.drop(putFile(player.file("bad.grid"), "?"));
        player.restart();
        const QList<QMenu*> menus = player.window().findChildren<QMenu*>();
        const QMenu* recent = *std::ranges::find(menus, QString("Recent files"), &QMenu::title);
        emit qobject_cast<QMenu*>(recent->parent())->aboutToShow();
        QCOMPARE(recent->actions().size(), 1);
        QVERIFY(recent->actions().first()->text().startsWith("R&&D, 100%.grid\t"));
        recent->actions().first()->trigger();
        QCOMPARE(player.state().grid.size(), Size({4, 1}));
    }

    void afterMidnightYesterdaysBoardIsNoLongerTodays() {
#ifdef Q_OS_WIN
        QSKIP("A program cannot choose its time zone");
#endif
        const auto moveTo = [](const char* zone) { qputenv("TZ", zone); };
        const auto restore = qScopeGuard(
            [zone = qgetenv("TZ")] { zone.isEmpty() ? qunsetenv("TZ") : qputenv("TZ", zone); });
        moveTo("WEST+12");
        Player player(seeded(tonightMode, newSeedFor(tonightMode)));
        player.tap(Qt::Key_Left);
        player.wait(100);
        player.restart();
        VERIFY_CONTAINS(card(player, "tonight"), "Continue");
        moveTo("EAST-12");
        QEvent awake(QEvent::Enter);
        QCoreApplication::sendEvent(&player.window(), &awake);
        QVERIFY(!card(player, "tonight").contains("Continue"));
    }

    void aRememberedSizeIsFittedToTheScreen() {
        Player player;
        player.launch();
        const QRect screen = player.window().screen()->availableGeometry();
        player.window().setGeometry(screen +
                                    QMargins(0, 0, screen.width() / 2, screen.height() / 2));
        player.window().close();
        const MainWindow window({player.file({}), player.file({})});
        QVERIFY(screen.contains(window.geometry()));
    }

    void aRecordingOnTheCommandLineIsPlayedThroughBehindAWindow() {
        const Player player;
        MainWindow window({player.file({}), player.file({})});
        const QString path = samplePath("hunt-v1.chase");
        window.openOnRecording(RecordingFile::load(path), path);
        QVERIFY(window.pages().start() != nullptr && window.launcher().isReadingRecording());
        QTRY_VERIFY(window.pages().replay() != nullptr);
    }
};

const Suite<HomeTest> homeSuite;

} // namespace gridchase::testing

#include "home_test.moc"
