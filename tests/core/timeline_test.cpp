#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class TimelineTest : public QObject {
    Q_OBJECT

    // Plays at random, and gives the state that each tick left.
    static QList<State> record(Game& game, int ticks, Random& random) {
        QList<State> states{game.state()};
        while (states.size() <= ticks && game.state().status != Status::Over &&
               game.state().status != Status::Won) {
            if (random.oneIn(10) || game.state().status != Status::Playing)
                errorOf([&] { game.submit(randomCommand(game.state().grid.size(), random)); });
            if (game.state().status == Status::Playing) {
                game.submit(input::Advance{tickMs});
                states.append(game.state());
            }
        }
        return states;
    }

private slots:
    static void givesBackEveryTickAcrossLivesAndFences() {
        Random random{1};
        Game game(seeded(huntMode, 1, 12));
        const QList<State> states = record(game, 4000, random);
        QVERIFY(states.last().lives < 2);
        QVERIFY(std::ranges::any_of(states,
                                    [](const State& state) { return !state.fences.isEmpty(); }));
        for (const State& state : states)
            QVERIFY2(game.stateAt(state.ticks) == state, qPrintable(QString::number(state.ticks)));
    }

    static void playGoesOnFromAnyPoint() {
        Random random{2};
        for (const int point : {0, 37, 99, 100, 101}) {
            Game game = gameOn(huntMode, {"C........#G#R", ".........###."});
            const QList<State> first = record(game, 250, random);
            game.submit(input::Rewind{point});
            QVERIFY(game.isAssisted());
            State expected = first[point];
            expected.keys.held.reset();
            QVERIFY(game.state() == expected);
            const QList<State> second = record(game, 250, random);
            for (const State& state : first.first(point + 1) + second.mid(1))
                QVERIFY(game.stateAt(state.ticks) == state);
        }
    }

    static void lookingBackIsNoAssistance() {
        Random random{3};
        Game game(seeded(ratsMode, 1));
        const QList<State> states = record(game, 50, random);
        QVERIFY(game.stateAt(-5) == states.first());
        QVERIFY(game.stateAt(999) == states.last());
        game.submit(input::Rewind{game.timeline().last()});
        QVERIFY(!game.isAssisted());
    }

    static void keepsTheWholeLevelWithinItsBudget() {
        Options options = seeded(ratsMode, 1);
        options.rats = limits::rats;
        State state = Game(options).state();
        Timeline timeline(state);
        for (state.ticks = 1; state.ticks <= 600 * ticksPerSecond; ++state.ticks) {
            timeline.extendTo(state);
            QVERIFY(timeline.bytes() <= Timeline::budgetBytes);
        }
        const QList<Timeline::Checkpoint> kept = timeline.sparseCheckpoints(state.ticks);
        QCOMPARE(timeline.first(), 0);
        QVERIFY(kept.size() * limits::rats * std::int64_t{sizeof(Rat)} <= Timeline::budgetBytes);
        for (int index = 1; index < kept.size(); ++index)
            QVERIFY(kept[index].moment - kept[index - 1].moment <= 32 * ticksPerSecond);
    }

    static void fewCheckpointsGiveTheSamePast() {
        Random random{5};
        Game game(seeded(huntMode, 1, 12));
        const QList<State> states = record(game, 900, random);
        const Timeline& full = game.timeline();
        const Timeline sparse(full.sparseCheckpoints(0), full.commands(), full.last());
        RouteCache routes;
        for (int tick = 0; tick < states.size(); tick += 37)
            QVERIFY(sparse.stateAt(tick, routes) == states[tick]);
    }

    static void aFloodOfCommandsKeepsThePastRight() {
        Random random{4};
        Game game = gameOn(ratsMode, {"C........#R"});
        const QList<State> before = record(game, 20, random);
        for (int count = 0; count < 2500; ++count)
            game.submit(command::Hold{random.pick(directions)});
        const QList<State> after = record(game, 20, random);
        for (const State& state : before.first(20) + after.mid(1))
            QVERIFY(game.stateAt(state.ticks) == state);
    }
};

const Suite<TimelineTest> timelineSuite;

} // namespace gridchase::testing

#include "timeline_test.moc"
