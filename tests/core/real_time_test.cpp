#include "core/rules/level.h"
#include "core/rules/real_time.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class RealTimeTest : public QObject {
    Q_OBJECT

    static Game openField() {
        return gameFrom(sceneOn(ratsMode,
                                {"..........#R", //
                                 "..........##", //
                                 "....C.....##"},
                                {.cat = 100}));
    }

private slots:
    static void nothingMovesBeforeTheFirstKey_data() { addModeRows(&Mode::isTimed); }

    static void nothingMovesBeforeTheFirstKey() {
        Game game(seeded(modeOfRow(), 1));
        const Attempt before = game.attempt();
        game.submit(input::Advance{5005});
        QVERIFY(game.attempt() == before);
        play(game, "U");
        QCOMPARE(game.state().status, Status::Playing);
    }

    static void aTapIsOneStepAtOnce() {
        Game game = openField();
        play(game, "R");
        game.submit(input::Advance{tickMs});
        QCOMPARE(game.state().cat.cell, Cell({5, 2}));
        game.submit(input::Advance{1000});
        QCOMPARE(game.state().cat.cell, Cell({5, 2}));
    }

    static void quickTapsPlayInOrder() {
        Game game = openField();
        play(game, "UL");
        game.submit(input::Advance{tickMs});
        QCOMPARE(game.state().cat.cell, Cell({4, 1}));
        game.submit(input::Advance{1000});
        QCOMPARE(game.state().cat.cell, Cell({3, 1}));
    }

    static void twoOfTwentyTapsAreKept() {
        Game game = openField();
        play(game, QString(20, u'R'));
        game.submit(input::Advance{5000});
        QCOMPARE(game.state().moves, 2);
    }

    static void aStepIntoAWallOnlyTurns() {
        Game game = openField();
        play(game, "D");
        game.submit(input::Advance{tickMs});
        QCOMPARE(game.state().cat.facing, Direction::Down);
        QCOMPARE(game.state().cat.cell, Cell({4, 2}));
        QCOMPARE(game.state().moves, 0);
    }

    static void aHeldKeyRunsTheSameWithAutoRepeat() {
        Game plain = openField();
        Game repeated = openField();
        plain.submit(command::Hold{Direction::Right});
        plain.submit(input::Advance{300});
        for (int repeat = 0; repeat < 10; ++repeat) {
            repeated.submit(command::Hold{Direction::Right});
            repeated.submit(input::Advance{30});
        }
        QVERIFY(repeated.state() == plain.state());
        QCOMPARE(plain.state().moves, 3); // at 10, 110 and 210 ms
        plain.submit(command::Release{});
        plain.submit(input::Advance{1000});
        QCOMPARE(plain.state().moves, 3);
    }

    static void aDiagonalStepTakesLonger() {
        Game game =
            gameFrom(sceneOn(ghostMode, {"G..F", "....", "..C."}, {.chaser = 100}, "sight"));
        game.submit(input::Advance{14 * tickMs});
        QCOMPARE(game.state().chasers[0].cell, Cell({0, 0}));
        game.submit(input::Advance{tickMs});
        QCOMPARE(game.state().chasers[0].cell, Cell({1, 1}));
    }

    static void anyFrameRateGivesOneGame_data() { addModeRows(&Mode::isTimed); }

    static void anyFrameRateGivesOneGame() {
        const auto playedInFramesOf = [](int frameMs) {
            Game game(seededRow(3, 4));
            game.submit(command::Hold{Direction::Left});
            for (int left = 1234; left > 0 && game.state().isInPlay(); left -= frameMs)
                game.submit(input::Advance{std::min(left, frameMs)});
            return game.attempt();
        };
        for (const int frameMs : {1, 7, 16, 33, 250})
            QVERIFY(playedInFramesOf(frameMs) == playedInFramesOf(1234));
    }

    static void timeNeverRunsBackwardOrOverflows() {
        Game game = openField();
        game.submit(input::Advance{7});
        game.submit(input::Advance{-50});
        QCOMPARE(game.attempt().spareMs, 7);
        game.submit(input::Advance{std::numeric_limits<int>::max()});
        QCOMPARE(game.state().ticks, game.state().deadline);
    }

    static void nothingPassesThroughAnything() {
        for (int gap = 0; gap < 6; ++gap)
            for (const int catSpeed : {80, 120, 178, 1000})
                for (const int speed : {30, 100, 120, 422, 1000}) {
                    const QString start = "C" + QString(gap, u'.');
                    Game chased = gameFrom(
                        sceneOn(ghostMode, {start + "G..#F"}, {.cat = catSpeed, .chaser = speed}));
                    Game chasing = gameFrom(
                        sceneOn(ratsMode, {start + "R.."}, {.cat = catSpeed, .rat = speed}));
                    for (Game* game : {&chased, &chasing}) {
                        game->submit(command::Hold{Direction::Right});
                        while (game->state().isInPlay()) {
                            game->submit(input::Advance{tickMs});
                            const State& now = game->state();
                            QVERIFY(now.chasers.isEmpty() ||
                                    now.chasers[0].cell.x >= now.cat.cell.x);
                            QVERIFY(now.rats.isEmpty() || now.rats[0].cell.x > now.cat.cell.x);
                        }
                    }
                    QCOMPARE(chased.state().status, Status::Over);
                    QCOMPARE(chasing.state().status, Status::Won);
                }
    }

    static void aCatchCostsOneLifeWhateverIsPressed() {
        Game game = gameOn(huntMode, {"G.C.G#R"});
        play(game, "U");
        QCOMPARE(countOf(game.submit(input::Advance{10'000}).events, Event::Kind::Caught), 1);
        const State caught = game.state();
        QCOMPARE(caught.status, Status::Caught);
        QCOMPARE(caught.lives, 2);
        VERIFY_REFUSED(play(game, "L"), "until you continue");
        VERIFY_REFUSED(game.submit(input::Advance{1000}), "until you continue");
        VERIFY_REFUSED(game.submit(command::DropFence{}), "until you continue");
        game.submit(command::Release{});
        QVERIFY(game.state() == caught);
    }

    static void theNextLifeKeepsWhatWasEaten() {
        Game game = gameFrom(sceneOn(huntMode, {".CR..G#R"}, {.cat = 100, .chaser = 100}));
        game.submit(command::Line{{0, 0}, {0, 0}});
        game.submit(command::Hold{Direction::Right});
        game.submit(input::Advance{10'000});
        const int score = game.state().score;
        game.submit(input::Continue{});
        const State& next = game.state();
        QCOMPARE(next.status, Status::Ready);
        QCOMPARE(next.rats.size(), 1);
        QCOMPARE(next.score, score);
        QCOMPARE(next.cat.cell, Cell({1, 0}));
        QCOMPARE(next.chasers[0].cell, Cell({5, 0}));
        QVERIFY(next.fences.isEmpty() && next.keys == Keys());
    }

    static void aRatMakesWayForTheReturningCat() {
        State state = sceneOn(huntMode, {"C.RG"}, {});
        state.status = Status::Caught;
        state.cat.standAt({3, 0});
        state.rats[0].standAt({0, 0});
        Game game = gameFrom(state);
        game.submit(input::Continue{});
        QCOMPARE(game.state().rats[0].cell, Cell({1, 0}));
    }

    static void theThirdCatchEndsAHunt() {
        Game game = gameOn(huntMode, {"C.G#R"});
        for (const Status status : {Status::Caught, Status::Caught, Status::Over}) {
            if (!game.state().isInPlay())
                game.submit(input::Continue{});
            play(game, "U");
            game.submit(input::Advance{10'000});
            QCOMPARE(game.state().status, status);
        }
        VERIFY_REFUSED(game.submit(input::Continue{}), "over");
    }

    static void ratsEndsAtItsTimeLimit() {
        Game game = gameOn(ratsMode, {"C#R"});
        play(game, "U");
        game.submit(input::Advance{(game.state().deadline.value() - 1) * tickMs});
        QCOMPARE(game.state().status, Status::Playing);
        QCOMPARE(countOf(game.submit(input::Advance{1000}).events, Event::Kind::TimeUp), 1);
        QVERIFY(runHasEnded(game.state()));
        QVERIFY(!Game(seeded(huntMode, 1)).state().deadline);
    }

    static void ghostIsWonByTheLastFish() {
        Game game = gameOn(ghostMode, {"CF.F#G"});
        game.submit(command::Hold{Direction::Right});
        const Events events = game.submit(input::Advance{1000}).events;
        QCOMPARE(countOf(events, Event::Kind::FishEaten), 2);
        QCOMPARE(game.state().status, Status::Won);
        int points = 0;
        for (const Event& event : events)
            points += event.points;
        QCOMPARE(game.state().score, points);
    }

    static void theGhostSpeedsUpFrom200To100Ms() {
        const auto msPerStep = [](int level) {
            return stepEnergy * tickMs / startLevel(seeded(ghostMode, 1, level)).speeds.chaser;
        };
        QCOMPARE(msPerStep(1), 200);
        QCOMPARE(msPerStep(limits::level), 100);
    }

    static void eachLevelAddsOneAndFourToTheSpeeds() {
        for (const Mode* mode : {&ratsMode, &huntMode}) {
            const Speeds first = startLevel(seeded(*mode, 1)).speeds;
            for (int level = 2; level <= limits::level; ++level) {
                const Speeds speeds = startLevel(seeded(*mode, level, level)).speeds;
                QCOMPARE(speeds.cat, first.cat + level - 1);
                QCOMPARE(speeds.rat, first.rat + 4 * (level - 1));
            }
        }
    }
};

const Suite<RealTimeTest> realTimeSuite;

} // namespace gridchase::testing

#include "real_time_test.moc"
