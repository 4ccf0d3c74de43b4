#include "core/rules/rats.h"
#include "tests/core/scenes.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class RatsTest : public QObject {
    Q_OBJECT

    static constexpr int stepEachTick = stepEnergy;

    // Where the first rat is after one step, over many seeds.
    static QList<Cell> firstSteps(State state) {
        QList<Cell> cells;
        for (std::uint64_t seed = 0; seed < 400; ++seed) {
            state.random = {seed};
            Game game = gameFrom(state);
            game.submit(input::Advance{tickMs});
            cells.append(game.state().rats.first().cell);
        }
        return cells;
    }

private slots:
    static void onlyTheMouthEats_data() {
        QTest::addColumn<Direction>("catFaces");
        QTest::addColumn<bool>("isEaten");
        QTest::newRow("mouth") << Direction::Right << true;
        QTest::newRow("back") << Direction::Left << false;
        QTest::newRow("one side") << Direction::Up << false;
        QTest::newRow("other side") << Direction::Down << false;
    }

    static void onlyTheMouthEats() {
        QFETCH(const Direction, catFaces);
        QFETCH(const bool, isEaten);
        State state = sceneOn(ratsMode, {"CR."}, {.rat = stepEachTick});
        state.cat.facing = catFaces;
        Game game = gameFrom(state);
        const Events events = game.submit(input::Advance{tickMs}).events;
        QCOMPARE(game.state().rats.isEmpty(), isEaten);
        QCOMPARE(countOf(events, isEaten ? Event::Kind::RatEaten : Event::Kind::RatBounced), 1);
        for (const Rat& rat : game.state().rats) {
            QCOMPARE(rat.cell, Cell({1, 0}));
            QCOMPARE(rat.facing, Direction::Right);
        }
    }

    static void theCatEatsAllInTheCellThatItEnters() {
        State state = sceneOn(ratsMode, {"CRRR"}, {.cat = 100});
        state.rats[1].standAt({1, 0});
        Game game = gameFrom(state);
        play(game, "R");
        QCOMPARE(countOf(game.submit(input::Advance{tickMs}).events, Event::Kind::RatEaten), 2);
        QCOMPARE(game.state().rats.size(), 1);
        QCOMPARE(game.state().rats[0].id, 2);
    }

    static void aRatMostlyRunsStraightAndNeverDoublesBack() {
        const QList<Cell> steps =
            firstSteps(sceneOn(ratsMode, {"C....", "...R.", "....."}, {.rat = stepEachTick}));
        QVERIFY(steps.count(Cell{2, 1}) > steps.size() / 2);
        QVERIFY(steps.contains(Cell{3, 0}) && steps.contains(Cell{3, 2}));
        QVERIFY(!steps.contains(Cell{4, 1}));
    }

    static void aRatTurnsAtWalls_data() {
        QTest::addColumn<Rows>("rows");
        QTest::addColumn<Cell>("next");
        QTest::newRow("corner") << Rows{"C#R.", "##.#"} << Cell{2, 1};
        QTest::newRow("dead end") << Rows{"C#R."} << Cell{3, 0};
        QTest::newRow("shut in") << Rows{"C#R#"} << Cell{2, 0};
    }

    static void aRatTurnsAtWalls() {
        QFETCH(const Rows, rows);
        QFETCH(const Cell, next);
        const QList<Cell> steps = firstSteps(sceneOn(ratsMode, rows, {.rat = stepEachTick}));
        QCOMPARE(steps.count(next), steps.size());
    }

    static void onlyAWaryRatWithinThreeCellsFlees_data() {
        QTest::addColumn<QString>("row");
        QTest::addColumn<bool>("flees");
        QTest::newRow("wary at 3") << "C..W." << true;
        QTest::newRow("wary at 4") << "C...W." << false;
        QTest::newRow("plain at 3") << "C..R." << false;
    }

    static void onlyAWaryRatWithinThreeCellsFlees() {
        QFETCH(const QString, row);
        QFETCH(const bool, flees);
        const State state = sceneOn(ratsMode, {row}, {.rat = stepEachTick});
        QCOMPARE(isAlarmed(state, state.rats[0]), flees);
        const QList<Cell> steps = firstSteps(state);
        const qsizetype away = steps.count(state.rats[0].cell + Direction::Right);
        QVERIFY(flees ? away > steps.size() * 2 / 3 : away == 0);
    }

    static void everySecondRatIsWary() {
        const Game game(seeded(ratsMode, 1));
        QCOMPARE(game.state().rats.size(), 5);
        for (const Rat& rat : game.state().rats)
            QCOMPARE(rat.kind == Piece::WaryRat, rat.id % 2 == 1);
    }

    static void quickCatchesScoreMore() {
        Game game = gameFrom(sceneOn(ratsMode, {"CRRR#R"}, {.cat = stepEachTick}));
        const auto eatAfter = [&](int ticks) {
            game.submit(input::Advance{ticks * tickMs});
            const int before = game.state().score;
            play(game, "R");
            game.submit(input::Advance{tickMs});
            return game.state().score - before;
        };
        const int first = eatAfter(0);
        QVERIFY(first > 0);
        QVERIFY(eatAfter(0) > first);
        QCOMPARE(eatAfter(streakTicks), first);
    }
};

const Suite<RatsTest> ratsSuite;

} // namespace gridchase::testing

#include "rats_test.moc"
