#include "core/formats/saved_game.h"
#include "core/packs/pack_library.h"
#include "core/packs/progress.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace gridchase::testing {

class LevelPackTest : public QObject {
    Q_OBJECT

    static QStringList namesIn(const LevelPack& pack) {
        QStringList names;
        for (const PackLevel& level : pack.levels)
            names.append(level.options.map->name + u' ' + level.options.mode->name);
        return names;
    }

private slots:
    static void filesGoInTheOrderOfTheirNamesAndBadOnesAreNamed() {
        const QTemporaryDir folder;
        putFile(folder.filePath("10 last.grid"), "C..R\n");
        putFile(folder.filePath("2 b.GRID"), "H...$.C\n");
        putFile(folder.filePath("2 A.grid"), "\xef\xbb\xbfmode: walls\r\nC.F\r\n");
        putFile(folder.filePath("3.grid"), "C.?\n");
        putFile(folder.filePath("4.grid"), "C" + QByteArray(100, '.'));
        putFile(folder.filePath("5.grid"), "C.R\n;" + QByteArray(70'000, 'x'));
        putFile(folder.filePath("6.grid"), "H#$.C\n");
        putFile(folder.filePath("notes.txt"), "?");
        putFile(folder.filePath("._2 b.grid"), "?");

        const LevelPack pack = PackLibrary().read(folder.path() + "/.");
        QCOMPARE(pack.id, QFileInfo(folder.path()).canonicalFilePath());
        QCOMPARE(namesIn(pack),
                 QStringList({"2 A.grid walls", "2 b.GRID roundup", "10 last.grid hunt"}));
        QCOMPARE(pack.levels.first().par, 2);
        QCOMPARE(pack.problems.size(), 4);
        VERIFY_CONTAINS(pack.problems[0], "3.grid:1:3: unknown character");
        QCOMPARE(pack.problems[1], "4.grid: a level of a pack has at most 100 cells a side");
        QCOMPARE(pack.problems[2], "5.grid: a level of a pack has at most 64 KiB");
        VERIFY_CONTAINS(pack.problems[3], "6.grid: no rat could carry");
    }

    static void aBrokenLinkIsNamed() {
#ifdef Q_OS_WIN
        QSKIP("A symbolic link needs a privilege");
#endif
        const QTemporaryDir folder;
        putFile(folder.filePath("1.grid"), "C..R\n");
        QFile::link("nowhere", folder.filePath("2.grid"));
        QCOMPARE(PackLibrary().read(folder.path()).problems,
                 QStringList("2.grid: it is not an ordinary file"));
    }

    static void aFolderWithNoLevelsOrTooManyIsRefused() {
        const QTemporaryDir folder;
        PackLibrary packs;
        VERIFY_REFUSED(packs.read(folder.path()), "this one has none");
        VERIFY_REFUSED(packs.read(folder.filePath("gone")), "no such folder");
        for (int level = 1; level <= limits::packLevels; ++level)
            putFile(folder.filePath(QString("%1.grid").arg(level)), "mode: walls\nC.F\n");
        const LevelPack full = packs.read(folder.path());
        QCOMPARE(full.levels.size(), 200);
        // They are all alike, so it is the name that tells them apart.
        QCOMPARE(packs.levelOf(full.levels[77].options)->index, 77);
        putFile(folder.filePath("more.grid"), "C.F\n");
        VERIFY_REFUSED(packs.read(folder.path()), "at most 200 levels");
    }

    static void progressSurvivesAllButAnEditToThatLevel() {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.grid"), "mode: walls\nC.F\n");
        putFile(folder.filePath("b.grid"), "mode: walls\nC..F\n");
        PackLibrary packs;
        Progress progress;
        for (const PackLevel& level : packs.read(folder.path()).levels) {
            Game game(level.optionsToPlay());
            play(game, wallsMode.solve(game.state(), {}).moves);
            progress.recordFor(packs.levelOf(game.state().options).value()).addWin(game, level);
        }
        QFile::remove(folder.filePath("a.grid"));
        putFile(folder.filePath("c.grid"), "title: Renamed\nmode: walls\nC.F\n");
        putFile(folder.filePath("b.grid"), "mode: walls\nC...F\n");
        const LevelPack edited = packs.read(folder.path());
        QCOMPARE(progress.medalOf({edited, 0}), Medal::None);
        QCOMPARE(progress.medalOf({edited, 1}), Medal::Gold);
        QCOMPARE(progress.packs.keys(), QStringList{edited.id});
    }

    static void aLevelCountsOnlyWithItsUsualSettingsAndSurvivesASave() {
        QTemporaryDir folder;
        putFile(folder.filePath("a.grid"), "H...$.C\n");
        PackLibrary packs;
        Options options = packs.read(folder.path()).levels.first().optionsToPlay();
        const Options loaded = optionsOf(parseSavedGame(savedGameBytes(Game(options)), "a"));
        QVERIFY(PackLibrary().levelOf(loaded).has_value());
        QCOMPARE(autosaveKeyOf(loaded), options.pack);
        options.rats = 1;
        QVERIFY(!packs.levelOf(options));
        folder.remove();
        QVERIFY(!PackLibrary().levelOf(loaded));
    }

    static void theBestScoreIsThatOfTheLevelAlone() {
        State state = Game(seeded(roundupMode, 1, 2)).state();
        state.score = 9000; // from level 1
        Attempt attempt{state};
        attempt.state.score += 1234;
        attempt.state.ticks = 1;
        attempt.state.status = Status::Won;
        attempt.timeline.jumpTo(attempt.state);
        LevelRecord record;
        record.addWin(Game(attempt), campaignOf(roundupMode).levels[1]);
        QCOMPARE(record.points, 1234);
    }

    static void aPuzzleCountsOnlyWithTheCatWhereItUsuallyStarts() {
        const QTemporaryDir folder;
        putFile(folder.filePath("a.grid"), "mode: walls\n.........F\n");
        PackLibrary packs;
        Options options = packs.read(folder.path()).levels.first().optionsToPlay();
        const Cell usual = Game(options).state().cat.cell;
        for (options.seed = 0; options.seed < 10; ++options.seed)
            QCOMPARE(packs.levelOf(options).has_value(), Game(options).state().cat.cell == usual);
    }
};

const Suite<LevelPackTest> levelPackSuite;

} // namespace gridchase::testing

#include "level_pack_test.moc"
