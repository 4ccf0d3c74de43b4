#include "core/modes/modes.h"
#include "core/solver/forecast.h"
#include "core/strategies/strategy.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/perfect_cat.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class PackStrategyTest : public QObject {
    Q_OBJECT

    static Rows ring() { return {"..G.G....", ".#######.", ".#######.", ".#######.", "........C"}; }

private slots:
    static void oneGoesTheOtherWayRoundARing() {
        QVERIFY(PerfectCat(stateOn(pursuitMode, ring(), "path")).staysFree());
        QVERIFY(!PerfectCat(stateOn(pursuitMode, ring(), "pack")).staysFree());
    }

    static void theNearestClosesInAndTheOtherCountsTheCatsGround() {
        Game game = gameOn(pursuitMode, ring(), "pack");
        play(game, ".");
        const Position position = game.state().position();
        RouteCache routes;
        const auto chase = [&](int index) {
            return Chase{game.state().grid, position, index, routes};
        };
        VERIFY_CONTAINS(packStrategy.explain(chase(1)).gist, "nearest of the pack");
        const QList<Cell> ground = forecast(packStrategy, chase(0)).area;
        QVERIFY(ground.contains(position.cat) && !ground.contains({8, 0}));
        VERIFY_CONTAINS(packStrategy.explain(chase(0)).working,
                        QString("reach %1 cells").arg(ground.size()));
    }
};

const Suite<PackStrategyTest> packSuite;

} // namespace gridchase::testing

#include "pack_strategy_test.moc"
