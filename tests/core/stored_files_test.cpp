#include "core/modes/modes.h"
#include "core/storage/scores.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QLockFile>
#include <QTemporaryDir>

#include <thread>

namespace gridchase::testing {

class StoredFilesTest : public QObject {
    Q_OBJECT

    static auto reachLevelNine(const QString& path) {
        return scoreFile.update(path, [](ScoreBook& book) { book.reach(ratsMode, 9); });
    }

private slots:
    static void aMissingFileIsAnEmptyBook() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("new/scores.json");
        QCOMPARE(scoreFile.read(path).reading.notice, "");
        QCOMPARE(reachLevelNine(path).reading.notice, "");
        QCOMPARE(scoreFile.read(path).contents.highestLevels.value("rats"), 9);
    }

    static void aDamagedFileIsSetAsideAndNeverOverwritten() {
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("scores.json"), "first");
        VERIFY_CONTAINS(scoreFile.read(path).reading.notice, "set aside as scores.json.damaged.");
        QCOMPARE(scoreFile.read(path).reading.notice, "");
        putFile(path, "second");
        VERIFY_CONTAINS(reachLevelNine(path).reading.notice, "set aside as scores.json.damaged-2.");
        QCOMPARE(bytesIn(path + ".damaged"), "first");
        QCOMPARE(bytesIn(path + ".damaged-2"), "second");
        QCOMPARE(scoreFile.read(path).contents.highestLevels.value("rats"), 9);
    }

    static void aNewerFileIsRefusedAndLeftAlone() {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"format": "gridchase-scores", "version": 2})";
        const QString path = putFile(folder.filePath("scores.json"), newer);
        VERIFY_CONTAINS(reachLevelNine(path).reading.notice,
                        "scores.json: it is from a newer Gridchase");
        QCOMPARE(bytesIn(path), newer);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("scores.json"));
    }

    static void whatCannotBeReadIsNotTakenForDamaged() {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkdir("scores.json"));
        VERIFY_CONTAINS(reachLevelNine(folder.filePath("scores.json")).reading.notice,
                        "cannot be read");
        QVERIFY(QFileInfo(folder.filePath("scores.json")).isDir());
    }

    static void aFailedWriteIsToldAndTheScoreStillShown() {
        const QTemporaryDir folder;
        const auto stored = reachLevelNine(putFile(folder.filePath("file"), "") + "/scores.json");
        VERIFY_CONTAINS(stored.reading.notice, "cannot be saved");
        QCOMPARE(stored.contents.highestLevels.value("rats"), 9);
    }

    static void aFileThatIsBeingReadIsStillReplaced() {
        const QTemporaryDir folder;
        QFile reader(putFile(folder.filePath("game.json"), "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
        const std::jthread closer([&reader] {
            QTest::qSleep(40);
            reader.close();
        });
        writeAtomically(folder.filePath("game.json"), "new");
        QCOMPARE(bytesIn(folder.filePath("game.json")), "new");
    }

    static void aFileInUseIsLeftAlone() {
        const QTemporaryDir folder;
        const QByteArray old = bytesIn(samplePath("scores-v1.json"));
        const QString path = putFile(folder.filePath("scores.json"), old);
        QLockFile otherCopy(path + ".lock");
        QVERIFY(otherCopy.tryLock());
        VERIFY_CONTAINS(reachLevelNine(path).reading.notice, "another Gridchase is using it");
        QCOMPARE(bytesIn(path), old);
    }
};

const Suite<StoredFilesTest> storedFilesSuite;

} // namespace gridchase::testing

#include "stored_files_test.moc"
