#include "core/base/parsing.h"
#include "core/formats/game_code.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/formats/saved_json.h"
#include "core/grid/walk.h"
#include "core/night/board.h"
#include "core/night/medal_targets.h"
#include "core/night/run.h"
#include "core/roundup/feeding.h"
#include "core/storage/scores.h"
#include "tests/core/night_scenes.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <set>

namespace gridchase::testing {

class NightRunTest : public QObject {
    Q_OBJECT

    static QStringList charmsOf(const State& state) {
        QStringList names;
        for (const HeldCharm& held : state.night->run.charms)
            names.append(held.charm->name);
        return names;
    }

private slots:
    static void boardsDifferAndHavePenSitesOnEveryRoute() {
        std::set<QByteArray> seen;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            Random random{seed};
            const Map map = makeNightBoard(seed % 2 == 0 ? World::Docks : World::Cellar, random);
            seen.insert(map.grid.rows().join());
            QVERIFY(outOfReach(map).isEmpty() && map.cellsOf(Role::Hole).size() >= 4);
            for (const Cell hole : map.cellsOf(Role::Hole)) {
                QVERIFY(penSitesFrom(map, hole).size() >= leastPenSites);
                QVERIFY(map.grid.isFloor(hole + Direction::Left) &&
                        map.grid.isFloor(hole + Direction::Right));
            }
        }
        QCOMPARE(seen.size(), 20U);
    }

    static void aHallHasNoPenSitesAndACorridorHasSeveral() {
        const QString floor(30, u'.');
        const Rows route{"H" + floor + "$"};
        QCOMPARE(penSitesFrom(mapOf(route + Rows(8, floor + "..")), {0, 0}).size(), 0);
        QVERIFY(penSitesFrom(mapOf(route + Rows{floor + ".."}), {0, 0}).size() >= 4);
    }

    static void aSeedGivesTheSameOffersWhateverIsPicked() {
        std::array<QStringList, 2> offered;
        for (int choice = 0; choice < 2; ++choice) {
            Game game = withBoardWon(Game(optionsOn(nightMode, {"H..C..$"})));
            while (!runHasEnded(game.state())) {
                const QList<const Charm*> offers = charmOffers(game.state());
                offered.at(choice) += namesIn(offers);
                QCOMPARE(nextBoards(game.state()).size(), 2);
                const BoardPlan plan = nextBoards(game.state())[choice];
                game.submit(command::Pick{offers[choice]});
                game.submit(input::Continue{choice});
                QVERIFY(boardPlanOf(game.state()).twist == plan.twist &&
                        game.state().world == plan.world);
                game = withBoardWon(game);
            }
            QCOMPARE(game.state().options.level, 9);
            QCOMPARE(charmsOf(game.state()).size(), 8);
            QVERIFY(charmOffers(game.state()).isEmpty() && nextBoards(game.state()).isEmpty());
        }
        QCOMPARE(offered[0], offered[1]);
        QCOMPARE(offered[0].removeDuplicates(), 0);
        QCOMPARE(offered[0].size(), 24);
    }

    static void cheeseAndLivesCarryOverAndRewardsAddToThem() {
        std::set<Reward> paid;
        for (std::uint32_t seed = 0; seed < 12; ++seed) {
            Options options = optionsOn(nightMode, {"H..C..$$"});
            options.seed = seed;
            State start = startLevel(options);
            start.lives = 2;
            start.roundup->cheese.resize(3);
            Game game = withBoardWon(gameFrom(start));
            game.submit(input::Continue{});
            QVERIFY(game.state().lives == 2 && cheeseLeft(game.state()) == 3);
            const Reward reward = boardPlanOf(game.state()).reward;
            paid.insert(reward);
            const State won = withBoardWon(game).state();
            QCOMPARE(cheeseLeft(won), reward == Reward::Cheese ? 6 : 3);
            QCOMPARE(won.lives, reward == Reward::Life ? 3 : 2);
            QCOMPARE(won.roundup->rules.mostPlanks - game.state().roundup->rules.mostPlanks,
                     reward == Reward::Planks ? 2 : 0);
        }
        QCOMPARE(paid.size(), 4U);
    }

    static void aProgramPicksAndChooses() {
        Conversation talk(withBoardWon(Game(seeded(nightMode, 5))));
        const QJsonObject won = ask(talk, "state");
        const QJsonArray offers = won["offers"].toArray();
        QCOMPARE(offers.size(), 3);
        QVERIFY(offers[0]["about"].toString().endsWith(u'.'));
        const QString name = offers[1]["name"].toString();
        QVERIFY(ask(talk, "continue 3")["error"].toString().contains("1 to 2"));
        QCOMPARE(ask(talk, "pick " + name)["charms"].toArray(), QJsonArray{name});
        QVERIFY(ask(talk, "pick " + offers[0]["name"].toString())["error"].toString().contains(
            "No charm"));
        const QJsonObject next = ask(talk, "continue 2");
        QCOMPARE(next["board"], won["next_boards"].toArray().at(1));
        QVERIFY(next["level"] == 2 && !next.contains("offers"));
    }

    static void aCharmThatIsNotOnOfferIsRefused() {
        Game game = withBoardWon(Game(optionsOn(nightMode, {"H..C..$"})));
        const QList<const Charm*> offers = charmOffers(game.state());
        const Charm* other = *std::ranges::find_if(
            charms(), [&](const Charm* charm) { return !offers.contains(charm); });
        VERIFY_REFUSED(game.submit(command::Pick{other}), offers.first()->name);
        VERIFY_REFUSED(parseCharm("luck"), "ricochet");
        VERIFY_REFUSED(Game(seeded(huntMode, 1)).submit(input::Continue{1}), "no boards");
    }

