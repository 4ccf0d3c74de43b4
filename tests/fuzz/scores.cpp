#include "core/storage/scores.h"
#include "tests/fuzz/exercise.h"

using namespace gridchase;
using namespace gridchase::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ScoreBook book;
    if (!accepts([&] { book = parseScoreBook(textOf(data, size), "fuzz.json"); }))
        return 0;
    for (const Score& score : QList(book.scores))
        if (const std::optional<int> row = book.add(score))
            require(book.table(score.table()).at(*row) == score, "add gives the score's row");
    require(parseScoreBook(scoreBookBytes(book), "again.json") == book,
            "written scores read back the same");
    return 0;
}
