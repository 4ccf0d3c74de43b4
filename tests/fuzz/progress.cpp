#include "core/storage/trophy_file.h"
#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Trophies trophies;
    if (!accepts([&] { trophies = parseTrophies(textOf(data, size), "fuzz.json"); }))
        return 0;
    require(trophies.hasFinishedBook() || trophies.nextPage() != nullptr,
            "an unfinished book has a next page");
    require(parseTrophies(trophyBytes(trophies), "again.json") == trophies,
            "written progress reads back the same");
    return 0;
}