    static void aSavedRunGoesOnFromEitherSideOfAPick() {
        Game game = withBoardWon(Game(seeded(nightMode, 5, 2)));
        for (const Input& input :
             {Input(command::Pick{charmOffers(game.state()).last()}), Input(input::Continue{1})}) {
            Game loaded =
                std::get<Game>(parseSavedGame(QString::fromUtf8(savedGameBytes(game)), "run"));
            QVERIFY(loaded.state() == game.state());
            loaded.submit(input);
            game.submit(input);
            QVERIFY(loaded.state() == game.state());
        }
    }

    static void aDamagedRunIsRefused() {
        const auto load = [](void (*damage)(State&)) {
            State state = nightOn("1, 1", {"H..C..$"});
            state.roundup->wavesBegun = 1;
            damage(state);
            checkState(stateFromJson({stateToJson(state, nullptr), "state"}, nullptr));
        };
        VERIFY_REFUSED(load([](State& state) { state.options.level = 12; }), "only 9 boards");
        VERIFY_REFUSED(load([](State& state) {
                           state.roundup->plates = {{2000, 2000}};
                       }),
                       "outside");
        VERIFY_REFUSED(load([](State& state) { state.roundup->pens = {{{{50, 50}}}}; }), "outside");
        VERIFY_REFUSED(load([](State& state) { state.roundup->waves[0][0].hole = 9; }), "waves");
    }

    static void aLaterBoardStartsUnrankedWithTheCharmsThatItMissed() {
        const Game game(seeded(nightMode, 5, 4));
        QVERIFY(!game.isRanked() && Game(seeded(nightMode, 5)).isRanked());
        QCOMPARE(charmsOf(game.state()).size(), 3);
        VERIFY_REFUSED(Game(seeded(nightMode, 5, 10)), "only 9 boards");
    }

    static void retryGoesBackToTheFirstBoard() {
        Game game = withBoardWon(Game(seeded(nightMode, 5)));
        game.submit(input::Continue{1});
        game.submit(input::Retry{});
        QVERIFY(game.state() == startLevel(seeded(nightMode, 5)));
    }

    static void eachCatStartsWithItsCharmAndIsNotOfferedIt() {
        for (const CatBreedRow& row : std::span(catBreeds).subspan(1))
            for (int level = 1; level < boardsInRun; ++level) {
                Options options = optionsOn(nightMode, {"H..C..$"});
                options.cat = row.breed;
                options.level = level;
                const State won = withBoardWon(Game(options)).state();
                QCOMPARE(charmsOf(won).first(), row.charm);
                QCOMPARE(charmOffers(won).size(), 3);
                QVERIFY(!namesIn(charmOffers(won)).contains(row.charm));
            }
    }

    static void eachTierAddsADifficulty() {
        Options options = seeded(nightMode, 5);
        for (Options harder = options; ++harder.tier <= highestTier; options = harder)
            QVERIFY(plainNightRules(harder) != plainNightRules(options) ||
                    nightChasers(harder, 0).size() > nightChasers(options, 0).size());
    }

    static void codesScoresAndRecordingsCarryTheRevisionTierAndCat() {
        Options options = seeded(nightMode, 4821);
        QCOMPARE(gameCode(options), "night-4821-V1");
        QVERIFY(parseGameCode("night-4821") == options);
        VERIFY_REFUSED(parseGameCode("night-4821-V2"), "revision 2");
        options.tier = 3;
        options.cat = CatBreed::Marble;
        QCOMPARE(gameCode(options), "night-4821-T3-marble-V1");
        QCOMPARE(tableFor(options), "night-T3-marble-V1");
        QVERIFY(parseGameCode(gameCode(options)) == options);
        QVERIFY(std::get<Options>(
                    RecordingFile(QString::fromUtf8(recordingHead(options)), "run").start()) ==
                options);
    }

    static void aDayHasFourCharmsOneTwistAndABossAtTheEnd() {
        const Options day = seeded(tonightMode, seedOf({2026, 12, 25}));
        Game game(day);
        const Twist* twist = boardPlanOf(game.state()).twist;
        for (int board = 1; board <= boardsInDailyRun; ++board) {
            QVERIFY(boardPlanOf(game.state()).twist == twist && charmsOf(game.state()).size() == 4);
            QCOMPARE(game.state().night->boss.has_value(), board == boardsInDailyRun);
            game = withBoardWon(game);
            QVERIFY(charmOffers(game.state()).isEmpty());
            VERIFY_REFUSED(game.submit(input::Continue{1}),
                           board < boardsInDailyRun ? "no boards" : "over");
            if (board < boardsInDailyRun)
                game.submit(input::Continue{});
        }
        const MedalTargets targets = medalTargets(day);
        QVERIFY(0 < targets.bronze && targets.bronze < targets.silver &&
                targets.silver < targets.gold);
        QCOMPARE(tableFor(day), "tonight-20261225-V1");
    }

    // These also hold revision 1 to the games that it played when it was released.
    static void fourStoredRunsWinWithNoCharmInCommon() {
        QStringList all;
        for (const auto& [name, score] : {std::pair("fences", 528'140),
                                          {"pens", 528'078},
                                          {"cheese", 434'440},
                                          {"cat", 450'630}}) {
            const Game game = std::get<Game>(
                RecordingFile::load(samplePath(QStringLiteral("night/%1.chase").arg(name))).play());
            QVERIFY(game.state().status == Status::Won && runHasEnded(game.state()) &&
                    game.isRanked());
            QCOMPARE(game.state().score, score);
            QVERIFY(charmsOf(game.state()).size() >= 3);
            all += charmsOf(game.state());
        }
        QCOMPARE(all.removeDuplicates(), 0);
    }
};

const Suite<NightRunTest> nightRunSuite;

} // namespace gridchase::testing

#include "night_run_test.moc"
