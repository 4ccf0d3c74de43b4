#include "core/campaign/progression.h"
#include "core/formats/bundled_maps.h"
#include "core/notation/input_text.h"
#include "tests/support/boards.h"
#include "tests/support/suite.h"

namespace gridchase::testing {

class ProgressionTest : public QObject {
    Q_OBJECT

    static Sequel after(const Options& options, Status status) {
        State state = Game(options).state();
        state.status = status;
        return sequelTo(state);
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

    static void ourPuzzlesLeadToEachOtherAndThenToTheMode() {
        Options pocket = bundledOptions(*bundledMapNamed("pocket"));
        QCOMPARE(std::get<const Map*>(after(pocket, Status::Won)), bundledMapNamed("across"));
        QCOMPARE(std::get<const Mode*>(after(bundledOptions(bundledMaps().back()), Status::Won)),
                 &pursuitMode);
        pocket.mode = &wallsMode;
        QCOMPARE(inputAfter(pocket, Status::Won), "retry");
    }
};

const Suite<ProgressionTest> progressionSuite;

} // namespace gridchase::testing

#include "progression_test.moc"
