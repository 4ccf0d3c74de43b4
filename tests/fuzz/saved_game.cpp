#include "core/formats/saved_game.h"

#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Progress progress{History(State{})};
    if (!accepts([&] { progress = parseSavedGame(textOf(data, size), "fuzz.json"); }))
        return 0;
    Game game(progress);
    playBriefly(game);
    if (isQuick(game.state().options) && accepts([&] { game.retry(); }))
        requireSavable(game);
    return 0;
}
