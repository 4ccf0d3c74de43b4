#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"
#include "core/formats/share_code.h"
#include "core/rules/level.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QDataStream>
#include <QRegularExpression>
#include <QtEndian>

namespace gridchase::testing {

class ShareCodeTest : public QObject {
    Q_OBJECT

    static Options yard() {
        return onMap({.seed = 5, .level = 2, .rats = 9},
                     mapOf({"title: Ζωή", "mode: roundup", "waves: 3@1", "H...$.C"}));
    }

    static QString codeOf(const QByteArray& packed) {
        QByteArray length;
        QDataStream(&length, QIODevice::WriteOnly)
            << static_cast<quint16>(packed.size()) << qChecksum(packed);
        return "GCLV1" + (length + packed).toBase64();
    }

    static bool isSameGame(Options one, Options other) {
        one.map->name = other.map->name;
        return startLevel(one) == startLevel(other);
    }

private slots:
    static void eachLevelOfTheCampaignFitsInOneShortWord() {
        for (Map map : levelsOf(roundupMode)) {
            map.comments.clear();
            const Options options = onMap({.seed = 999'999}, map);
            const QString code = shareCode(options);
            QVERIFY2(code.contains(QRegularExpression("^[A-Za-z0-9+/]{1,399}$")),
                     qPrintable(map.name));
            QVERIFY(isSameGame(parseGameCode(code), options));
        }
    }

    static void aBoardThatEveryoneHasKeepsItsShortCode() {
        QCOMPARE(shareCode(seeded(huntMode, 7, 3)), "hunt-7-L3");
        const Options pocket = bundledOptions(*bundledMapNamed("pocket"));
        QCOMPARE(shareCode(pocket), gameCode(pocket));
        QCOMPARE(parseGameCode("> “hunt-7-L3”\n").level, 3);
    }

    static void theSampleOfVersion1Opens() {
        QVERIFY(isSameGame(parseGameCode(bytesIn(samplePath("level-code-v1.txt"))), yard()));
    }

    static void itSurvivesAChat() {
        const QString code = shareCode(yard());
        const QString wrapped = QString(code).replace(QRegularExpression("(.{3})"), "\\1\r\n> ");
        for (const QString& text :
             {wrapped, "`" + code + "`", "My GCLV code, GCLV1 style: “" + code + "” and tell me",
              QString(code).insert(20, u'\u200b')})
            QVERIFY2(isSameGame(parseGameCode(text), yard()), qPrintable(text));
    }

    static void noDamageGivesAnotherGame() {
        const QString code = shareCode(yard());
        for (int index = 5; index < code.size(); ++index) {
            VERIFY_REFUSED(parseGameCode(code.left(index)), "damaged or cut short");
            QString changed = code;
            changed[index] = code[index] == u'A' ? u'B' : u'A';
            // The last bits of Base64 are padding.
            const QString error =
                errorOf([&] { QVERIFY(isSameGame(parseGameCode(changed), yard())); });
            QVERIFY(!error.contains(u'\n'));
        }
        VERIFY_REFUSED(parseGameCode("GCLV2" + code.mid(5)), "newer Gridchase");
    }

    static void whatIsTooLargeIsRefusedBothWays() {
        QByteArray bomb = qCompress("hunt-1\n" + QByteArray(5'000'000, '.'), 9);
        VERIFY_REFUSED(parseGameCode(codeOf(bomb)), "more than 64 KiB");
        qToBigEndian(quint32{100}, bomb.data());
        VERIFY_REFUSED(parseGameCode(codeOf(bomb)), "damaged");
        VERIFY_REFUSED(parseGameCode(codeOf(qCompress("hunt-1\nC" + QByteArray(100, '.')))),
                       "too large");
        VERIFY_REFUSED(shareCode(optionsOn(huntMode, {"C" + QString(100, u'.')})), "send its file");
    }

    static void pastedTextIsAMapOrACode() {
        QCOMPARE(parsePastedMap("```text\r\n###\r\n#C#\r\n```\r\n", nullptr)->grid.size(),
                 Size({3, 2}));
        QCOMPARE(parsePastedMap("%%%%\n%P.%\n", nullptr)->cellsOf(Role::Fish),
                 QList<Cell>({{2, 1}}));
        QVERIFY(!parsePastedMap("hunt-1\n", nullptr) &&
                !parsePastedMap(shareCode(yard()).insert(9, u'\n'), nullptr));
        VERIFY_REFUSED(parsePastedMap("Dear\nfriend", nullptr), "pasted map:1:1");
    }
};

const Suite<ShareCodeTest> shareCodeSuite;

} // namespace gridchase::testing

#include "share_code_test.moc"
