#include "core/formats/scenario.h"
#include "core/search/trace.h"
#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Scenario scenario;
    if (!accepts([&] { scenario = parseScenario(textOf(data, size), "fuzz.scen"); }) ||
        !scenario.mapSize || !isQuick(Options{.size = scenario.mapSize}))
        return 0;
    const Grid grid = Grid::room(*scenario.mapSize);
    for (const Scenario::Row& row : std::as_const(scenario.rows))
        require(Trace({grid, row.start, row.goal}, {&jumpPoint}).length() ==
                    Trace({grid, row.start, row.goal}, {&aStar}).length(),
                "its problems can be searched");
    return 0;
}
