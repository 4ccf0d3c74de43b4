#include "core/formats/saved_json.h"
#include "core/roundup/chasers.h"
#include "core/roundup/feeding.h"
#include "core/roundup/pens.h"
#include "tests/core/night_scenes.h"
#include "tests/support/suite.h"

#include <map>

namespace gridchase::testing {

class CharmsTest : public QObject {
    Q_OBJECT

    // The same play, with and without one charm.
    struct Trial {
        QString waves;
        Rows rows;
        void (*prepare)(State&);
        void (*play)(Game&);
        qsizetype (*measure)(const State&);
        int without;
        int with;
    };

    static void asItIs(State& /*state*/) {}
    static void standStill(State& state) {
        state.speeds.rat = 1;
        state.roundup->nextWaveAt = 100'000;
        state.roundup->rules.breatherTicks = 100'000;
    }
    template <int ticks>
    static void waitFor(Game& game) {
        waitTicks(game, ticks);
    }
    template <int firstX, int secondX, int ticks>
    static void penAndWait(Game& game) {
        fenceAt(game, firstX);
        fenceAt(game, secondX);
        waitTicks(game, ticks);
    }
    template <int x, int ticks>
    static void fenceAndWait(Game& game) {
        fenceAt(game, x);
        waitTicks(game, ticks);
    }

    static qsizetype standing(const State& state) { return state.fences.size(); }
    static qsizetype planks(const State& state) { return state.roundup->planks; }
    static qsizetype score(const State& state) { return state.score; }
    static qsizetype eaten(const State& state) { return state.night->run.ratsEaten; }
    static qsizetype wedges(const State& state) { return cheeseLeft(state); }
    static qsizetype lastRatsX(const State& state) { return state.rats.last().cell.x; }
    static qsizetype penned(const State& state) {
        return std::ranges::count_if(state.rats,
                                     [&](const Rat& rat) { return !isLoose(state, rat); });
    }

