#include "core/formats/game_code.h"
#include "core/formats/saved_game.h"
#include "core/modes/modes.h"
#include "core/rules/chasers.h"
#include "core/strategies/strategy.h"
#include "tests/core/rows.h"
#include "tests/core/scenes.h"
#include "tests/support/errors.h"
#include "tests/support/suite.h"

#include <map>

namespace gridchase::testing {

class RandomChaserTest : public QObject {
    Q_OBJECT

    static QList<Cell> walkOn(std::uint32_t seed, int turns) {
        Options options = optionsOn(pursuitMode, {"C#...", "##.G.", "##..."}, "random");
        options.seed = seed;
        Game game(options);
        QList<Cell> cells;
        for (int turn = 0; turn < turns; ++turn) {
            play(game, ".");
            cells.append(game.state().chasers.first().cell);
        }
        return cells;
    }

private slots:
    static void eachOpenStepIsAsLikelyAsAnyOther() {
        std::map<Cell, int> fromMiddle;
        const QList<Cell> cells = walkOn(1, 4000);
        for (int turn = 1; turn < cells.size(); ++turn) {
            QVERIFY(cells[turn] != cells[turn - 1]);
            if (cells[turn - 1] == Cell{3, 1})
                ++fromMiddle[cells[turn]];
        }
        // It is in the middle on 8 turns of 40, so each count is 100 give or take 10.
        QCOMPARE(fromMiddle.size(), 8U);
        for (const auto& [cell, count] : fromMiddle)
            QVERIFY2(std::abs(count - 100) < 40, qPrintable(QString::number(count)));
    }

    static void theSeedDecidesItsWalkInEveryLife() {
        QCOMPARE(walkOn(1, 20), walkOn(1, 20));
        QVERIFY(walkOn(1, 20) != walkOn(2, 20));
        Chaser chaser = stateOn(huntMode, {"C.R.G"}, "random").chasers.first();
        const Memory dice = chaser.memory;
        sendHome(chaser);
        QVERIFY(dice != Memory{} && chaser.memory == dice);
    }

    static void anyGameCanHaveRandomChasersOrNone_data() { addModeRows(&Mode::hasChasers); }
    static void anyGameCanHaveRandomChasersOrNone() {
        for (const auto& [names, count] : {std::pair("none", 0), {"random,random", 2}}) {
            Options options = seededRow(5, 3);
            options.chasers = parseStrategies(names);
            QCOMPARE(parseGameCode(gameCode(options), std::nullopt).chasers, options.chasers);
            Session session = Game(options);
            QCOMPARE(std::get<Game>(session).state().chasers.size(), count);
            Random random{7};
            actAtRandom(session, random, 60);
            const QTemporaryDir folder;
            saveGame(session, folder.filePath("game.json"));
            QVERIFY(isSame(loadGame(folder.filePath("game.json")), session));
        }
    }

    static void noneStandsAloneAndEmptiesAMapsPlaces() {
        QVERIFY(stateOn(ghostMode, {"C.F.G"}, "none").chasers.isEmpty());
        VERIFY_REFUSED(parseStrategies("path,none"), "none");
    }

    static void paintingAChaserKeepsAMapsWishForNone() {
        Editor editor(optionsOn(linesMode, {"C.G.."}));
        editor.submit(edit::SetHeader{{.chasers = {&noStrategy}}});
        editor.submit(edit::Stroke{Piece::Chaser, {{4, 0}}});
        QCOMPARE(editor.drawing().map.header.chasers, StrategyList{&noStrategy});
    }
};

const Suite<RandomChaserTest> randomChaserSuite;

} // namespace gridchase::testing

#include "random_chaser_test.moc"

#include <QTemporaryDir>
