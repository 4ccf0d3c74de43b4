#include "core/formats/game_code.h"

#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    Options options;
    if (!accepts([&] { options = parseGameCode(textOf(data, size)); }))
        return 0;
    const Options again = parseGameCode(gameCode(options));
    require(gameCode(again) == gameCode(options), "a written code reads back the same");
    if (State board; options.mode->isGame() && isQuick(options) &&
                     accepts([&] { board = Game(options).state(); })) {
        board.options = again;
        require(Game(again).state() == board, "a code stands for the same board");
    }
    return 0;
}
