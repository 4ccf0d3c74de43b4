#include "core/rules/chasers.h"
#include "core/solver/solver.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class PuzzlesTest : public QObject {
    Q_OBJECT

private slots:
    static void wallsCountsStepsAgainstPar() {
        Game game = gameOn(wallsMode, {"C#F", "..."});
        QCOMPARE(game.state().par, 4);
        play(game, "R");
        QCOMPARE(game.state().moves, 0);
        Game roundabout = game;
        play(game, "DRRU");
        play(roundabout, "DUDRRU");
        QCOMPARE(game.state().status, Status::Won);
        QCOMPARE(roundabout.state().moves, 6);
        QVERIFY(roundabout.state().score < game.state().score);
        VERIFY_REFUSED(play(game, "D"), "continue");
    }

    static void wallsPutsAMissingFishFarthestAway() {
        QCOMPARE(stateOn(wallsMode, {".C#.", "#..."}).fish, QList<Cell>({{3, 0}}));
    }

    static void wallsLeadsToTheNearestFishInReach() {
        const Plan plan = wallsMode.solve(stateOn(wallsMode, {"F#C..F.F"}), {});
        QCOMPARE(plan.moves, QList<Move>(3, Direction::Right));
        QCOMPARE(wallsMode.solve(stateOn(wallsMode, {"F#C."}), {}).verdict,
                 Plan::Verdict::Unsolvable);
    }

    static void pursuitEnds_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Status>("status");
        QTest::addColumn<int>("chaserX");
        QTest::newRow("waiting spends a turn") << "C...G"
                                               << "." << Status::Playing << 3;
        QTest::newRow("so does a wall") << "C...G"
                                        << "L" << Status::Playing << 3;
        QTest::newRow("the chaser steps on the cat") << "C.G"
                                                     << "R" << Status::Over << 1;
        QTest::newRow("the cat steps on the chaser") << "CG."
                                                     << "R" << Status::Over << 1;
        QTest::newRow("the exit wins at once") << "CEG"
                                               << "R" << Status::Won << 2;
        QTest::newRow("unless a chaser is on it") << "CEG"
                                                  << ".R" << Status::Over << 1;
        QTest::newRow("no exit") << "C.#G"
                                 << "RLRL" << Status::Playing << 3;
    }

    static void pursuitEnds() {
        QFETCH(const QString, row);
        QFETCH(const QString, moves);
        QFETCH(const Status, status);
        QFETCH(const int, chaserX);
        Game game = gameOn(pursuitMode, {row});
        play(game, moves);
        QCOMPARE(game.state().status, status);
        QCOMPARE(game.state().moves, moves.size());
        QCOMPARE(game.state().chasers[0].cell.x, chaserX);
    }

    static void aTrailHoldsTheLatestCells() {
        Game game = gameOn(pursuitMode, {"G" + QString(longestTrail + 9, u'.') + "C"});
        play(game, "..");
        QCOMPARE(game.state().chasers[0].trail, QList<Cell>({{0, 0}, {1, 0}}));
        play(game, QString(longestTrail, u'.'));
        QCOMPARE(game.state().chasers[0].trail.size(), longestTrail);
        QCOMPARE(game.state().chasers[0].trail.first(), Cell({2, 0}));
    }

    static void aMapsParIsLearntForTheWholeHistory() {
        Game game = gameOn(pursuitMode, {"G#C..E"});
        play(game, "R");
        game.learnPar({});
        QVERIFY(game.lacksPar());
        game.learnPar(solveChase(game.stateAt(0)));
        game.submit(input::Undo{});
        QCOMPARE(game.state().par, 3);
    }
};

const Suite<PuzzlesTest> puzzlesSuite;

} // namespace gridchase::testing

#include "puzzles_test.moc"
