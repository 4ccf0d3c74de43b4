#include "core/formats/bundled_maps.h"
#include "core/formats/saved_json.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <QDir>

namespace gridchase::testing {

class BundledMapsTest : public QObject {
    Q_OBJECT

private slots:
    static void everyFileIsInTheMenu() {
        QStringList listed;
        for (const Map& bundled : bundledMaps())
            listed.append(bundled.name);
        listed.sort();
        QCOMPARE(listed, QDir(":/maps").entryList(QDir::Files, QDir::Name));
    }

    static void opensInEveryMode_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(bundledMaps()); ++index)
            QTest::newRow(qPrintable(bundledMaps()[index].name)) << index;
    }

    static void opensInEveryMode() {
        QFETCH(const int, index);
        const Map& bundled = bundledMaps()[index];
        Options options = bundledOptions(bundled);
        QCOMPARE(findBundled(options.map.value()), &bundled);
        QCOMPARE(outOfReach(options.map.value()), QList<Cell>());
        for (const Mode* mode : modes()) {
            options.mode = mode;
            QCOMPARE(errorOf([&] { startSession(options); }), "");
            if (mode->isGame())
                QCOMPARE(errorOf([&] { checkState(Game(options).state()); }), "");
        }
    }

    static void aChangedMapIsNoLongerTheBundledOne() {
        Map map = bundledMaps().front();
        map.header.allowsHints = false;
        QVERIFY(!findBundled(map));
        map.header = {}; // as a game saved by version 1.0.0 holds it
        QCOMPARE(wordsFor({.mode = &huntMode, .map = map}).title, "The Cloister");
        map.pieces.append({{1, 1}, Piece::Fish});
        QVERIFY(!findBundled(map));
    }

    static void eachSaysWhatItIsAndOpensByName() {
        for (const Map& bundled : bundledMaps()) {
            const MapWords words = wordsFor(bundledOptions(bundled));
            QVERIFY2(!words.title.isEmpty() && !words.about.isEmpty(), qPrintable(bundled.name));
            QCOMPARE(bundledMapNamed(shortNameOf(bundled).toUpper()), &bundled);
        }
        QCOMPARE(describe(bundledOptions(*bundledMapNamed("couple")).chasers), "sight,axis");
    }
};

const Suite<BundledMapsTest> bundledMapsSuite;

} // namespace gridchase::testing

#include "bundled_maps_test.moc"
