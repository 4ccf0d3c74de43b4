#include "core/formats/bundled_maps.h"
#include "core/formats/recording_file.h"
#include "core/storage/score_recordings.h"
#include "core/storage/trophy_file.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gridchase::testing {

class TrophiesTest : public QObject {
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
        state.raid.wearsBell = wearsBell;
        if (wearsBell)
            state.raid.cheese.removeLast();
        return gameFrom(state);
    }

private slots:
    static void aMedalOnlyEverGetsBetter() {
        Game helped = solved(optionsOf("pocket"));
        helped.submit(input::Assist{});
        const Game slow = solved(optionsOf("pocket"), ".");
        const Game perfect = solved(optionsOf("pocket"));
        Trophies trophies;
        QList<Medal> medals;
        for (const Game& game : {Game(optionsOf("pocket")), helped, slow, helped, perfect, slow}) {
            trophies.award(game);
            medals.append(trophies.medalOf(page("pocket")));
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
        Trophies trophies;
        Options options = seeded(roundupMode, 5, 1);
        options.rats = 1;
        trophies.award(wonLevel(options, true));
        trophies.award(wonLevel(seeded(roundupMode, 5, 26), true));
        trophies.award(wonLevel(seeded(dailyMode, 5, 1), true));
        QVERIFY(trophies == Trophies{});

        Game rewound = wonLevel(seeded(roundupMode, 5, 1), true);
        rewound.submit(input::Assist{});
        trophies.award(rewound);
        QCOMPARE(trophies.starCount(), 0);
        QCOMPARE(trophies.nextLevel(), 2);
        for (const bool wearsBell : {true, false})
            trophies.award(wonLevel(seeded(roundupMode, 5, 1), wearsBell));
        QCOMPARE(trophies.levels[1], Stars("101"));
    }

    static void afterTheUnsolvedComeThoseWithoutGold() {
        Trophies trophies;
        for (const BookPage& each : bookPages()) {
            QCOMPARE(trophies.nextPage(), &each);
            trophies.recordFor(each).addWin(each.par + (each.number == 2 ? 1 : 0));
        }
        QCOMPARE(trophies.nextPage(), &bookPages()[1]);
        trophies.recordFor(bookPages()[1]).addWin(bookPages()[1].par);
        QVERIFY(trophies.hasFinishedBook() && trophies.nextPage() == nullptr);
    }

    static void theScoresOfTheFirstReleaseCount() {
        const auto score = [](const char* code, int moves) {
            return Score{.code = code, .moves = moves};
        };
        Trophies trophies;
        addSolvedPages(trophies,
                       {{score("pursuit-0-sight.sight-Mf6f0c9", 22), score("pursuit-0-M6df70e", 14),
                         score("pursuit-0-sight-Mb19c83", 5), score("walls-0-M453ebf", 4),
                         score("rubbish-M038057", 3)}});
        QCOMPARE(trophies.medalOf(page("merge")), Medal::Gold);
        QCOMPARE(trophies.medalOf(page("pocket")), Medal::Silver);
        QCOMPARE(trophies.pages.size(), 2);
    }

    static void theSampleOfVersion1Opens() {
        const Trophies expected{{{1, Stars("101")}, {2, Stars()}},
                                {{"across", {true, 0, {2026, 3, 14}}},
                                 {"crack", {true, 13, {}}},
                                 {"pocket", {true, 10, {}}}}};
        QVERIFY(parseTrophies(bytesIn(samplePath("progress-v1.json")), "a") == expected);
        QVERIFY(parseTrophies(trophyBytes(expected), "b") == expected);
    }

    static void aDamagedFileIsSetAsideAndANewerOneLeftAlone() {
        const QTemporaryDir folder;
        const auto win = [](Trophies& trophies) { trophies.levels[3].set(0); };
        const QByteArray damaged = bytesIn(samplePath("progress-v1.json")).replace("bell", "moon");
        const QString path = putFile(folder.filePath("progress.json"), damaged);
        VERIFY_CONTAINS(trophyFile.update(path, win).reading.notice, "set aside");
        QCOMPARE(bytesIn(path + ".damaged"), damaged);
        QCOMPARE(trophyFile.read(path).contents.starCount(), 1);

        const QByteArray newer = R"({"format": "gridchase-progress", "version": 2})";
        VERIFY_CONTAINS(trophyFile.update(putFile(path, newer), win).reading.notice, "newer");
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

const Suite<TrophiesTest> trophiesSuite;

} // namespace gridchase::testing

#include "trophies_test.moc"
