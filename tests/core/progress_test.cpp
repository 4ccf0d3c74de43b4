#include "core/formats/bundled_maps.h"
#include "core/formats/recording_file.h"
#include "core/modes/modes.h"
#include "core/packs/night_progress.h"
#include "core/storage/progress_file.h"
#include "core/storage/scores.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gridchase::testing {

class ProgressTest : public QObject {
    Q_OBJECT

    static Options optionsOf(const char* map) { return bundledOptions(*bundledMapNamed(map)); }
    static LevelInPack puzzle(const char* map) { return builtInLevelOf(optionsOf(map)).value(); }

    static void award(Progress& progress, const Game& game) {
        if (const auto at = builtInLevelOf(game.state().options))
            progress.recordFor(*at).addWin(game, at->level());
    }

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

    static Game endedNight(Options options, Status status, int score = 1) {
        options.level = options.mode->lastLevel;
        State state = Game(options).state();
        state.firstLevel = 1;
        state.status = status;
        state.score = score;
        return gameFrom(state);
    }

private slots:
    static void onlyAPlainRankedWinOnAnOpenTierOpensTheNext() {
        const auto openAfter = [](const Game& game) {
            Progress progress{.tiersWon = 1};
            addNightRun(progress, game, {2026, 3, 14});
            return highestOpenTier(progress);
        };
        const auto wonOn = [](int tier, int rats = Options::defaultRats) {
            return endedNight({.mode = &nightMode, .rats = rats, .tier = tier}, Status::Won);
        };
        QCOMPARE(openAfter(wonOn(2)), 3);
        QCOMPARE(openAfter(wonOn(1)), 2);
        QCOMPARE(openAfter(wonOn(3)), 2);
        QCOMPARE(openAfter(wonOn(2, 1)), 2);
        QCOMPARE(openAfter(endedNight({.mode = &nightMode, .tier = 2}, Status::Over)), 2);
        Game assisted = wonOn(2);
        assisted.submit(input::Assist{});
        QCOMPARE(openAfter(assisted), 2);
    }

    static void aDayKeepsItsBestRunAndMedalsMakeAStreak() {
        const QDate first(2026, 2, 28);
        Progress progress;
        const auto run = [&](int day, int endedOn, int MedalTargets::*medal, int more = 0) {
            const Options options = seeded(tonightMode, seedOf(first.addDays(day)));
            addNightRun(progress,
                        endedNight(options, Status::Over, medalTargets(options).*medal + more),
                        first.addDays(endedOn));
        };
        run(0, 0, &MedalTargets::silver);
        run(0, 0, &MedalTargets::bronze);
        run(0, 2, &MedalTargets::gold); // too late
        run(1, 2, &MedalTargets::bronze);
        run(2, 2, &MedalTargets::bronze, -1);
        run(3, 2, &MedalTargets::gold); // too early
        QCOMPARE(progress.days.size(), 3);
        QCOMPARE(progress.days[first].medal, Medal::Silver);
        QCOMPARE(progress.days[first].boards, 2);
        QCOMPARE(streakOn(progress, first.addDays(2)), 2);
        QCOMPARE(streakOn(progress, first.addDays(3)), 0);
        progress.tiersWon = 4;
        QVERIFY(parseProgress(progressBytes(progress), {}) == progress);
    }

    static void starsAndMedalsOfAnyColourEarnCats() {
        Progress progress;
        for (int index = 0; index < rowOf(CatBreed::Marble).bookMedals; ++index) {
            QVERIFY(!hasEarned(progress, CatBreed::Marble));
            progress.recordFor({puzzleBook(), index}).isWon = true;
        }
        QVERIFY(hasEarned(progress, CatBreed::Marble) && !hasEarned(progress, CatBreed::Soot));
        for (int index = 0; campaignStarsIn(progress) < rowOf(CatBreed::Soot).campaignStars;
             ++index)
            progress.recordFor({campaignOf(roundupMode), index}).stars.set();
        QVERIFY(hasEarned(progress, CatBreed::Soot) && !hasEarned(progress, CatBreed::Duchess));
    }

    static void aMedalOnlyEverGetsBetter() {
        Game helped = solved(optionsOf("pocket"));
        helped.submit(input::Assist{});
        const Game slow = solved(optionsOf("pocket"), ".");
        const Game perfect = solved(optionsOf("pocket"));
        Progress progress;
        QList<Medal> medals;
        for (const Game& game : {helped, slow, helped, perfect, slow}) {
            award(progress, game);
            medals.append(progress.medalOf(puzzle("pocket")));
        }
        using enum Medal;
        QVERIFY(medals == QList({Bronze, Silver, Silver, Gold, Gold}));
    }

