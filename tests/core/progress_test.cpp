#include "core/formats/bundled_maps.h"
#include "core/formats/recording_file.h"
#include "core/storage/progress_file.h"
#include "core/storage/score_file.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gridchase::testing {

class ProgressTest : public QObject {
    Q_OBJECT

    static Options optionsOf(const char* map) { return bundledOptions(*bundledMapNamed(map)); }
    static const BookPage& page(const char* map) { return *pageOf(optionsOf(map)); }

    static Game solved(const Options& options, const QString& detour = {}) {
        Game game(options);
        play(game, detour);
        play(game, pursuitMode.solve(game.state(), {}).moves);
        return game;
    }

    static Game wonLevel(const Options& options, bool wearsBell) {
        State state = Game(options).state();
        state.status = Status::Won;
        state.roundup->wearsBell = wearsBell;
        if (wearsBell)
            state.roundup->cheese.removeLast();
        return gameFrom(state);
    }

private slots:
    static void aMedalOnlyEverGetsBetter() {
        Game helped = solved(optionsOf("pocket"));
        helped.submit(input::Assist{});
        const Game slow = solved(optionsOf("pocket"), ".");
        const Game perfect = solved(optionsOf("pocket"));
        Progress progress;
        QList<Medal> medals;
        for (const Game& game : {Game(optionsOf("pocket")), helped, slow, helped, perfect, slow}) {
            progress.award(game);
            medals.append(progress.medalOf(page("pocket")));
        }
        using enum Medal;
        QVERIFY(medals == QList({None, Bronze, Silver, Silver, Gold, Gold}));
    }

    static void aPageMadeEasierIsNoPage() {
        Options options = optionsOf("roundabout");
        options.map->header = {};
        options.seed = 9;
        QCOMPARE(pageOf(options), &page("roundabout"));
        options.planks = 1;
        QVERIFY(!pageOf(options));
        options.planks = 0;
        options.chasers = {&sightStrategy};
        QVERIFY(!pageOf(options));
    }

    static void starsAddUpOverRunsWithTheUsualSettingsAndNoHelp() {
        Progress progress;
        Options options = seeded(roundupMode, 5, 1);
        options.rats = 1;
        progress.award(wonLevel(options, true));
        progress.award(wonLevel(seeded(roundupMode, 5, 26), true));
        progress.award(wonLevel(seeded(dailyMode, 5, 1), true));
        QVERIFY(progress == Progress{});

        Game rewound = wonLevel(seeded(roundupMode, 5, 1), true);
        rewound.submit(input::Assist{});
        progress.award(rewound);
        QCOMPARE(progress.starCount(), 0);
        QCOMPARE(progress.nextLevel(), 2);
        for (const bool wearsBell : {true, false})
            progress.award(wonLevel(seeded(roundupMode, 5, 1), wearsBell));
        QCOMPARE(progress.levels[1], Stars("101"));
    }

    static void afterTheUnsolvedComeThoseWithoutGold() {
        Progress progress;
        for (const BookPage& each : bookPages()) {
            QCOMPARE(progress.nextPage(), &each);
            progress.recordFor(each).addWin(each.par + (each.number == 2 ? 1 : 0));
        }
        QCOMPARE(progress.nextPage(), &bookPages()[1]);
        progress.recordFor(bookPages()[1]).addWin(bookPages()[1].par);
        QVERIFY(progress.hasFinishedBook() && progress.nextPage() == nullptr);
    }

    static void theScoresOfTheFirstReleaseCount() {
        const auto score = [](const char* code, int moves) {
            return Score{.code = code, .moves = moves};
        };
        Progress progress;
        addSolvedPages(progress,
                       {{score("pursuit-0-sight.sight-Mf6f0c9", 22), score("pursuit-0-M6df70e", 14),
                         score("pursuit-0-sight-Mb19c83", 5), score("walls-0-M453ebf", 4),
                         score("rubbish-M038057", 3)}});
        QCOMPARE(progress.medalOf(page("merge")), Medal::Gold);
        QCOMPARE(progress.medalOf(page("pocket")), Medal::Silver);
        QCOMPARE(progress.pages.size(), 2);
    }

    static void theSampleOfVersion1Opens() {
        const Progress expected{{{1, Stars("101")}, {2, Stars()}},
                                {{"across", {true, 0, {2026, 3, 14}}},
                                 {"crack", {true, 13, {}}},
                                 {"pocket", {true, 10, {}}}}};
        QVERIFY(parseProgress(bytesIn(samplePath("progress-v1.json")), "a") == expected);
        QVERIFY(parseProgress(progressBytes(expected), "b") == expected);
    }

    static void aDamagedFileIsSetAsideAndANewerOneLeftAlone() {
        const QTemporaryDir folder;
        const auto win = [](Progress& progress) { progress.levels[3].set(0); };
        const QByteArray damaged = bytesIn(samplePath("progress-v1.json")).replace("bell", "moon");
        const QString path = putFile(folder.filePath("progress.json"), damaged);
        VERIFY_CONTAINS(progressFile.update(path, win).reading.notice, "set aside");
        QCOMPARE(bytesIn(path + ".damaged"), damaged);
        QCOMPARE(progressFile.read(path).contents.starCount(), 1);

        const QByteArray newer = R"({"format": "gridchase-progress", "version": 2})";
        VERIFY_CONTAINS(progressFile.update(putFile(path, newer), win).reading.notice, "newer");
        QCOMPARE(bytesIn(path), newer);
    }

    static void aRecordingStaysForAsLongAsItsScore() {
        const QTemporaryDir folder;
        const Recording run{seeded(huntMode, 1)};
        ScoreBook book;
        for (const int points : {5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 1, 15}) {
            const ScoreBook before = book;
            const Score score{.variant = "hunt", .code = "hunt-1", .points = points};
            book.add(score);
            followWithRecordings(folder.path(), before, book, score, run);
        }
        book.rename(book.scores.first(), "Ana");
        QStringList wanted;
        for (const Score& score : std::as_const(book.scores))
            wanted.append(score.recordingName());
        wanted.sort();
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files, QDir::Name), wanted);
        QCOMPARE(wanted.size(), ScoreBook::runsPerTable);
    }
};

const Suite<ProgressTest> progressSuite;

} // namespace gridchase::testing

#include "progress_test.moc"
