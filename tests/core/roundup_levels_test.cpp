#include "core/formats/bundled_maps.h"
#include "core/formats/map_file.h"
#include "core/formats/recording_file.h"
#include "core/formats/saved_game.h"
#include "core/grid/walk.h"
#include "core/modes/modes.h"
#include "core/packs/progress.h"
#include "core/protocol/interpreter.h"
#include "core/roundup/feeding.h"
#include "core/rules/level.h"
#include "core/storage/scores.h"
#include "tests/core/scenes.h"
#include "tests/support/boards.h"
#include "tests/support/errors.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace gridchase::testing {

class RoundupLevelsTest : public QObject {
    Q_OBJECT

    static Game recordedWin(int level) {
        const QString name = QStringLiteral("roundup/%1.chase").arg(level, 2, 10, QChar(u'0'));
        return std::get<Game>(RecordingFile::load(samplePath(name)).play());
    }

    static int ratsOf(const State& state) {
        int rats = 0;
        for (const Wave& wave : state.roundup->waves)
            for (const RatGroup& group : wave)
                rats += group.count;
        return rats;
    }

private slots:
    static void everyLevelAndStarIsReached_data() {
        QTest::addColumn<int>("level");
        QCOMPARE(levelsOf(roundupMode).size(), 25U);
        for (int level = 1; level <= std::ssize(levelsOf(roundupMode)); ++level)
            QTest::addRow("%d", level) << level;
    }
    static void everyLevelAndStarIsReached() {
        QFETCH(const int, level);
        const Game game = recordedWin(level);
        const State& end = game.state();
        QVERIFY(end.options == seeded(roundupMode, end.options.seed, level) && game.isRanked());
        QCOMPARE(end.status, Status::Won);
        for (const Star star : allStars)
            QVERIFY(roundupStars(end)[indexOf(star)]);
        QCOMPARE(end.world, static_cast<World>(1 + (level - 1) / levelsInWorld));
        QCOMPARE(builtInLevelOf(end.options)->isLast(), level == 25);
    }

    static void aLevelPlaysTheSameFromAFileOfThePlayers() {
        int level = 0;
        for (const Map& drawn : levelsOf(roundupMode)) {
            const Options ours = seeded(roundupMode, 3, ++level);
            State fromFile =
                startLevel(onMap(ours, parseMap(mapLines(drawn).join(u'\n'), "copy.grid")));
            fromFile.options = ours;
            QVERIFY2(fromFile == startLevel(ours), qPrintable(drawn.name));
            QVERIFY(outOfReach(drawn).isEmpty() && !wordsFor(ours).about.isEmpty());
        }
    }

    static void noLevelHasACornerSafeFromChasers() {
        RouteCache routes;
        for (const Map& drawn : levelsOf(roundupMode))
            for (const Cell chaser : drawn.cellsOf(Role::Chaser))
                for (const Cell cell : largestArea(drawn.grid))
                    QVERIFY2(!drawn.grid.isFloor(cell) ||
                                 routes.to(drawn.grid, chaser).lengthFrom(cell),
                             qPrintable(drawn.name + describe(cell)));
    }

    static void eachChaserIsIntroducedOnce() {
        StrategyList introduced;
        for (int level = 1; level <= 30; ++level) {
            introduced += newcomersIn(seeded(roundupMode, 1, level));
        }
        QCOMPARE(describe(introduced), "sight,path,axis,ambush,pack");
    }

    static void generatedLevelsHaveAllThatTheStarsNeed() {
        for (std::uint32_t seed = 0; seed < 148; ++seed) {
            const State state =
                startLevel(seeded(roundupMode, seed, 26 + static_cast<int>(seed % 74)));
            QVERIFY(state.roundup->bell && state.roundup->penGoal > 0 && !state.chasers.isEmpty());
            for (const Chaser& chaser : state.chasers)
                QVERIFY(axisDistance(chaser.cell, state.cat.cell) >= 5);
        }
    }

