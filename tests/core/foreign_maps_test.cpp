#include "core/formats/map_file.h"
#include "core/rules/placement.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class ForeignMapsTest : public QObject {
    Q_OBJECT

private slots:
    static void readsAsItsCommunityDoes_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<Rows>("rows");
        QTest::addColumn<QString>("told");
        const auto row = [](const char* what, const char* name, const QString& text,
                            const Rows& rows, const char* told = "") {
            QTest::newRow(what) << name << text << rows << told;
        };
        const QString head = "type octile\nheight 2\nwidth 3\nmap\n";
        row("warehouse", "a.map", head + "E@S\nS@E", {".#.", ".#."});
        row("spaces", "a.map", head + " @ \n   \n", {".#.", "..."});
        row("no type, width first", "a.map", "width 2\nheight 1\nmap\n.T", {".#"});
        row("unknown type", "a.map", "type hex\nheight 1\nwidth 2\nmap\n.T", {".#"},
            "a.map:1:6: the type “hex” is read as “octile”");
        row("unknown terrain", "a.map", head + ".x@\nx..", {"..#", "..."},
            "a.map:5:2: the unknown letter “x” is taken as floor");
        row("text after the rows", "a.map",
            head + "..@\n...\n\nagents: 4\n" + QString("0 0\n").repeated(5000), {"..#", "..."},
            "a.map:8:1: the height is given as 2, so the text from here on is left out");
        row("capture the flag", "a.lay", "%135%\n%246%", {"#GGG#", "#GGG#"});
        row("indented", "a.lay", "\t%%%\n  %P%\n %%%", {"###", "#C#", "###"});
        row("indented, with a tunnel", "a.lay", "  %%%\n   P%\n  %%%", {"###", ".C#", "###"});
        row("two players", "a.lay", "%P.PP%", {"#CF..#"},
            "a.lay:1:4: only the first player is the cat; the others are taken as floor");
        row("unknown letter", "a.lay", " %PT%", {"#C.#"},
            "a.lay:1:4: the unknown letter “T” is taken as floor");
    }

    static void readsAsItsCommunityDoes() {
        QFETCH(const QString, name);
        QFETCH(const QString, text);
        QStringList guesses;
        QTEST(mapLines(parseMap(text, name, &guesses)), "rows");
        QTEST(guesses.join(u'\n'), "told");
    }

    static void onlyPreyOutOfReachIsToldOf() {
        const Rows rows{"C.R#RFG"};
        QCOMPARE(noticeOfPreyOutOfReach(stateOn(huntMode, rows)),
                 QStringList("test.grid: pieces out of the cat's reach: 1"));
        QCOMPARE(noticeOfPreyOutOfReach(stateOn(pursuitMode, rows)), QStringList());
    }
};

const Suite<ForeignMapsTest> foreignMapsSuite;

} // namespace gridchase::testing

#include "foreign_maps_test.moc"
