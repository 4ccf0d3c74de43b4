#include "core/formats/bundled_maps.h"
#include "core/game/input_text.h"
#include "core/packs/progress.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class ProgressionTest : public QObject {
    Q_OBJECT

    static NextScreen after(const Options& options, Status status) {
        State state = Game(options).state();
        state.status = status;
        return whatFollows(state, builtInLevelOf(options));
    }

    static QString inputAfter(const Options& options, Status status) {
        return describe(std::get<Input>(after(options, status)));
    }

private slots:
    static void aGameGoesOnInItself() {
        QCOMPARE(inputAfter(seeded(huntMode, 1), Status::Won), "continue");
        QCOMPARE(inputAfter(seeded(huntMode, 1), Status::Caught), "continue");
        QCOMPARE(inputAfter(seeded(huntMode, 1), Status::Over), "new");
        QCOMPARE(inputAfter(seeded(wallsMode, 1, limits::level), Status::Won), "new");
        QCOMPARE(inputAfter(optionsOn(pursuitMode, {"CEG"}), Status::Over), "undo");
        QCOMPARE(inputAfter(optionsOn(pursuitMode, {"CEG"}), Status::Won), "retry");
    }

    static void thePuzzlesLeadToEachOtherAndThenToTheBook() {
        Options first = puzzleBook().levels.front().options;
        QCOMPARE(std::get<PackLevel>(after(first, Status::Won)).id, "pocket");
        QVERIFY(std::holds_alternative<LevelPack>(
            after(puzzleBook().levels.back().options, Status::Won)));
        first.mode = &wallsMode;
        QCOMPARE(inputAfter(first, Status::Won), "retry");
    }

    static void aKindOfChaserIsNewOnlyOnce() {
        QStringList joining;
        for (int level = 1; level <= 15; ++level)
            if (const StrategyList newcomers = newcomersIn(seeded(huntMode, 1, level));
                !newcomers.isEmpty())
                joining.append(QString::number(level) + describe(newcomers));
        QCOMPARE(joining, QStringList({"1sight", "3axis", "6path", "11ambush"}));

        StrategyList met;
        for (const PackLevel& puzzle : puzzleBook().levels)
            for (const Strategy* newcomer : newcomersIn(puzzle.options)) {
                QVERIFY(!met.contains(newcomer) || met.last() == newcomer);
                met.append(newcomer);
            }
        for (const Strategy* strategy : aimingStrategies())
            QVERIFY(met.contains(strategy));
    }
};

const Suite<ProgressionTest> progressionSuite;

} // namespace gridchase::testing

#include "progression_test.moc"
