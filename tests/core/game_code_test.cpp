#include "core/formats/bundled_maps.h"
#include "core/formats/game_code.h"
#include "tests/core/rows.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class GameCodeTest : public QObject {
    Q_OBJECT

private slots:
    static void readsWhatItWrites_data() {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("code");
        QTest::newRow("plain") << "walls-0"
                               << "walls-0";
        QTest::newRow("everything") << "hunt-4294967295-L3-R12-41x27-sight.path"
                                    << "hunt-4294967295-L3-R12-41x27-sight.path";
        QTest::newRow("any order and case") << " HUNT-5-Axis-9X7-l2\n"
                                            << "hunt-5-L2-9x7-axis";
        QTest::newRow("from a word processor") << "hunt–5–9×7"
                                               << "hunt-5-9x7";
        QTest::newRow("the usual is left out") << "hunt-5-L1-R5"
                                               << "hunt-5";
        QTest::newRow("so is what the mode lacks") << "walls-5-R9-path"
                                                   << "walls-5";
    }

    static void readsWhatItWrites() {
        QFETCH(const QString, typed);
        QFETCH(const QString, code);
        QCOMPARE(gameCode(parseGameCode(typed)), code);
    }

    static void givesBackEveryOption_data() { addStrategyRows(); }

    static void givesBackEveryOption() {
        const Options options{
            &huntMode, 48, 3, 12, Size{41, 27}, StrategyList(limits::chasers, &strategyOfRow())};
        QVERIFY(parseGameCode(gameCode(options)) == options);
    }

    static void aBadCodeSaysWhatIsWrong_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << ""
                               << "is not a game code";
        QTest::newRow("endless") << "hunt-1" + QString("-L1").repeated(999) << "is not a game code";
        QTest::newRow("mode") << "golf-1"
                              << "mode must be one of";
        QTest::newRow("seed") << "hunt-4294967296"
                              << "seed must be";
        QTest::newRow("level") << "hunt-1-L100"
                               << "level must be";
        QTest::newRow("rats") << "hunt-1-R0"
                              << "rats must be";
        QTest::newRow("size") << "hunt-1-9x99999"
                              << "size must be";
        QTest::newRow("chaser") << "hunt-1-sight.wolf"
                                << "“wolf”";
    }

    static void aBadCodeSaysWhatIsWrong() {
        QFETCH(const QString, code);
        QFETCH(const QString, message);
        VERIFY_REFUSED(parseGameCode(code), message);
    }

    static void aBundledMapIsFoundByItsCode() {
        for (const Map& bundled : bundledMaps()) {
            const Options options = bundledOptions(bundled);
            QVERIFY2(parseGameCode(gameCode(options)) == options, qPrintable(bundled.name));
        }
        QCOMPARE(gameCode(bundledOptions(*bundledMapNamed("couple"))),
                 "pursuit-0-sight.axis-Mcb8330");
    }

    static void aStrategysNameMayBeginWithAnyLetter() {
        for (const char* part : {"lurk", "remote", "remote.path", "mad", "mace", "m", "axis"})
            QCOMPARE(kindOfCodePart(part), CodePart::Chasers);
        QCOMPARE(kindOfCodePart("l12"), CodePart::Level);
        QCOMPARE(kindOfCodePart("r12"), CodePart::Rats);
        QCOMPARE(kindOfCodePart("mfacade"), CodePart::Map);
        VERIFY_REFUSED(parseGameCode("hunt-1-lurk"), "chaser must be one of");
    }

    static void onlyWhatAffectsPlayCountsInAFingerprint() {
        const auto code = [](const QString& header) {
            return gameCode(optionsOn(huntMode, {header, "C..R"}));
        };
        QCOMPARE(code("title: Mine"), code(""));
        QCOMPARE(code("about: Mine"), code("hints: on"));
        QCOMPARE(code("Chasers : PATH axis"), code("chasers:path,axis"));
        const QSet<QString> codes{code(""), code("mode: hunt"), code("hints: off"),
                                  code("chasers: path,axis"), code("chasers: axis,path")};
        QCOMPARE(codes.size(), 5);
    }

    static void anotherMapHasToBeOpen() {
        const QString code = gameCode(optionsOn(huntMode, {"C..R"}));
        VERIFY_REFUSED(parseGameCode(code), "open that map");
        VERIFY_REFUSED(parseGameCode(code, mapOf({"C.R."})), "open that map");
        const Map commented = mapOf({"; mine", "C..R"});
        QVERIFY(parseGameCode(code, commented).map == commented);
    }

    static void aVariantIgnoresSeedAndLevel() {
        QCOMPARE(variantCode(parseGameCode("rats-8-L4-R20")), "rats-R20");
    }
};

const Suite<GameCodeTest> gameCodeSuite;

} // namespace gridchase::testing

#include "game_code_test.moc"
