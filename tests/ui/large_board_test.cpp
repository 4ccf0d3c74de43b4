#include "tests/ui/player.h"

namespace gridchase::testing {

// Here routes are found in the background, and must come to the same as on a small board.
class LargeBoardTest : public QObject {
    Q_OBJECT

    static constexpr Cell cat{1, 1};
    static constexpr Cell farCorner{138, 138};

    static Options hall(const Mode& mode) {
        return {.mode = &mode,
                .chasers = {&pathStrategy},
                .map = chaseOn(Grid::room({140, 140}), cat, farCorner, Cell{138, 1})};
    }

    static QColor colourAt(const Player& player, Cell cell) {
        return player.view().viewport()->grab().toImage().pixelColor(player.view().pointOf(cell));
    }

private slots:
    void theRouteAndTheReasonCatchUpWithTheCat() {
        const Player player(hall(pursuitMode));
        player.tap(Qt::Key_C);
        for (int move = 0; move < 3; ++move)
            player.tap(Qt::Key_Right);
        const auto shown = [&] {
            return player.view().board().overlays().forecasts().value(0).route;
        };
        RouteCache routes;
        const Position position = player.state().position();
        const Chase chase{player.state().grid, position, 0, routes};
        QTRY_COMPARE(shown(), forecast(pathStrategy, chase).route);
        QTRY_VERIFY(player.caption().contains(pathStrategy.explain(chase).working));
        player.tap(Qt::Key_C);
        QVERIFY(shown().isEmpty());
    }

    void theHeatMapReachesTheFarCorner() {
        const Player player(hall(wallsMode));
        player.tap(Qt::Key_0);
        const Cell far = farCorner - Cell{5, 5};
        const QColor bare = colourAt(player, far);
        player.tap(Qt::Key_G);
        QTRY_VERIFY(colourAt(player, far) != bare);
        player.tap(Qt::Key_G);
        QCOMPARE(colourAt(player, far), bare);
    }

    void aPictureWaitsForItsOverlays() {
        const State state = Game(hall(pursuitMode)).state();
        const Theme& theme = themeNamed("light");
        for (const Overlay overlay : {Overlay::Heat, Overlay::Routes})
            QVERIFY(paintBoard({.state = state, .overlays = overlay}, theme, 2) !=
                    paintBoard({state}, theme, 2));
    }

    void aClickFarOffWalksThere() {
        const Player player(hall(wallsMode));
        player.tap(Qt::Key_0);
        player.click({120, 120});
        QTRY_VERIFY(player.cat() != cat);
        player.wait(4000);
        QCOMPARE(player.cat(), Cell({120, 120}));
    }

    void aTurnIsPreviewed() {
        const Player player(hall(pursuitMode));
        player.moveTo({3, 1});
        QTRY_VERIFY(player.stage().highlights.answer.has_value());
        QCOMPARE(player.stage().highlights.answer->cat.cell, Cell({2, 1}));
    }

    void aRaceBeginsOnceItsRoutesAreKnown() {
        const Player player(hall(pursuitMode));
        player.tap(Qt::Key_X);
        QTRY_COMPARE(player.stage().race.runners.size(), std::ssize(aimingStrategies()));
        player.tap(Qt::Key_X);
        QVERIFY(player.stage().race.runners.isEmpty());
    }
};

const Suite<LargeBoardTest> largeBoardSuite;

} // namespace gridchase::testing

#include "large_board_test.moc"
