#include "core/rules/placement.h"
#include "core/storage/scores.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class ScoresTest : public QObject {
    Q_OBJECT

    static Score run(int points, const QString& variant = "hunt") {
        return {.variant = variant,
                .code = variant + "-1",
                .name = "Ana",
                .date = {2026, 1, 2},
                .points = points};
    }

    static Score puzzle(const QString& code, int moves) {
        return {.variant = "walls", .code = code, .date = {2026, 1, 2}, .moves = moves, .par = 5};
    }

private slots:
    static void aTableKeepsTheBestRuns() {
        ScoreBook book;
        book.add(run(1, "rats"));
        for (int points = 1; points <= ScoreBook::runsPerTable; ++points)
            QCOMPARE(book.add(run(10 * points)), 0);
        QVERIFY(!book.add(run(10)));
        QCOMPARE(book.add(run(90)), 2); // below the equal score that came first
        QCOMPARE(book.table("hunt").size(), ScoreBook::runsPerTable);
        QCOMPARE(book.table("hunt").last().points, 20);
        QVERIFY(book.table("rats") == QList({run(1, "rats")}));
    }

    static void aPuzzleKeepsItsFewestMoves() {
        ScoreBook book;
        QCOMPARE(book.add(puzzle("walls-1", 9)), 0);
        QVERIFY(!book.add(puzzle("walls-1", 9)));
        QCOMPARE(book.add(puzzle("walls-2", 7)), 0);
        QCOMPARE(book.add(puzzle("walls-1", 5)), 0);
        QVERIFY(book.table("walls") == QList({puzzle("walls-1", 5), puzzle("walls-2", 7)}));
    }

    static void aRunIsScoredWithTheCodeOfItsStart() {
        State state = Game(seeded(huntMode, 8, 6)).state();
        QVERIFY(!scoreOf(gameFrom(state), "Ana", {2026, 1, 2}));
        state.firstLevel = 2;
        state.score = 700;
        Game game = gameFrom(state);
        QVERIFY(scoreOf(game, "Ana", {2026, 1, 2}) ==
                Score({"hunt", "hunt-8-L2", "Ana", {2026, 1, 2}, 6, 700}));
        game.submit(input::Assist{});
        QVERIFY(!scoreOf(game, "Ana", {2026, 1, 2}));
    }

    static void aMapsPuzzleHasOneEntryWhateverTheSeed() {
        Game game = gameOn(wallsMode, {"C.F"});
        QVERIFY(!scoreOf(game, {}, {}));
        play(game, "RLRR");
        const Score first = scoreOf(game, {}, {}).value();
        QCOMPARE(first.moves, 4);
        QCOMPARE(first.par, 2);
        game.submit(input::NewBoard{});
        play(game, "RR");
        QCOMPARE(scoreOf(game, {}, {}).value().code, first.code);
    }

    static void runsAreComparedFromTheSameLevel() {
        ScoreBook book;
        Score late = run(9000, "hunt-R9");
        late.code = "hunt-7-L30-R9";
        book.add(late);
        QCOMPARE(book.add(run(10, "hunt-R9")), 0);
        QVERIFY(book.table(tableFor({.mode = &huntMode, .level = 30, .rats = 9})) == QList({late}));
        QCOMPARE(tableFor(seeded(pursuitMode, 1, 30)), "pursuit");
    }

    static void aNameIsCutBetweenLetters() {
        for (const QString last : {"🐈", "🇬🇷", "👩‍👩‍👧", "e\u0301"}) {
            const QString start(Score::longestName - 1, u'a');
            ScoreBook book;
            book.add(run(50));
            book.rename(run(50), start + last);
            QCOMPARE(book.scores[0].name, start);
        }
    }

    static void aPuzzleIsKnownByItsBoard() {
        Options options = seeded(pursuitMode, 5, 4);
        const State board = Game(options).state();
        options = {.mode = &pursuitMode, .seed = 9, .map = mapOfPieces(board)};
        QCOMPARE(puzzleFingerprint(Game(options).state()), puzzleFingerprint(board));
        options.chasers = {&axisStrategy};
        QVERIFY(puzzleFingerprint(Game(options).state()) != puzzleFingerprint(board));
    }

    static void aBookIsReadAsWritten() {
        ScoreBook book;
        book.add(run(50));
        book.add(puzzle("walls-1", 9));
        book.rename(run(50), QString("猫\"").repeated(Score::longestName));
        book.noteHelp("0123");
        book.reach(huntMode, 7);
        book.reach(huntMode, 3);
        QCOMPARE(book.highestLevels["hunt"], 7);
        QCOMPARE(book.scores[0].name.size(), Score::longestName);
        QVERIFY(parseScoreBook(scoreBookBytes(book), "scores") == book);
    }

    static void anInvalidFieldIsNamed_data() {
        QTest::addColumn<QString>("good");
        QTest::addColumn<QString>("bad");
        QTest::newRow("points") << "5200"
                                << "-5200";
        QTest::newRow("date") << "2026-03-14"
                              << "2026-13-14";
        QTest::newRow("name") << "Ζωή" << QString(Score::longestName + 1, u'x');
        QTest::newRow("level") << R"("level":4)"
                               << R"("level":100)";
        QTest::newRow("hunt") << R"("hunt":4)"
                              << R"("hunt":0)";
        QTest::newRow("highestLevels") << R"({"hunt":4,"pursuit":2})"
                                       << "[4, 2]";
    }

    static void anInvalidFieldIsNamed() {
        QFETCH(const QString, good);
        QFETCH(const QString, bad);
        const QString text = QString(bytesIn(samplePath("scores-v1.json"))).replace(good, bad);
        VERIFY_REFUSED(parseScoreBook(text, "scores"),
                       QString("scores: “%1”").arg(QTest::currentDataTag()));
    }
};

const Suite<ScoresTest> scoresSuite;

} // namespace gridchase::testing

#include "scores_test.moc"
