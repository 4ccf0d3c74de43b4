#include "core/formats/map_file.h"
#include "core/modes/modes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"
#include "tests/ui/player.h"
#include "ui/pages/wave_panel.h"
#include "ui/scene/props.h"

#include <QApplication>
#include <QClipboard>

namespace gridchase::testing {

class SharingTest : public QObject {
    Q_OBJECT

    static Options drawing(const Rows& rows) { return optionsOn(linesMode, rows); }

    static void paint(const Player& player, Paint paint, Cell cell,
                      const Strategy* strategy = nullptr) {
        player.window().document().submit(edit::Stroke{paint, {cell}, strategy});
    }

    static QString waves(const Player& player) {
        return describe(player.drawing().map.header.waves);
    }

    static QList<Cell> tracks(const Player& player) {
        RouteCache routes;
        QList<Cell> cells;
        for (const Prop& prop : propsOf(player.stage().state, routes))
            if (prop.figure.kind == Figure::Kind::Track)
                cells.append(prop.cell);
        return cells;
    }

private slots:
    static void theEditorSavesTheModeThatItWouldPlayAndKeepsFollowingThePieces() {
        const Player player(drawing({"C....R.."}));
        const QString path = player.file("a.grid");
        player.window().document().saveAs(path);
        QCOMPARE(loadMap(path).header.mode, &huntMode);
        player.drop(path);
        paint(player, Piece::Hole, {7, 0});
        paint(player, Piece::Cheese, {2, 0});
        player.tap(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadMap(path).header.mode, &roundupMode);

        player.drop(putFile(path, "mode: rats\nC....R.."));
        paint(player, Piece::Rat, {7, 0});
        player.tap(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(loadMap(path).header.mode, &ratsMode);
    }

    static void aMapThatNamesNoModeGetsOneThatUsesItsPieces() {
        const Player player(seeded(ratsMode, 1));
        for (const auto& [rows, mode] : {std::pair("C..R", &ratsMode),
                                         {"H..$..C", &roundupMode},
                                         {"G#C.E", &pursuitMode},
                                         {"C..R", &huntMode}}) {
            player.drop(putFile(player.file("a.grid"), rows));
            QCOMPARE(player.state().options.mode, mode);
        }
    }

    static void aChaserIsDrawnAsItWillPlay() {
        const Player player(drawing({"H..$..C...G.."}));
        QCOMPARE(player.stage().state.chasers[0].strategy->name, "path");
        paint(player, Piece::Chaser, {12, 0}, &axisStrategy);
        player.tap(Qt::Key_F5);
        QCOMPARE(describe(player.state().options.chasers), "path,axis");
    }

    static void wavesAreEditedInRowsAndByClickingAHole() {
        const Player player(drawing({"..H..$..H", "C########"}));
        player.push("Waves");
        player.push("Add a wave");
        QCOMPARE(tracks(player).size(), 4); // from either hole
        player.click({8, 0});
        auto& row = player.find<QWidget>("group1.1");
        row.findChild<QSpinBox*>()->setValue(9);
        QTest::keyClick(row.findChild<QComboBox*>("kind"), Qt::Key_Down);
        QCOMPARE(waves(player), "9W@2");
        QCOMPARE(tracks(player), QList<Cell>({{7, 0}, {6, 0}}));

        player.push("Add a wave");
        player.click({2, 0});
        player.push("↑");
        player.click({4, 0});
        QCOMPARE(player.caption(), "That is not a rat hole");
        QCOMPARE(waves(player), "6@1, 9W@2");
        player.push("×");
        QCOMPARE(waves(player), "9W@2");
        player.view().setFocus();
        player.tap(Qt::Key_Z);
        paint(player, Piece::Hole, {0, 0});
        QCOMPARE(waves(player), "6@2, 9W@3");
        paint(player, Tile::Floor, {2, 0});
        QCOMPARE(waves(player), "6, 9W@2");
    }

    static void aDrawingIsPlayedFromItsCodeInAnotherProfile() {
        {
            const Player maker(drawing({"waves: 4N@1", "H.....C"}));
            paint(maker, Piece::Cheese, {3, 0});
            maker.tap(Qt::Key_C, Qt::ControlModifier);
            VERIFY_CONTAINS(maker.caption(), "contains this level");
        }
        Player other;
        other.launch();
        other.tap(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(describe(other.state().roundup.value().waves), "4N@1");
        QApplication::clipboard()->setText("#####\n#C.E#\n###G#\n");
        other.tap(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(other.state().exit, Cell({3, 1}));
    }

    static void anOldGameOfAnEditedLevelDoesNotSaveOverTheEdit() {
        Player player;
        QDir().mkpath(player.file("pack"));
        const QString path = putFile(player.file("pack/1.grid"), "mode: walls\nC..F\n");
        player.launch();
        player.drop(player.file("pack"));
        player.tap(Qt::Key_Return);
        player.tap(Qt::Key_Right);
        putFile(path, "mode: walls\nC....F\n");
        player.restart();
        player.tap(Qt::Key_Return);
        QCOMPARE(player.state().moves, 1);
        player.tap(Qt::Key_F4);
        QCOMPARE(player.window().document().path(), "");
    }

    static void goingBackToAGameAfterSavingItsMapDoesNotUndoTheSave() {
        const Player player(seeded(huntMode, 1));
        player.drop(putFile(player.file("a.grid"), "mode: walls\nC..F\n"));
        player.tap(Qt::Key_Right);
        player.tap(Qt::Key_F4);
        paint(player, Piece::Fish, {2, 0});
        player.tap(Qt::Key_S, Qt::ControlModifier);
        player.tap(Qt::Key_Escape);
        player.find<QAbstractButton>("continue").click();
        player.tap(Qt::Key_F4);
        QCOMPARE(player.window().document().path(), "");
    }
};

const Suite<SharingTest> sharingSuite;

} // namespace gridchase::testing

#include "sharing_test.moc"
