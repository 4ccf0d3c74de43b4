#include "core/formats/saved_game.h"

#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::optional<Session> loaded;
    if (!accepts([&] { loaded = parseSavedGame(textOf(data, size), "fuzz.json"); }) ||
        !isQuick(*loaded))
        return 0;
    playBriefly(*loaded);
    if (isQuick(optionsOf(*loaded)) && accepts([&] { submit(*loaded, input::Retry{}); }))
        requireSavable(*loaded);
    return 0;
}
