#include "core/formats/saved_game.h"
#include "core/storage/autosave.h"
#include "core/storage/stored_file.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace gridchase::testing {

class AutosaveTest : public QObject {
    Q_OBJECT

    using Kind = Autosave::Kind;

    // One running program.
    struct Copy {
        explicit Copy(const QString& folder)
            : autosave(folder, [this](const QString& text) { told.append(text); }) {}

        QStringList told;
        Autosave autosave;
    };

    static Session session(int seed, const Mode& mode = wallsMode) {
        return startSession(seeded(mode, seed));
    }

private slots:
    static void theNextLaunchGetsTheLatestOfEachSlot() {
        const QTemporaryDir folder;
        {
            Copy first(folder.filePath("new"));
            QVERIFY(!first.autosave.load(Kind::Game));
            first.autosave.store(Kind::Drawing, session(1, linesMode));
            for (int seed = 0; seed <= 30; ++seed)
                first.autosave.store(Kind::Game, session(seed));
        }
        Copy next(folder.filePath("new"));
        QVERIFY(isSame(next.autosave.load(Kind::Game).value(), session(30)));
        QVERIFY(isSame(next.autosave.load(Kind::Drawing).value(), session(1, linesMode)));
        next.autosave.store(Kind::Game, std::nullopt);
        QVERIFY(!next.autosave.load(Kind::Game));
        QCOMPARE(next.told, QStringList());
    }

    static void twoCopiesKeepTheirOwnWork() {
        const QTemporaryDir folder;
        {
            Copy one(folder.path());
            Copy two(folder.path());
            one.autosave.store(Kind::Game, session(1));
            one.autosave.finish();
            two.autosave.store(Kind::Game, session(2));
            two.autosave.store(Kind::Drawing, session(2, linesMode));
            QVERIFY(isSame(two.autosave.load(Kind::Game).value(), session(2)));
            QVERIFY(isSame(one.autosave.load(Kind::Game).value(), session(1)));
        }
        // A drawing that was left behind comes back first, whichever copy made it.
        QVERIFY(isSame(Copy(folder.path()).autosave.load(Kind::Drawing).value(),
                       session(2, linesMode)));
    }

    static void theNewestGameAndADrawingComeBackWhereverTheyAre() {
        const QTemporaryDir folder;
        for (const int slot : {1, 2, 4}) {
            QFile file(putFile(folder.filePath(QString("autosave-%1.json").arg(slot)),
                               savedGameBytes(session(slot))));
            QVERIFY(file.open(QIODevice::Append));
            file.setFileTime(QDateTime::currentDateTime().addSecs(slot == 2 ? -10 : -99),
                             QFile::FileModificationTime);
        }
        putFile(folder.filePath("drawing-3.json"), savedGameBytes(session(3, linesMode)));
        Copy copy(folder.path());
        QVERIFY(isSame(copy.autosave.load(Kind::Drawing).value(), session(3, linesMode)));
        QVERIFY(isSame(copy.autosave.load(Kind::Game).value(), session(2)));
        QCOMPARE(copy.autosave.otherGames().size(), 2);

        Copy next(folder.path());
        next.autosave.load(Kind::Game);
        const QList<Autosave::LeftGame> left = copy.autosave.otherGames();
        QCOMPARE(left.size(), 1);
        QVERIFY(!next.autosave.moveTo(2) && next.autosave.moveTo(left[0].slot));
    }

    static void aDrawingLeftSinceTheLaunchIsNotReplaced() {
        const QTemporaryDir folder;
        Copy copy(folder.path());
        QVERIFY(!copy.autosave.load(Kind::Drawing));
        const QString theirs =
            putFile(folder.filePath("drawing-1.json"), savedGameBytes(session(1, linesMode)));
        copy.autosave.store(Kind::Drawing, session(2, linesMode));
        QVERIFY(isSame(copy.autosave.load(Kind::Drawing).value(), session(2, linesMode)));
        QVERIFY(isSame(loadGame(theirs), session(1, linesMode)));
    }

    static void aLockThatNobodyHoldsHidesNothing() {
        for (const QByteArray& lock :
             QByteArrayList{"", "rubbish", "1\ninit\nanother-computer\n"}) {
            const QTemporaryDir folder;
            putFile(putFile(folder.filePath("autosave-1.json"), savedGameBytes(session(7))) +
                        ".lock",
                    lock);
            QVERIFY(isSame(Copy(folder.path()).autosave.load(Kind::Game).value(), session(7)));
        }
    }

    // An empty file that nobody holds is also what another copy's lock is for its first instant.
    static void aLockThatWasJustMadeIsNotTakenAtOnce() {
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("a.lock"), "");
        const QDateTime made = QFileInfo(path).lastModified();
        QLockFile lock(path);
        QVERIFY(acquire(lock, 0) && lock.isLocked());
        QVERIFY(made.msecsTo(QDateTime::currentDateTime()) >= lockGraceMs);
    }

    static void aDamagedFileIsSetAsideEvenIfNeverLoaded() {
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("autosave-1.json"), "{");
        Copy copy(folder.path());
        copy.autosave.store(Kind::Game, session(1));
        QVERIFY(isSame(copy.autosave.load(Kind::Game).value(), session(1)));
        QCOMPARE(bytesIn(path + ".damaged"), "{");
        QCOMPARE(copy.told.size(), 1);
    }

    static void aNewerFileIsNeitherReplacedNorRemoved() {
        const QTemporaryDir folder;
        const QByteArray newer = R"({"format": "gridchase-game", "version": 3})";
        const QString path = putFile(folder.filePath("autosave-1.json"), newer);
        Copy copy(folder.path());
        for (const std::optional<Session>& each :
             {std::optional(session(1)), std::optional<Session>()}) {
            copy.autosave.store(Kind::Game, each);
            copy.autosave.finish();
        }
        QCOMPARE(bytesIn(path), newer);
        VERIFY_CONTAINS(copy.told.join(u' '), "newer Gridchase");
    }

    static void aFailureIsToldOnce() {
        const QTemporaryDir folder;
        Copy copy(putFile(folder.filePath("file"), ""));
        for (int seed = 0; seed < 3; ++seed) {
            copy.autosave.store(Kind::Game, session(seed));
            copy.autosave.finish();
        }
        QCOMPARE(copy.told.size(), 1);
        VERIFY_CONTAINS(copy.told[0], "cannot be saved");
    }
};

const Suite<AutosaveTest> autosaveSuite;

} // namespace gridchase::testing

#include "autosave_test.moc"