    static void aPuzzleMadeEasierIsNotTheBooks() {
        Options options = optionsOf("roundabout");
        options.map->header = {};
        options.seed = 9;
        QCOMPARE(builtInLevelOf(options)->level().id, "roundabout");
        options.planks = 1;
        QVERIFY(!builtInLevelOf(options));
        options.planks = 0;
        options.chasers = {&sightStrategy};
        QVERIFY(!builtInLevelOf(options));
    }

    static void starsAddUpOverRunsWithTheUsualSettingsAndNoHelp() {
        Progress progress;
        Options options = seeded(roundupMode, 5, 1);
        options.rats = 1;
        award(progress, wonLevel(options, true));
        award(progress, wonLevel(seeded(roundupMode, 5, 26), true));
        award(progress, wonLevel(seeded(dailyMode, 5, 1), true));
        QVERIFY(progress == Progress{});

        Game rewound = wonLevel(seeded(roundupMode, 5, 1), true);
        rewound.submit(input::Assist{});
        award(progress, rewound);
        QCOMPARE(progress.summaryOf(campaignOf(roundupMode)).stars, 0);
        QCOMPARE(progress.summaryOf(campaignOf(roundupMode)).next, 1);
        for (const bool wearsBell : {true, false})
            award(progress, wonLevel(seeded(roundupMode, 5, 1), wearsBell));
        QCOMPARE(progress.packs["roundup"]["1"].stars, Stars("101"));
    }

    static void afterTheUnsolvedComeThoseWithoutGold() {
        Progress progress;
        const LevelPack& book = puzzleBook();
        for (int index = 0; index < book.levels.size(); ++index) {
            QCOMPARE(progress.summaryOf(book).next, index);
            progress.recordFor({book, index})
                .addSolution(book.levels[index].par + (index == 1 ? 1 : 0));
        }
        QCOMPARE(progress.summaryOf(book).next, 1);
        progress.recordFor({book, 1}).addSolution(book.levels[1].par);
        QVERIFY(progress.hasFinished(book) && !progress.summaryOf(book).next);
    }

    static void theScoresOfTheFirstReleaseCount() {
        const auto score = [](const char* code, int moves) {
            return Score{.code = code, .moves = moves};
        };
        Progress progress;
        addSolvedPuzzles(progress,
                         {{score("pursuit-0-sight.sight-Mf6f0c9", 22),
                           score("pursuit-0-M6df70e", 14), score("pursuit-0-sight-Mb19c83", 5),
                           score("walls-0-M453ebf", 4), score("rubbish-M038057", 3)}});
        QCOMPARE(progress.medalOf(puzzle("merge")), Medal::Gold);
        QCOMPARE(progress.medalOf(puzzle("pocket")), Medal::Silver);
        QCOMPARE(progress.packs["book"].size(), 2);
    }

    static void theSampleOfVersion1Opens() {
        Progress expected;
        expected.packs["roundup"] = {{"1", {true, Stars("101")}}, {"2", {true}}};
        expected.packs["book"] = {{"across", {.isWon = true, .helpedOn = {2026, 3, 14}}},
                                  {"crack", {.isWon = true, .moves = 13}},
                                  {"pocket", {.isWon = true, .moves = 10}}};
        QVERIFY(parseProgress(bytesIn(samplePath("progress-v1.json")), "a") == expected);
        QVERIFY(parseProgress(progressBytes(expected), "b") == expected);

        expected.packs["roundup"]["1"].points = 12'400;
        expected.packs["/levels/Ζωή"] = {{"0123456789ab", {.isWon = true, .moves = 7, .par = 6}}};
        QVERIFY(parseProgress(bytesIn(samplePath("progress-packs-v1.json")), "c") == expected);
        QVERIFY(parseProgress(progressBytes(expected), "d") == expected);
    }

    static void aDamagedFileIsSetAsideAndANewerOneLeftAlone() {
        const QTemporaryDir folder;
        const auto win = [](Progress& progress) {
            progress.packs["roundup"]["3"] = {true, Stars("001")};
        };
        const QByteArray damaged = bytesIn(samplePath("progress-v1.json")).replace("bell", "moon");
        const QString path = putFile(folder.filePath("progress.json"), damaged);
        VERIFY_CONTAINS(progressFile.update(path, win).reading.notice, "set aside");
        QCOMPARE(bytesIn(path + ".damaged"), damaged);
        QCOMPARE(progressFile.read(path).contents.summaryOf(campaignOf(roundupMode)).stars, 1);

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

    static void aSampleWithNightWatchOpensWhole() {
        const Progress progress = parseProgress(bytesIn(samplePath("progress-night-v1.json")), "a");
        QCOMPARE(progress.tiersWon, 1);
        QVERIFY(progress.days.value({2026, 12, 25}) == DayRecord({.points = 136'700,
                                                                  .medal = Medal::Silver,
                                                                  .boards = 3,
                                                                  .bestPen = 13,
                                                                  .revision = 1}));
    }
};

const Suite<ProgressTest> progressSuite;

} // namespace gridchase::testing

#include "progress_test.moc"