    static std::map<QString, Trial> trials() {
        // The rats run along the top row, and reach x after 10 (x - 1) ticks.
        const Rows lane{"H.............$", "...............", "C.............."};
        const Rows hall = lane + Rows(2, "...............");
        const Rows crowd{"H....RRR......$", ".....RCR.......", ".....RRR......."};
        const auto withRow = [&](int y, const char* row) {
            Rows rows = lane;
            rows[y] = row;
            return rows;
        };
        return {
            {"ricochet",
             {"1", lane, asItIs,
              [](Game& game) {
                  game.submit(command::Line{{3, 2}, {5, 0}});
              },
              standing, 3, 5}},
            {"turnstile", {"3", lane, asItIs, penAndWait<3, 8, 80>, penned, 0, 3}},
            {"post",
             {"1", hall, asItIs,
              [](Game& game) {
                  game.submit(command::Line{{3, 0}, {3, 2}});
                  game.submit(command::Line{{7, 0}, {7, 2}});
              },
              standing, 6, 9}},
            {"gate", {"3", lane, asItIs, fenceAndWait<9, 100>, penned, 0, 3}},
            {"ivy",
             {"1", lane, asItIs,
              [](Game& game) {
                  game.submit(command::Line{{5, 0}, {5, 1}});
              },
              standing, 2, 3}},
            {"tar",
             {"1", lane, asItIs,
              [](Game& game) {
                  game.submit(command::Line{{5, 0}, {5, 0}});
                  waitTicks(game, 100);
              },
              lastRatsX, 10, 4}},
            {"oak", {"1N", lane, asItIs, fenceAndWait<5, 350>, standing, 2, 3}},
            {"salvage",
             {"1", hall, standStill, fenceAndWait<4, 901>,
              [](const State& state) -> qsizetype { return planks(state) > 11; }, 0, 1}},
            {"kennel",
             {"1", withRow(1, "......G........"), standStill, penAndWait<4, 8, 100>,
              [](const State& state) -> qsizetype { return isDazed(state, 0); }, 0, 1}},
            {"barn",
             {"1", withRow(1, "......R........") + Rows(2, "..............."), standStill,
              fenceAndWait<3, 1>, penned, 0, 1}},
            // Eight rats pay 6,400, and their streak 280.
            {"leftovers",
             {"1", crowd,
              [](State& state) {
                  standStill(state);
                  state.night->feastSize = 9;
              },
              penAndWait<8, 4, 80>, score, 6680, 6680 + 8100 / 3}},
            {"squeeze",
             {"1", crowd, standStill, penAndWait<8, 4, 80>, score, 6680, 6680 + 6400 / 2}},
            {"dairy",
             {"1", crowd,
              [](State& state) {
                  standStill(state);
                  state.roundup->cheese.removeLast();
              },
              penAndWait<8, 4, 80>, wedges, 3, 4}},
            {"catnip",
             {"1", crowd, standStill, penAndWait<8, 4, 80>,
              [](const State& state) { return state.roundup->catnip.size(); }, 0, 1}},
            {"lullaby",
             {"1N", lane, asItIs,
              [](Game& game) {
                  waitTicks(game, 50);
                  penAndWait<3, 8, 400>(game);
              },
              standing, 5, 6}},
            {"tongue",
             {"1",
              {"H.....C.......$", ".....RRRR......", "..............."},
              standStill,
              penAndWait<4, 9, 50>,
              eaten,
              3,
              4}},
            {"thunder",
             {"1", withRow(1, ".........R....."), asItIs,
              [](Game& game) {
                  waitTicks(game, 1);
                  penAndWait<8, 11, 50>(game);
              },
              lastRatsX, 6, 1}},
            {"decoy", {"1", lane, asItIs, waitFor<120>, lastRatsX, 13, 9}},
            {"rind",
             {"1", lane, asItIs, waitFor<300>,
              [](const State& state) -> qsizetype { return lastRatsX(state) > 8; }, 0, 1}},
            {"string", {"1", lane, asItIs, waitFor<400>, wedges, 3, 4}},
            {"mousetrap", {"1", lane, asItIs, waitFor<150>, eaten, 0, 1}},
            {"pounce",
             {"1", withRow(2, "............C.."),
              [](State& state) { state.cat.facing = Direction::Up; }, waitFor<270>, eaten, 0, 1}},
            {"springboard",
             {"1", lane, [](State& state) { state.speeds.cat = 80; },
              [](Game& game) {
                  game.submit(command::Line{{1, 2}, {1, 2}});
                  run(game, Direction::Right, 2);
              },
              [](const State& state) -> qsizetype { return state.speeds.cat; }, 80, 112}},
            {"hiss",
             {"1", withRow(2, "C..G..........."), standStill, waitFor<100>,
              [](const State& state) -> qsizetype { return state.lives; }, 2, 3}},
            {"appetite",
             {"1", withRow(2, "CRR............"), standStill,
              [](Game& game) { run(game, Direction::Right, 2); }, eaten, 1, 2}},
            {"whistle",
             {"1, 1", lane, asItIs,
              [](Game& game) {
                  waitTicks(game, 10);
                  game.submit(command::CallWave{});
              },
              planks, 16, 21}},
        };
    }

private slots:
    static void eachMakesADifferenceAndIsSeen_data() {
        QTest::addColumn<QString>("name");
        for (const Charm* charm : charms())
            QTest::newRow(charm->name) << charm->name;
    }
    static void eachMakesADifferenceAndIsSeen() {
        QFETCH(const QString, name);
        QVERIFY(trials().contains(name));
        const Trial trial = trials().at(name);
        const auto playWith = [&](const QStringList& held) {
            State state = nightOn(trial.waves, trial.rows, held);
            trial.prepare(state);
            Game game = gameFrom(state);
            trial.play(game);
            return game.state();
        };
        QCOMPARE(trial.measure(playWith({})), trial.without);
        const State charmed = playWith({name});
        QCOMPARE(trial.measure(charmed), trial.with);
        QVERIFY(charmed.night->run.charms.first().uses > 0);
    }

