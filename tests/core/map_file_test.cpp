#include "core/formats/map_file.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

namespace gridchase::testing {

class MapFileTest : public QObject {
    Q_OBJECT

    static Map loaded(const QString& name, const QByteArray& bytes) {
        const QTemporaryDir folder;
        return loadMap(putFile(folder.filePath(name), bytes));
    }

    static QByteArray movingAi(const QByteArray& rows) {
        return "type octile\nheight 2\nwidth 4\nmap\n" + rows;
    }

private slots:
    static void loadsCellForCellHoweverItWasSaved_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<Rows>("rows");
        QTest::newRow("ours") << "a.grid" << QByteArray("#####\n#C W#\nRGFE.\n")
                              << Rows{"#####", "#C.W#", "RGFE."};
        QTest::newRow("ours, ragged")
            << "a.txt" << QByteArray("C.\n....\n\n .\n") << Rows{"C.##", "....", "####", "..##"};
        QTest::newRow("Berkeley") << "a.LAY" << QByteArray("%%%%%\n%P.o%\nG 14\n")
                                  << Rows{"#####", "#CFF#", "G.GG#"};
        QTest::newRow("Moving AI") << "a.map" << movingAi(".GS@\nOTW.\n") << Rows{"...#", "###."};
        QTest::newRow("Moving AI by any name")
            << "a.lay" << movingAi("....\n@@@@\n") << Rows{"....", "####"};
    }

    static void loadsCellForCellHoweverItWasSaved() {
        QFETCH(const QString, name);
        QFETCH(const QByteArray, text);
        QFETCH(const Rows, rows);
        const auto withLineEnd = [&](const char* end) {
            return QByteArray(text).replace('\n', end);
        };
        const QByteArray utf16 =
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(text));
        for (const QByteArray& variant :
             QByteArrayList{text, withLineEnd("\r\n"), withLineEnd("\r"), withLineEnd(" \t\n"),
                            "\xEF\xBB\xBF" + text, utf16, text.chopped(1), "\n \n" + text + "\n\n",
                            text.toLower(), text.toUpper()})
            QCOMPARE(mapLines(loaded(name, variant)), rows);
    }

    static void xIsTheColumn() {
        const Map map = mapOf({"...C", "W..."});
        QCOMPARE(map.grid.size(), Size({4, 2}));
        QCOMPARE(map.cat().value(), Cell({3, 0}));
        QVERIFY(map.pieces.last() == MapPiece({{0, 1}, Piece::WaryRat}));
    }

    static void anErrorNamesFileLineAndColumn_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& text, const QString& message) {
            QTest::newRow(name) << text << message;
        };
        row("empty", "", "a.grid:1:1: there is no map");
        row("only comments", "; hello\n", "a.grid:1:1: there is no map");
        row("all wall", "\n##\n", "a.grid:2:1: the map is all wall");
        row("unknown letter", "\r\n; note\r\n...\r\n.C?\r\n", "a.grid:4:3: unknown character “?”");
        row("tab", ".\t.", "a.grid:1:2: unknown character “�” (U+0009)");
        row("emoji", "..🐈", "a.grid:1:3: unknown character “🐈” (U+1F408)");
        row("two cats", "C..\n..c", "a.grid:2:3: a second cat");
        row("two exits", "E.E", "a.grid:1:3: a second exit");
        row("too wide", ".\n" + QByteArray(limits::side + 1, '.'),
            "a.grid:2:2049: a side is over 2048");
        row("too high", QByteArray(".\n").repeated(limits::side + 1),
            "a.grid:2049:1: a side is over");
        row("too many chasers", QByteArray(limits::chasers + 1, 'G'),
            "a.grid:1:101: A map holds at most");
        row("our letter in Berkeley's", "###\n#P#", "a.lay:1:1: unknown character “#”");
        row("no text in Berkeley's", "  %%%\n  %P\1", "a.lay:2:5: unknown character");
        row("two Pac-Men", "P P", "a.lay:1:3: a second cat");
        row("other type", "type octile-corner\n",
            "a.map:1:6: the type “octile-corner” is not supported");
        row("no height", "type octile\nwidth 4\n",
            "a.map:2:1: a Moving AI map needs a “height” line");
        row("huge height", "type octile\nheight 99999999999\n",
            "a.map:2:8: height must be from 1 to 2048");
        row("negative width", "type octile\nheight 2\nwidth -4\n", "a.map:3:7: width must be");
        row("row missing", movingAi("...."), "a.map:5:1: the height is given as 2");
        row("short row", movingAi("....\n..."), "a.map:6:4: the width is given as 4");
        row("long row", movingAi(".....\n...."), "a.map:5:5: the width is given as 4");
        row("bad terrain", movingAi("....\n.é.."), "a.map:6:2: unknown character “é”");
        row("scenario", "version 1\n0\ta.map\t8\t8\t1\t1\t3\t1\t2\n",
            "a.txt:1:1: this is a Moving AI scenario");
    }

    static void anErrorNamesFileLineAndColumn() {
        QFETCH(const QByteArray, text);
        QFETCH(const QString, message);
        VERIFY_REFUSED(loaded(message.section(u':', 0, 0), text), message);
    }

    static void theLargestSidesLoad() {
        QCOMPARE(mapOf({QString(limits::side, u'.')}).grid.width(), limits::side);
        QCOMPARE(mapOf(Rows(limits::side, ".")).grid.height(), limits::side);
    }

    static void aFileThatCannotBeAMapIsRefusedByName() {
        const QTemporaryDir folder;
        QFile huge(putFile(folder.filePath("huge.grid"), "."));
        QVERIFY(huge.resize(limits::mapBytes + 1));
        VERIFY_REFUSED(loadMap(huge.fileName()), "huge.grid: the file is larger than 16 MiB");
        VERIFY_REFUSED(loadMap(folder.filePath("none.grid")), "none.grid: cannot be read");
        VERIFY_REFUSED(loadMap(folder.path()), "cannot be read");
    }

    static void aSavedMapLoadsTheSame() {
        const QTemporaryDir folder;
        const Map map = mapOf({"; Ζωή's yard", " C#W", "RGFE", "#"});
        saveMap(map, folder.filePath(map.name));
        QCOMPARE(bytesIn(folder.filePath(map.name)), "; Ζωή's yard\n.C#W\nRGFE\n####\n");
        QVERIFY(loadMap(folder.filePath(map.name)) == map);
    }

    static void whatWouldNotLoadIsNotSaved() {
        const QTemporaryDir folder;
        const QString path = putFile(folder.filePath("maze.lay"), "%P.%");
        VERIFY_REFUSED(saveMap(loadMap(path), path), "end the name with “.grid”");
        QCOMPARE(bytesIn(path), "%P.%");
        VERIFY_REFUSED(saveMap({.grid = Grid({2, 2}, Tile::Wall)}, folder.filePath("a.grid")),
                       "all wall");
        VERIFY_REFUSED(saveMap(mapOf({"C."}), folder.filePath("none/a.grid")),
                       "a.grid: cannot be saved");
    }
};

const Suite<MapFileTest> mapFileSuite;

} // namespace gridchase::testing

#include "map_file_test.moc"
