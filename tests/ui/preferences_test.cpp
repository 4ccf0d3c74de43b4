#include "tests/ui/player.h"

#include "core/strategies/strategy.h"

#include <QSettings>

namespace gridchase::testing {

class PreferencesTest : public QObject {
    Q_OBJECT

    static Preferences unusual() {
        Preferences all;
        all.theme = "retro";
        all.language = "el";
        all.reducedMotion = true;
        all.volume = 35;
        all.muted = true;
        all.keymap.setKeys(Action::Pause, {Qt::Key_Semicolon, Qt::CTRL | Qt::Key_Comma});
        all.keymap.setKeys(Action::Mute, {});
        all.timedOverlays = Overlays(Overlay::Heat) | Overlay::Zones;
        all.turnOverlays = {};
        all.choices["hunt"] = {{&huntMode, 77, 4, 9, Size{41, 25}, {&pathStrategy, &axisStrategy}},
                               true};
        all.playerName = "猫, \"Tom\"";
        all.lessonsLearnt = QStringList{"fence", "wary"};
        return all;
    }

    QTemporaryDir folder_;
    int files_ = 0;
    QString newPath() { return folder_.filePath(QString::number(++files_) + ".ini"); }

private slots:
    void everythingIsReadBack() {
        const QString path = newPath();
        QCOMPARE(PreferenceFile(path).save(unusual()), "");
        Preferences read;
        QCOMPARE(PreferenceFile(putFile(newPath(), bytesIn(path))).load(read), "");
        QVERIFY(read == unusual());
    }

    void version1OpensWholeHoweverItWasSaved() {
        const QByteArray sample = bytesIn(samplePath("settings-v1.ini"));
        for (const QByteArray& bytes :
             {sample, "\xEF\xBB\xBF" + QByteArray(sample).replace("\n", "\r\n")}) {
            Preferences read;
            QCOMPARE(PreferenceFile(putFile(newPath(), bytes)).load(read), "");
            QVERIFY(read == unusual());
        }
    }

    void aBadValueKeepsItsDefaultAndTheRestSurvives_data() {
        QTest::addColumn<QByteArray>("lines");
        QTest::addColumn<QString>("named");
        QTest::newRow("volume") << QByteArray("volume=-3") << "volume";
        QTest::newRow("no equals sign") << QByteArray("volume 3") << "volume 3";
        QTest::newRow("theme") << QByteArray("theme=../x") << "theme";
        QTest::newRow("rats") << QByteArray("[games]\nhunt=hunt-1-R99999999") << "rats";
        QTest::newRow("size") << QByteArray("[games]\nhunt=hunt-1-99999x9") << "size";
        QTest::newRow("key") << QByteArray("[keys]\nup=Banana") << "keys/up";
        QTest::newRow("conflict") << QByteArray("[keys]\nup=P") << "both";
    }
    void aBadValueKeepsItsDefaultAndTheRestSurvives() {
        QFETCH(const QByteArray, lines);
        QFETCH(const QString, named);
        const QByteArray bytes = "[General]\nversion=1\nmuted=true\n" + lines + '\n';
        const QString path = putFile(newPath(), bytes);
        Preferences read;
        VERIFY_CONTAINS(PreferenceFile(path).load(read), named);
        QVERIFY(read == Preferences{.muted = true});
        QCOMPARE(bytesIn(path + ".damaged"), bytes);

        Preferences again;
        QCOMPARE(PreferenceFile(path).load(again), "");
        QVERIFY(again == read);
    }

    void aChoiceIsReadInAnyLetterCase() {
        Preferences read;
        QCOMPARE(PreferenceFile(putFile(newPath(), "version=1\nlanguage=PT-br\ntheme=Dark\n"))
                     .load(read),
                 "");
        QVERIFY((read == Preferences{.theme = "dark", .language = "pt_BR"}));
    }

    void aDeadKeyThatVersion1StoredCostsOnlyThatKey() {
        for (const QKeyCombination key :
             {QKeyCombination(Qt::Key_Dead_Acute), Qt::SHIFT | Qt::Key_Dead_Caron,
              QKeyCombination(Qt::Key_AltGr)}) {
            const QString written = newPath();
            QSettings file(written, QSettings::IniFormat);
            file.setValue("version", 1);
            file.setValue("keys/pause",
                          QKeySequence::listToString({QKeySequence(key), QKeySequence(Qt::Key_B)}));
            file.sync();
            Preferences read;
            QCOMPARE(PreferenceFile(putFile(newPath(), bytesIn(written))).load(read), "");
            QCOMPARE(read.keymap.labels(Action::Pause), QStringList("B"));
        }
    }

    void aFileWithoutAVersionIsToldSo() {
        Preferences read;
        VERIFY_CONTAINS(PreferenceFile(putFile(newPath(), "muted=true\n")).load(read),
                        "no “version” line");
        QVERIFY(read.muted);
    }

    void aNewerFileIsLeftAlone() {
        const QByteArray bytes = "[General]\nversion=2\nvolume=loud\n";
        const QString path = putFile(newPath(), bytes);
        PreferenceFile file(path);
        Preferences read;
        VERIFY_CONTAINS(file.load(read), "newer Gridchase");
        file.save(unusual());
        QCOMPARE(bytesIn(path), bytes);
    }

    void twoCopiesKeepEachOthersChanges() {
        const QString path = newPath();
        PreferenceFile(path).save({.volume = 10});
        PreferenceFile(path).save({.muted = true});
        Preferences read;
        PreferenceFile(path).load(read);
        QVERIFY((read == Preferences{.volume = 10, .muted = true}));
    }
};

const Suite<PreferencesTest> preferencesSuite;

} // namespace gridchase::testing

#include "preferences_test.moc"