    static void cheeseIsNotPutWhereOnlyAFlapLeads() {
        Options options =
            optionsOn(roundupMode, {"#########", "#.|C....#", "###.....#", "#########"});
        for (options.seed = 0; options.seed < 20; ++options.seed)
            QVERIFY(!Game(options).state().roundup->plates.contains({1, 1}));
    }

    static void theRatCountScalesTheWavesWithinTheLimit() {
        Options options = seeded(roundupMode, 1, 2);
        const State usual = startLevel(options);
        options.rats = 2 * Options::defaultRats;
        QCOMPARE(ratsOf(startLevel(options)), 2 * ratsOf(usual));
        options.rats = limits::rats;
        QVERIFY(ratsOf(startLevel(options)) > 9000 && ratsOf(startLevel(options)) <= limits::rats);
        options.size = Size{limits::roundupSide + 1, 20};
        VERIFY_REFUSED(startLevel(options), "up to 100 cells a side");
    }

    static void aLostLevelIsOfferedAgain() {
        State state = startLevel(seeded(roundupMode, 1, 7));
        state.status = Status::Over;
        QVERIFY(std::holds_alternative<input::Retry>(std::get<Input>(whatFollows(state, {}))));
    }

    static void theDailyBoardFollowsTheDateAndEndsAfterThreeMinutes() {
        const Options options = seeded(dailyMode, seedOf({2026, 12, 25}));
        QCOMPARE(tableFor(options), "daily-20261225");
        Game game(options);
        game.submit(input::NewBoard{});
        QVERIFY(game.state() == startLevel(options));
        QVERIFY(game.state().grid != startLevel(seeded(dailyMode, seedOf({2026, 12, 26}))).grid);

        State late = game.state();
        late.status = Status::Playing;
        late.ticks = 180 * ticksPerSecond - 1;
        game = gameFrom(late);
        waitTicks(game, 1);
        QVERIFY(game.state().status == Status::Won && runIsFinished(game.state()));
    }

    static void everyMomentOfARealGameCanBeSaved() {
        for (const int level : {9, 13, 19, 24}) {
            const Game game = recordedWin(level);
            for (int moment = 0; moment <= game.moment(); moment += 97) {
                const Game then = gameFrom(game.stateAt(moment));
                QVERIFY(isSame(parseSavedGame(savedGameBytes(then), "saved"), then));
            }
        }
    }

    static void wavesAreReadAsPeopleTypeThem() {
        QCOMPARE(describe(parseWaves(" 6r ,8 @ 2, 5w@1 + 1K, ")), "6, 8@2, 5W@1+1K");
        VERIFY_REFUSED(parseWaves("6, 8C"), "“8C” is not a group");
        VERIFY_REFUSED(parseWaves("6 8"), "“6 8” is not a group");
        VERIFY_REFUSED(parseWaves("0"), "from 1 to");
        VERIFY_REFUSED(parseWaves("9000, 9000"), "at most 100 groups and 10000 rats");
    }

    static void headlessPlayShowsWhatABotNeeds() {
        Conversation interpreter(roundupOn("1, 2N", {"H...$", "####.", "C...."}));
        interpreter.answer("wait 10");
        const QJsonObject state =
            QJsonDocument::fromJson(interpreter.answer("line 3 0 3 0")).object();
        const auto cell = [](int x, int y) { return QJsonObject{{"x", x}, {"y", y}}; };
        QCOMPARE(state["holes"], QJsonArray{cell(0, 0)});
        QCOMPARE(state["cheese"], (QJsonArray{cell(4, 0), cell(4, 0), cell(4, 0), cell(4, 0)}));
        QCOMPARE(state["walls"][0], "...+.");
        QCOMPARE(state["fences"][0]["lasts"], 9000);
        QCOMPARE(state["pens"][0]["rats"], 0);
        const QJsonValue group = state["next_wave"]["bands"][0];
        QVERIFY(group["count"] == 2 && group["kind"] == "N");
        QCOMPARE(group["route"], (QJsonArray{cell(0, 0), cell(1, 0), cell(2, 0)}));
    }
};

const Suite<RoundupLevelsTest> roundupLevelsSuite;

} // namespace gridchase::testing

#include "roundup_levels_test.moc"