    static void oneSetsOffAnother() {
        // Ivy closes the lane, the gate snaps behind the rats, and the lullaby keeps the pen.
        Game game = gameFrom(nightOn("3", {"H.............$", "...............", "C.............."},
                                     {"ivy", "gate", "lullaby"}));
        game.submit(command::Line{{9, 0}, {9, 1}});
        waitTicks(game, 1100);
        QCOMPARE(penned(game.state()), 3);
        QCOMPARE(game.state().roundup->planks, 14);
    }

    static void aTurnstileLetsInNoMoreRatsThanThePenHasCells() {
        Game game = gameFrom(nightOn("9", {"H.............$", "C.............."}, {"turnstile"}));
        penAndWait<3, 6, 150>(game);
        QCOMPARE(penned(game.state()), 4);
    }

    static void aTurnstileRoundTheCheeseStillCostsAWedge() {
        Game game = gameFrom(nightOn("3", {"H.............$", "C.............."}, {"turnstile"}));
        fenceAndWait<9, 150>(game);
        QCOMPARE(penned(game.state()), 3);
        QCOMPARE(cheeseLeft(game.state()), 3);
    }

    static void aPenThatIsEmptiedRatByRatPaysItsSqueezeOnce() {
        Game game = gameFrom(nightOn("6", {"H.............$", "......C........"},
                                     {"turnstile", "squeeze", "tongue"}));
        penAndWait<4, 8, 200>(game);
        QCOMPARE(eaten(game.state()), 6);
        QCOMPARE(heldIn(game.state(), squeezeCharm).uses, 1);
    }

    static void tarDoesNotTeachAGnawerToGoRound() {
        Game game = gameFrom(
            nightOn("1N", {"H.............$", "...............", "C.............."}, {"tar"}));
        game.submit(command::Line{{5, 0}, {5, 0}});
        waitTicks(game, 300);
        QCOMPARE(game.state().rats.first().cell, Cell({4, 0}));
    }

    static void sleepingThievesDropTheirWedges() {
        Game game = gameFrom(nightOn("1", {"H.............$", "C.............."}, {"lullaby"}));
        waitTicks(game, 260);
        penAndWait<13, 5, 20>(game);
        QCOMPARE(game.state().roundup->cheese.size(), 4);
    }

    static void allAtOnceLeaveStatesThatSaveAndLoad() {
        for (int level = 1; level <= nightMode.lastLevel; ++level) {
            State start = startLevel(seeded(nightMode, 3, level));
            start.night->run.charms.clear();
            for (const Charm* charm : charms())
                start.night->run.charms.append({charm});
            start.roundup->rules = nightRules(start.options, *start.night);
            start.lives = 9;
            Game game = gameFrom(start);
            Random random{static_cast<std::uint64_t>(level)};
            for (int turn = 0; turn < 80 && !runHasEnded(game.state()); ++turn) {
                const State before = game.state();
                const Cell near =
                    before.rats.isEmpty() ? before.cat.cell : random.pick(before.rats).cell;
                const Cell end = near + random.pick(neighbourOffsets) * 2;
                try {
                    game.submit(random.oneIn(2) ? randomCommand(before.grid.size(), random)
                                                : command::Line{near, end});
                    waitTicks(game, 30);
                } catch (const Error&) {
                    continue;
                }
                const State loaded =
                    stateFromJson({stateToJson(game.state(), nullptr), "state"}, nullptr);
                checkState(loaded);
                QVERIFY(loaded == game.state());
            }
        }
    }
};

const Suite<CharmsTest> charmsSuite;

} // namespace gridchase::testing

#include "charms_test.moc"
