#include "tests/ui/player.h"

#include "core/strategies/strategy.h"
#include "ui/widgets/widgets.h"

#include <QScreen>

namespace gridchase::testing {

class LookTest : public QObject {
    Q_OBJECT

    // As WCAG defines it.
    static double contrast(const QColor& a, const QColor& b) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

    static int pixelsApart(const Figure& a, const Figure& b, const Theme& theme) {
        const QImage first = figurePixmap(a, theme, 40).toImage();
        const QImage second = figurePixmap(b, theme, 40).toImage();
        int count = 0;
        for (int y = 0; y < first.height(); ++y)
            for (int x = 0; x < first.width(); ++x)
                count +=
                    std::abs(qAlpha(first.pixel(x, y)) - qAlpha(second.pixel(x, y))) > 127 ? 1 : 0;
        return count;
    }

private slots:
    void theBoardFitsFromTheFirstFrameAndAfterAResize() {
        const Player player(seeded(huntMode, 1));
        for (const QSize size : {QSize(800, 600), QSize(1500, 700), QSize(700, 1100)}) {
            player.window().resize(size);
            player.settle();
            const Camera& camera = player.view().board().camera();
            QVERIFY(camera.showsWholeBoard());
            const QSize spare = camera.area().size() - camera.boardRect().size();
            QVERIFY(spare.width() < player.state().grid.width() ||
                    spare.height() < player.state().grid.height());
        }
    }

    void aHugeMapZoomsAndFollowsTheCat() {
        Rows rows(300, QString(300, u'.'));
        rows[150][5] = u'C';
        rows[0][299] = u'F';
        const Player player(optionsOn(wallsMode, rows));
        const Camera& camera = player.view().board().camera();
        QVERIFY(camera.cellSize() >= 20);
        for (int step = 0; step < 100; ++step) {
            player.tap(Qt::Key_Right);
            player.wait(100);
            QVERIFY(camera.area().contains(camera.rectOf(player.cat()).toRect()));
        }
        player.tap(Qt::Key_0);
        QVERIFY(camera.showsWholeBoard());
    }

    void piecesThatShareACellAreAllShown() {
        State state = stateOn(huntMode, {"#######", "#C.RRG#", "#....G#", "#######"}, "sight");
        state.rats[1].standAt(state.rats[0].cell);
        state.chasers[0].standAt(state.rats[0].cell);
        state.chasers[1].standAt(state.rats[0].cell);
        BoardScene scene({state}, {&themeNamed("light")});
        scene.setView({420, 240}, {}, 1);
        scene.refresh();
        QSet<QPoint> corners;
        for (const PieceLayer::Placed& piece : scene.pieces().placed())
            corners.insert(piece.corner);
        QCOMPARE(corners.size(), 5);
    }

    void inTinyCellsPiecesAreDots() {
        const QString name = "dark";
        const Theme& theme = themeNamed(name);
        const QImage picture = paintBoard({stateOn(ratsMode, {"#.......", "#C.....R"})}, theme, 3);
        QCOMPARE(picture.pixelColor(1, 4), theme.wallTop);
        QCOMPARE(picture.pixelColor(4, 4), theme.cat);
        QCOMPARE(picture.pixelColor(22, 4), theme.rat);
    }

    void piecesGlideUnlessMotionIsReduced() {
        for (const bool isReduced : {false, true}) {
            Player player;
            PreferenceFile(player.file("settings.ini")).save({.reducedMotion = isReduced});
            player.launch(longRun());
            player.tap(Qt::Key_Right);
            player.wait(60);
            const double x = player.view().board().scenery().catPlace().x();
            QVERIFY(isReduced ? x == 2 : x > 1.2 && x < 1.8);
        }
    }

    void shapeAloneTellsThePiecesApart() {
        QList<Figure> figures{{Figure::Kind::Cat},
                              {Figure::Kind::Rat},
                              {Figure::Kind::WaryRat},
                              {Figure::Kind::Fish}};
        for (const Strategy* strategy : chaserKinds())
            figures.append(chaserFigure(strategy));
        for (const Figure& a : figures)
            for (const Figure& b : figures)
                QVERIFY(a == b || pixelsApart(a, b, themeNamed("light")) > 30);
    }

    void everyThemeReadsWell() {
        for (const Choice& choice : std::span(themeChoices).subspan(1)) {
            const QString name = choice.name;
            const Theme& theme = themeNamed(name);
            QCOMPARE(theme.chasers.size(), std::ssize(chaserKinds()));
            for (const QColor& ground : {theme.window, theme.panel, theme.backdrop})
                for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.danger})
                    QVERIFY2(
                        contrast(ink, ground) >= 4.5,
                        qPrintable(choice.name + (u' ' + ink.name() + " on " + ground.name())));
            QVERIFY2(contrast(theme.wallTop, theme.floor) >= 2, choice.name);
        }
    }

    void theWindowComesBackVisibleAfterItsMonitorIsGone() {
        Player player;
        player.launch();
        player.window().move(30'000, 20'000);
        player.restart();
        QVERIFY(QGuiApplication::primaryScreen()->geometry().contains(
            player.window().geometry().center()));
    }
};

const Suite<LookTest> lookSuite;

} // namespace gridchase::testing

#include "look_test.moc"
