#include "core/boards/maze.h"
#include "core/modes/modes.h"
#include "core/rules/level.h"
#include "core/rules/turn.h"
#include "core/solving/forecast.h"
#include "core/solving/position_set.h"
#include "core/strategies/strategy.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class PackTest : public QObject {
    Q_OBJECT

    // True if no moves keep the cat free for ever. Each position is settled when all that follow
    // from it are, so one that comes round again is an escape.
    static bool isDoomed(const State& level, const Position& position, QList<Position>& trail,
                         PositionSet& doomed, RouteCache& routes) {
        if (trail.contains(position))
            return false;
        if (!doomed.add(position))
            return true;
        trail.append(position);
        for (const Move move : {Move(), Move(Direction::Up), Move(Direction::Down),
                                Move(Direction::Left), Move(Direction::Right)}) {
            Position next = position;
            const TurnEnd end = takeTurn(level, next, move, routes);
            next.facing = position.facing;
            if (end == TurnEnd::Safe && !isDoomed(level, next, trail, doomed, routes))
                return false;
        }
        trail.removeLast();
        return true;
    }

    static bool isDoomed(const State& level) {
        QList<Position> trail;
        PositionSet doomed;
        RouteCache routes;
        return isDoomed(level, level.position(), trail, doomed, routes);
    }

    static Rows ring() { return {"..G.G....", ".#######.", ".#######.", ".#######.", "........C"}; }

private slots:
    static void oneGoesTheOtherWayRoundARing() {
        QVERIFY(!isDoomed(stateOn(pursuitMode, ring(), "path")));
        QVERIFY(isDoomed(stateOn(pursuitMode, ring(), "pack")));
    }

    static void theNearestClosesInAndTheOtherCountsTheCatsGround() {
        Game game = gameOn(pursuitMode, ring(), "pack");
        play(game, ".");
        const Position position = game.state().position();
        RouteCache routes;
        const auto chase = [&](int index) {
            return Chase{game.state().grid, position, index, routes};
        };
        VERIFY_CONTAINS(packStrategy.explain(chase(1)), "nearest of the pack");
        const QList<Cell> ground = forecast(packStrategy, chase(0)).area;
        QVERIFY(ground.contains(position.cat) && !ground.contains({8, 0}));
        VERIFY_CONTAINS(packStrategy.explain(chase(0)),
                        QString("reach %1 cells").arg(ground.size()));
    }

    static void catchesAPerfectCatFarMoreOftenThanPathDoes() {
        constexpr int starts = 30;
        int byPack = 0;
        int byPath = 0;
        Random random{5};
        for (int start = 0; start < starts; ++start) {
            Map map{makeMaze({13, 13}, 1, 30, random)};
            for (const Piece piece : {Piece::Cat, Piece::Chaser, Piece::Chaser, Piece::Chaser})
                map.pieces.append({randomFloor(map.grid, random), piece});
            for (const Strategy* strategy : {&packStrategy, &pathStrategy})
                (strategy == &packStrategy ? byPack : byPath) +=
                    isDoomed(startLevel({.mode = &pursuitMode, .chasers = {strategy}, .map = map}))
                        ? 1
                        : 0;
        }
        qInfo() << byPack << byPath;
        QVERIFY(byPack >= starts * 8 / 10 && byPath <= starts / 2);
    }
};

const Suite<PackTest> packSuite;

} // namespace gridchase::testing

#include "pack_test.moc"
