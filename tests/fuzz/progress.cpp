#include "core/storage/progress_file.h"
#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Progress progress;
    if (!accepts([&] { progress = parseProgress(textOf(data, size), "fuzz.json"); }))
        return 0;
    require(progress.hasFinished(puzzleBook()) || progress.summaryOf(puzzleBook()).next,
            "an unfinished book has a next puzzle");
    require(parseProgress(progressBytes(progress), "again.json") == progress,
            "written progress reads back the same");
    return 0;
}
