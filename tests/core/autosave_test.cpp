#include "core/storage/autosave.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace gridchase::testing {

class AutosaveTest : public QObject {
    Q_OBJECT

    using Slot = Autosave::Slot;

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
            QVERIFY(!first.autosave.load(Slot::Game));
            first.autosave.store(Slot::Drawing, session(1, linesMode));
            for (int seed = 0; seed <= 30; ++seed)
                first.autosave.store(Slot::Game, session(seed));
        }
        Copy next(folder.filePath("new"));
        QVERIFY(isSame(next.autosave.load(Slot::Game).value(), session(30)));
        QVERIFY(isSame(next.autosave.load(Slot::Drawing).value(), session(1, linesMode)));
        next.autosave.store(Slot::Game, std::nullopt);
        QVERIFY(!next.autosave.load(Slot::Game));
        QCOMPARE(next.told, QStringList());
    }

    static void twoCopiesKeepTheirOwnWork() {
        const QTemporaryDir folder;
        {
            Copy one(folder.path());
            Copy two(folder.path());
            one.autosave.store(Slot::Game, session(1));
            one.autosave.finish();
            two.autosave.store(Slot::Game, session(2));
            two.autosave.store(Slot::Drawing, session(2, linesMode));
            QVERIFY(isSame(two.autosave.load(Slot::Game).value(), session(2)));
            QVERIFY(isSame(one.autosave.load(Slot::Game).value(), session(1)));
        }
        // A drawing that was left behind comes back first, whichever copy made it.
        QVERIFY(isSame(Copy(folder.path()).autosave.load(Slot::Drawing).value(),
                       session(2, linesMode)));
    }

    static void aDamagedFileIsSetAsideEvenIfNeverLoaded() {
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("autosave-1.json"), "{");
        Copy copy(folder.path());
        copy.autosave.store(Slot::Game, session(1));
        QVERIFY(isSame(copy.autosave.load(Slot::Game).value(), session(1)));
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
            copy.autosave.store(Slot::Game, each);
            copy.autosave.finish();
        }
        QCOMPARE(bytesIn(path), newer);
        VERIFY_CONTAINS(copy.told.join(u' '), "newer Gridchase");
    }

    static void aFailureIsToldOnce() {
        const QTemporaryDir folder;
        Copy copy(putFile(folder.filePath("file"), ""));
        for (int seed = 0; seed < 3; ++seed) {
            copy.autosave.store(Slot::Game, session(seed));
            copy.autosave.finish();
        }
        QCOMPARE(copy.told.size(), 1);
        VERIFY_CONTAINS(copy.told[0], "cannot be saved");
    }
};

const Suite<AutosaveTest> autosaveSuite;

} // namespace gridchase::testing

#include "autosave_test.moc"
